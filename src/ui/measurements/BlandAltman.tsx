import type { ReactElement } from 'react';
import {
  getNiceTickValues,
  ReferenceLine,
  ScatterChart,
  useXAxisScale,
  useYAxisScale,
  XAxis,
  YAxis,
} from 'recharts';
import { fixed } from '../../text/format';
import { measureDecimals } from '../../analysis/group/measureDecimals';
import type { BlandAltman as Plot, PlotPoint } from '../../analysis/group/measurementResults';
import { blandAltmanSection } from '../../report/group/measurementSections';
import { useDetails } from '../../state/results';
import { useStudy } from '../../state/store';
import { bottomAxis, leftAxis, MUTED } from '../charts/axes';
import { Figure } from '../charts/Figure';
import { Pending } from '../kit/Pending';
import './measurements.css';

const OPACITIES = [0.55, 0.7, 0.85, 1];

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

function axisFor(values: number[]): {
  ticks: number[];
  domain: number[];
  tickFormatter: (tick: number) => string;
} {
  const ticks = getNiceTickValues([Math.min(...values), Math.max(...values)], 6);
  return {
    ticks,
    domain: [ticks[0], ticks[ticks.length - 1]],
    tickFormatter: (tick) => String(tick).replace('-', '−'),
  };
}

function Chart({ plot }: { plot: Plot }): ReactElement {
  const { points, sd } = plot;
  const lines = Object.entries(
    sd > 0 ? { Upper: plot.upper, Mean: plot.bias, Lower: plot.lower } : { Mean: plot.bias },
  );
  const heights = [
    0,
    ...lines.map(([, { value }]) => value ?? 0),
    ...points.map(({ difference }) => difference),
  ];
  return (
    <ScatterChart
      responsive
      data={points}
      style={{ width: '100%', height: '100%' }}
      accessibilityLayer={false}
      margin={{ top: 8, right: 88, bottom: 0, left: 0 }}
    >
      <XAxis
        {...bottomAxis('Mean of the two')}
        allowDataOverflow
        {...axisFor(points.map(({ mean }) => mean))}
        dataKey="mean"
      />
      <YAxis
        {...leftAxis('Difference')}
        allowDataOverflow
        {...axisFor(heights)}
        dataKey="difference"
        width={60}
      />
      <ReferenceLine y={0} stroke="var(--line)" />
      <Dots points={points} />
      {lines.map(([name, { value }]) => (
        <ReferenceLine
          key={name}
          y={value ?? 0}
          stroke="var(--text)"
          strokeDasharray={name === 'Mean' ? undefined : '5 4'}
          label={{
            value: `${name} ${fixed(value ?? 0, measureDecimals(plot))}`,
            position: 'right',
            ...MUTED,
          }}
        />
      ))}
    </ScatterChart>
  );
}

export default function BlandAltman(): ReactElement {
  const study = useStudy();
  const job = useDetails();
  return (
    <Pending job={job}>
      {({ group }) => {
        const plot = group?.measurements?.blandAltman;
        if (!plot) return <p className="placeholder">This plot needs two items that both raters measured.</p>;
        return (
          <Figure title="Bland–Altman plot" caption={blandAltmanSection(study, group)?.paragraphs[0]}>
            <div className="bland-altman" role="img" aria-label="Differences against means">
              <Chart plot={plot} />
            </div>
          </Figure>
        );
      }}
    </Pending>
  );
}
