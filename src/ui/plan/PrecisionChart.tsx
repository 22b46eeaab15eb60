import type { ReactElement } from 'react';
import { Area, AreaChart, ReferenceLine, XAxis, YAxis } from 'recharts';
import { fixed, range, whole } from '../../text/format';
import type { PrecisionPoint } from '../../analysis/planning/plan';
import type { PlanRequest } from '../../analysis/planning/request';
import { bottomAxis, leftAxis, MUTED } from '../charts/axes';
import { Figure } from '../charts/Figure';

interface PrecisionChartProps {
  request: PlanRequest;
  curve: PrecisionPoint[];
  advised: number;
}

export function PrecisionChart({ request, curve, advised }: PrecisionChartProps): ReactElement {
  const { kappa, goal, target, level } = request;
  const [first, last] = [curve[0], curve[curve.length - 1]];
  const floor = Math.floor(5 * Math.min(first.lower, goal === 'width' ? 1 : target)) / 5;
  const ticks = Array.from({ length: Math.round(5 * (1 - floor)) + 1 }, (_, step) => floor + step / 5);
  const caption = `If the study comes out as expected, its ${level}% interval is ${range(first)} with ${whole(first.items)} items, and ${range(last)} with ${whole(last.items)}.`;
  return (
    <Figure title="Precision against the number of items" caption={caption}>
      <div className="precision-chart" role="img" aria-label="The interval against the number of items">
        <AreaChart
          responsive
          style={{ width: '100%', height: '100%' }}
          data={curve.map(({ items, lower, upper }) => ({ items, limits: [lower, upper] }))}
          accessibilityLayer={false}
          margin={{ top: 20, right: 62, bottom: 0, left: 0 }}
        >
          <XAxis {...bottomAxis('Items')} dataKey="items" domain={[0, 'auto']} tickFormatter={whole} />
          <YAxis
            {...leftAxis('Kappa')}
            domain={[floor, 1]}
            ticks={ticks}
            tickFormatter={(value: number) => fixed(value, 1)}
            width={48}
          />
          <Area
            dataKey="limits"
            type="monotone"
            stroke="var(--accent)"
            fill="var(--accent)"
            fillOpacity={0.15}
            isAnimationActive={false}
            activeDot={false}
          />
          <ReferenceLine
            y={kappa}
            stroke="var(--accent)"
            strokeWidth={2}
            label={{ value: 'Expected', position: 'right', ...MUTED }}
          />
          {goal !== 'width' && (
            <ReferenceLine
              y={target}
              stroke="var(--text)"
              strokeDasharray="5 4"
              label={{ value: 'Rule out', position: 'right', ...MUTED }}
            />
          )}
          <ReferenceLine
            x={advised}
            stroke="var(--text)"
            label={{ value: `${whole(advised)} items`, position: 'top', ...MUTED, fill: 'var(--text)' }}
          />
        </AreaChart>
      </div>
    </Figure>
  );
}
