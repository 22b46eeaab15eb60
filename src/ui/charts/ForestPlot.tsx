import { cumsum } from 'd3-array';
import type { ReactElement } from 'react';
import type { Forest } from '../../report/overviewForest';
import { tickText } from '../../text/ticks';
import { forestAxis } from './forestAxis';
import { Drawing, LINE_HEIGHT, Lines, widest, wrapped } from './labels';

const [MOST_NAME_WIDTH, PLOT_WIDTH, GAP, PADDING] = [260, 300, 18, 10];

/** Estimates as dots with their intervals, each with its name and values, on a shared axis. */
export function ForestPlot({ rows, axisTitle, threshold }: Forest): ReactElement {
  const { ticks, place } = forestAxis(rows, threshold);
  const names = rows.map(({ name }) => wrapped(name, MOST_NAME_WIDTH));
  const texts = rows.map(({ text }) => text);
  const title = wrapped(axisTitle, PLOT_WIDTH + 100);
  const left = Math.max(50, widest(names.flat()) + GAP);
  const width = Math.ceil(left + PLOT_WIDTH + GAP + Math.max(40, widest(texts)));
  const x = (value: number): number => left + place(value) * PLOT_WIDTH;
  const heights = names.map(({ length }) => length * LINE_HEIGHT + PADDING);
  const ends = cumsum(heights);
  const bottom = (ends.at(-1) ?? 0) + 4;
  const height = bottom + 28 + title.length * LINE_HEIGHT;
  const upright = (value: number): Record<string, number> => ({ x1: x(value), x2: x(value), y2: bottom });
  return (
    <Drawing width={width} height={height} label={axisTitle}>
      {ticks.map((tick) => (
        <g key={tick}>
          <line {...upright(tick)} stroke={tick === 0 ? 'var(--line-strong)' : 'var(--line)'} />
          <text x={x(tick)} y={bottom + 16} textAnchor="middle" fill="var(--muted)">
            {tickText(tick)}
          </text>
        </g>
      ))}
      {threshold !== undefined && <line {...upright(threshold)} stroke="var(--text)" strokeDasharray="4 3" />}
      <line x1={left} x2={left + PLOT_WIDTH} y1={bottom} y2={bottom} stroke="var(--line-strong)" />
      <Lines lines={title} x={left + PLOT_WIDTH / 2} y={(bottom + 24 + height) / 2} textAnchor="middle" />
      {rows.map(({ value, interval, isSummary }, at) => {
        const y = ends[at] - heights[at] / 2;
        const colour = isSummary ? 'var(--text)' : 'var(--accent)';
        return (
          <g key={at}>
            <Lines lines={names[at]} x={1} y={y} fontWeight={isSummary ? 700 : undefined} />
            {interval && (
              <line
                x1={x(interval.lower)}
                x2={x(interval.upper)}
                y1={y}
                y2={y}
                stroke={colour}
                strokeWidth={2}
              />
            )}
            {value !== null &&
              (isSummary ? (
                <path d={`M${x(value) - 7} ${y}l7-6 7 6-7 6z`} fill={colour} />
              ) : (
                <circle cx={x(value)} cy={y} r={4.5} fill={colour} />
              ))}
            <Lines lines={[texts[at]]} x={width - 1} y={y} textAnchor="end" />
          </g>
        );
      })}
    </Drawing>
  );
}
