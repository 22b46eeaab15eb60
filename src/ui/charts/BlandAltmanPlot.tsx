import { extent, range, ticks } from 'd3-array';
import type { ReactElement } from 'react';
import {
  ReferenceArea,
  ReferenceLine,
  ScatterChart,
  useXAxisScale,
  useYAxisScale,
  XAxis,
  YAxis,
  type XAxisProps,
} from 'recharts';
import type { PlotPoint } from '../../analysis/measurements/blandAltman';
import type { MeasurementDetails } from '../../analysis/measurements/measurementDetails';
import type { Study } from '../../study/study';
import { axisTitles } from '../../text/measurements/plot';
import { unitsOf } from '../../text/measurements/units';
import { tickText } from '../../text/ticks';
import { bottomAxis, leftAxis, MUTED } from './axes';

const OPACITIES = [0.55, 0.7, 0.85, 1];
const CHARACTER_WIDTH = 7;

/** A few paths draw thousands of dots at once. The more items a dot stands for, the stronger it is. */
function Dots({ points }: { points: PlotPoint[] }): ReactElement {
  const [x, y] = [useXAxisScale(), useYAxisScale()];
  const most = Math.max(2, ...points.map(({ count }) => count));
  const paths = OPACITIES.map(() => '');
  for (const { mean, difference, count } of points) {
    const strength = Math.round(((OPACITIES.length - 1) * Math.log(count)) / Math.log(most));
    paths[strength] += `M${x?.(mean)?.toFixed(1) ?? 0} ${y?.(difference)?.toFixed(1) ?? 0}h0.01`;
  }
  return (
    <g stroke="var(--accent)" strokeWidth={points.length > 400 ? 3.5 : 6} strokeLinecap="round">
      {paths.map(
        (path, strength) => path && <path key={strength} d={path} strokeOpacity={OPACITIES[strength]} />,
      )}
    </g>
  );
}

/** Round numbers for an axis of natural logarithms, as their logarithms. */
function logarithmicTicks(low: number, high: number): number[] {
  const [from, to] = [low / Math.LN10, high / Math.LN10];
  if (to - from > 3) return ticks(from, to, 3).map((power) => power * Math.LN10);
  const round =
    to - from < 0.8
      ? ticks(Math.exp(low), Math.exp(high), 5)
      : range(Math.floor(from), to).flatMap((power) => [1, 2, 5].map((digit) => digit * 10 ** power));
  return round.map(Math.log).filter((tick) => tick >= low && tick <= high);
}

type Axis = Pick<XAxisProps, 'domain' | 'allowDataOverflow'> & {
  ticks: number[];
  tickFormatter: (tick: number) => string;
};

function axisFor(values: number[], isLogarithmic: boolean): Axis {
  const [least = 0, most = 0] = extent(values);
  const margin = 0.07 * most - 0.07 * least || Math.abs(most) / 10 || 1;
  const [low, high] = [least - margin, most + margin];
  return {
    domain: [low, high],
    allowDataOverflow: true,
    ticks: isLogarithmic ? logarithmicTicks(low, high) : ticks(low, high, 5),
    tickFormatter: (tick) => tickText(isLogarithmic ? Math.exp(tick) : tick),
  };
}

const widthOf = (texts: string[]): number => CHARACTER_WIDTH * Math.max(...texts.map(({ length }) => length));

interface BlandAltmanPlotProps {
  study: Study;
  details: MeasurementDetails;
}

export function BlandAltmanPlot({ study, details }: BlandAltmanPlotProps): ReactElement | null {
  const plot = details.blandAltman;
  if (!plot) return null;
  const { points, sd, bias, lower, upper } = plot;
  const { areRatios, number } = unitsOf(study, details);
  const heightOf = (value: number): number =>
    areRatios ? Math.log(Math.max(Number.MIN_VALUE, value)) : value;
  const lines = (sd > 0 ? [upper, bias, lower] : [bias]).map((quantity) => ({
    label: number(quantity.value ?? 0),
    isLimit: quantity !== bias,
    height: heightOf(quantity.value ?? 0),
    band: quantity.interval ? [quantity.interval.lower, quantity.interval.upper].map(heightOf) : [],
  }));
  const heights = [
    ...lines.flatMap(({ height, band }) => [height, ...band]),
    ...points.map(({ difference }) => difference),
  ];
  const [titles, yAxis] = [axisTitles(study, details, plot), axisFor([0, ...heights], areRatios)];
  return (
    <ScatterChart
      responsive
      data={points}
      style={{ width: '100%', height: '16rem' }}
      accessibilityLayer={false}
      margin={{ top: 8, right: 10 + widthOf(lines.map(({ label }) => label)), bottom: 0, left: 0 }}
    >
      <XAxis
        {...bottomAxis(titles.x)}
        {...axisFor(
          points.map(({ mean }) => mean),
          areRatios,
        )}
        dataKey="mean"
      />
      <YAxis
        {...leftAxis(titles.y)}
        {...yAxis}
        dataKey="difference"
        width={34 + widthOf(yAxis.ticks.map(yAxis.tickFormatter))}
      />
      {lines.map(
        ({ band: [from, to] }, line) =>
          from !== undefined && (
            <ReferenceArea key={line} y1={from} y2={to} fill="var(--muted)" fillOpacity={0.12} />
          ),
      )}
      <ReferenceLine y={0} stroke="var(--line-strong)" strokeDasharray="1 3" />
      <Dots points={points} />
      {lines.map(({ label, height, isLimit }, line) => (
        <ReferenceLine
          key={line}
          y={height}
          stroke="var(--text)"
          strokeDasharray={isLimit ? '5 4' : undefined}
          label={{ value: label, position: 'right', ...MUTED }}
        />
      ))}
    </ScatterChart>
  );
}
