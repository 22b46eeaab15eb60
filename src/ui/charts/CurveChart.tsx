import { range } from 'd3-array';
import { memo, useMemo, type ReactElement } from 'react';
import { Line, LineChart, ReferenceArea, ReferenceDot, XAxis, YAxis } from 'recharts';
import { bandsOf } from '../../analysis/benchmarks';
import type { PrevalenceCurve } from '../../analysis/prevalenceCurve';
import type { ScaleId } from '../../study/settings';
import { fixed, percent } from '../../text/format';
import { overlayNames, prevalenceTitle } from '../../text/page/curve';
import { bottomAxis, leftAxis, MUTED } from './axes';
import { LINE_HEIGHT, wrapped } from './labels';

interface CurvePoint {
  x: number;
  kappa: number | null;
  gwet?: number | null;
  bp?: number | null;
}

interface CurveChartProps {
  curve: PrevalenceCurve;
  scale: ScaleId;
  /** The count of the point under the pointer. */
  probed?: number;
  /** Draw Gwet's and Brennan and Prediger's coefficients too. */
  overlaid?: boolean;
}

/** The room on each side of the plot, which the pointer handling needs too. */
export const PLOT_LEFT = 44;
export const PLOT_RIGHT = 88;
const [HEIGHT, TITLE_WIDTH, STEPS] = [240, 250, 60];

function pointsOf(curve: PrevalenceCurve, counts: number[], overlaid?: boolean): CurvePoint[] {
  const [kappa, gwet, bp] = (overlaid ? (['cohen', 'gwet', 'bp'] as const) : (['cohen'] as const)).map(
    curve.trace,
  );
  return counts.map((count) => ({
    x: curve.prevalenceAt(count),
    kappa: kappa(count),
    gwet: gwet?.(count),
    bp: bp?.(count),
  }));
}

/** Kappa against prevalence, on the bands of a scale, with the user's table marked. */
export const CurveChart = memo(function CurveChart({
  curve,
  scale,
  probed,
  overlaid,
}: CurveChartProps): ReactElement {
  const points = useMemo(() => {
    // The curve is steepest at its ends, so the points crowd there.
    const counts = range(STEPS + 1).map(
      (step) => (curve.agreed * (1 - Math.cos((Math.PI * step) / STEPS))) / 2,
    );
    return pointsOf(
      curve,
      [...counts, curve.own].sort((a, b) => a - b),
      overlaid,
    );
  }, [curve, overlaid]);
  const [own, probe] = pointsOf(curve, probed === undefined ? [curve.own] : [curve.own, probed]);
  const overlays = overlaid && overlayNames(curve.data);
  const title = wrapped(prevalenceTitle(curve), TITLE_WIDTH);
  const values = points.flatMap(({ kappa, gwet, bp }) => [kappa ?? 0, gwet ?? 0, bp ?? 0]);
  const least = Math.min(...values);
  const floor =
    least > -0.08 ? Math.min(0, least) : Math.max(Math.min(-1, own.kappa ?? 0), Math.floor(5 * least) / 5);
  const step = floor < -0.4 ? 0.5 : 0.2;
  const ticks = Array.from(
    { length: Math.min(9, Math.floor((1 - floor) / step + 1e-9) + 1) },
    (_, index) => 1 - index * step,
  );
  const line = { isAnimationActive: false, dot: false, activeDot: false } as const;
  const labelAt = (index: number, text: string, dy: number) =>
    function LineLabel(point: { index?: number; x?: number | string; y?: number | string }): ReactElement {
      return (
        <text x={point.x} y={point.y} dy={dy} textAnchor="middle" {...MUTED} fill="var(--text)">
          {point.index === index ? text : ''}
        </text>
      );
    };
  return (
    <LineChart
      responsive
      style={{ width: '100%', height: HEIGHT + (title.length - 1) * LINE_HEIGHT }}
      data={points}
      accessibilityLayer={false}
      margin={{ top: 8, right: PLOT_RIGHT, bottom: 0, left: 0 }}
    >
      {bandsOf(scale).map(
        ({ label, from, to }, index, { length }) =>
          to > floor && (
            <ReferenceArea
              key={label}
              y1={Math.max(floor, from)}
              y2={Math.min(1, to)}
              fill="var(--accent)"
              fillOpacity={0.02 + (0.17 * index) / (length - 1)}
              label={
                Math.min(1, to) - Math.max(floor, from) > 0.07 * (1 - floor) && {
                  value: label,
                  position: 'right',
                  ...MUTED,
                  fontSize: 11,
                }
              }
            />
          ),
      )}
      <XAxis
        {...bottomAxis(...title)}
        dataKey="x"
        domain={[0, 1]}
        ticks={[0, 0.25, 0.5, 0.75, 1]}
        tickFormatter={(share: number) => percent(share, 0)}
      />
      <YAxis
        {...leftAxis('Kappa')}
        domain={[floor, 1]}
        allowDataOverflow
        ticks={ticks.toReversed()}
        interval={0}
        tickFormatter={(kappa: number) => fixed(kappa, 1)}
        width={PLOT_LEFT}
      />
      {overlays && (
        <Line
          {...line}
          dataKey="gwet"
          stroke="var(--text)"
          strokeDasharray="6 3"
          label={labelAt(Math.floor(points.length * 0.72), overlays.gwet, -4)}
        />
      )}
      {overlays && (
        <Line
          {...line}
          dataKey="bp"
          stroke="var(--text)"
          strokeDasharray="1 3"
          label={labelAt(Math.floor(points.length * 0.9), overlays.bp, 13)}
        />
      )}
      <Line {...line} dataKey="kappa" stroke="var(--accent)" strokeWidth={2.5} />
      {own.kappa !== null && (
        <ReferenceDot
          x={own.x}
          y={own.kappa}
          r={5.5}
          fill="var(--text)"
          stroke="var(--surface)"
          strokeWidth={2}
          label={{
            value: 'This table',
            // Under the arch, where the curve does not run through it.
            position: own.x < Math.max(0.3, Math.min(0.7, curve.prevalenceAt(curve.peak))) ? 'right' : 'left',
            dy: own.kappa > floor + 0.15 ? 14 : -10,
            ...MUTED,
            fill: 'var(--text)',
          }}
        />
      )}
      {probe && probe.kappa !== null && (
        <ReferenceDot
          className="screen-only"
          x={probe.x}
          y={probe.kappa}
          r={6}
          fill="var(--surface)"
          stroke="var(--accent)"
          strokeWidth={2.5}
        />
      )}
    </LineChart>
  );
});
