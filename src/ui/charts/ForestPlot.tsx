import type { ReactElement } from 'react';
import { estimateText, fixed } from '../../text/format';
import type { NamedEstimate } from '../../analysis/headline';
import { Figure } from './Figure';

interface ForestPlotProps {
  title: string;
  caption: string;
  rows: readonly NamedEstimate[];
}

const [WIDTH, LEFT, RIGHT, ROW] = [560, 170, 540, 26];

/** Estimates as dots with their intervals, on a shared axis. */
export function ForestPlot({ title, caption, rows }: ForestPlotProps): ReactElement {
  const lows = rows.map(({ value, interval }) => interval?.lower ?? value ?? 0);
  const lowest = Math.max(-1, Math.floor(5 * Math.min(0, ...lows)) / 5);
  const x = (value: number): number =>
    LEFT + ((Math.max(lowest, value) - lowest) / (1 - lowest)) * (RIGHT - LEFT);
  const bottom = rows.length * ROW + 4;
  const ticks = Array.from({ length: Math.round(5 * (1 - lowest)) + 1 }, (_, index) => 1 - index / 5);
  return (
    <Figure title={title} caption={caption}>
      <svg className="forest" viewBox={`0 0 ${WIDTH} ${bottom + 22}`} role="img" aria-label={title}>
        {ticks.map((tick) => (
          <g key={tick}>
            <line
              x1={x(tick)}
              x2={x(tick)}
              y2={bottom}
              stroke={tick === 0 ? 'var(--line-strong)' : 'var(--line)'}
            />
            <text x={x(tick)} y={bottom + 16} textAnchor="middle" fill="var(--muted)">
              {fixed(tick, 1)}
            </text>
          </g>
        ))}
        {rows.map((row, index) => {
          const { name, value, interval } = row;
          const y = (index + 0.5) * ROW + 2;
          return (
            <g key={index}>
              <title>{`${name}: ${estimateText(row, 3)}`}</title>
              <text x={LEFT - 12} y={y + 4} textAnchor="end" fill="var(--text)">
                {name.length > 22 ? `${name.slice(0, 21)}…` : name}
              </text>
              {interval && (
                <line
                  x1={x(interval.lower)}
                  x2={x(interval.upper)}
                  y1={y}
                  y2={y}
                  stroke="var(--accent)"
                  strokeWidth={2}
                />
              )}
              {value === null ? (
                <text x={LEFT + 6} y={y + 4} fill="var(--muted)">
                  undefined
                </text>
              ) : (
                <circle cx={x(value)} cy={y} r={4.5} fill="var(--accent)" />
              )}
            </g>
          );
        })}
      </svg>
    </Figure>
  );
}
