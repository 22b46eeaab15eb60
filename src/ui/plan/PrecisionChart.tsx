import type { ReactElement } from 'react';
import { Area, AreaChart, ReferenceLine, XAxis, YAxis } from 'recharts';
import type { TypicalInterval } from '../../analysis/planning/plan';
import type { PlanRequest } from '../../analysis/planning/request';
import { capitalised, fixed, plural, whole } from '../../text/format';
import { measureName } from '../../text/planning/terms';
import { curveCaption } from '../../text/planning/whatIf';
import { bottomAxis, leftAxis, MUTED } from '../charts/axes';
import { Figure } from '../charts/Figure';

interface PrecisionChartProps {
  request: PlanRequest;
  curve: TypicalInterval[];
  planned: number;
}

export function PrecisionChart({ request, curve, planned }: PrecisionChartProps): ReactElement {
  const { expected, goal, target } = request;
  const hasThreshold = goal === 'lower' || goal === 'power';
  const floor = Math.floor(5 * Math.min(curve[0].lower, hasThreshold ? target - 0.01 : 1)) / 5;
  const ticks = Array.from({ length: Math.round(5 * (1 - floor)) + 1 }, (_, step) => floor + step / 5);
  return (
    <Figure title="Precision against the number of items" caption={curveCaption(request, curve)}>
      <div className="precision-chart" role="img" aria-label="The interval against the number of items">
        <AreaChart
          responsive
          style={{ width: '100%', height: '100%' }}
          data={curve.map(({ items, lower, upper }) => ({ items, limits: [lower, upper] }))}
          accessibilityLayer={false}
          margin={{ top: 20, right: 64, bottom: 0, left: 0 }}
        >
          <XAxis {...bottomAxis('Items')} dataKey="items" domain={[0, 'auto']} tickFormatter={whole} />
          <YAxis
            {...leftAxis(capitalised(measureName(request)))}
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
            y={expected}
            stroke="var(--accent)"
            strokeWidth={2}
            label={{ value: 'Expected', position: 'right', ...MUTED }}
          />
          {hasThreshold && (
            <ReferenceLine
              y={target}
              stroke="var(--text)"
              strokeDasharray="5 4"
              label={{ value: goal === 'power' ? 'Rule out' : 'Goal', position: 'right', ...MUTED }}
            />
          )}
          <ReferenceLine
            x={planned}
            stroke="var(--text)"
            label={{ value: plural(planned, 'item'), position: 'top', ...MUTED, fill: 'var(--text)' }}
          />
        </AreaChart>
      </div>
    </Figure>
  );
}
