import type { ReactElement } from 'react';
import { tickText } from '../../text/ticks';
import type { ForestAxis, Plotted } from '../charts/forestAxis';

interface PlotProps {
  axis: ForestAxis;
  threshold?: number;
}

const at = ({ place }: ForestAxis, value: number): string => `${100 * place(value)}%`;

export function PlotAxis({ axis }: PlotProps): ReactElement {
  return (
    <svg className="plot" aria-hidden>
      {axis.ticks.map((tick) => (
        <text key={tick} x={at(axis, tick)} y="70%">
          {tickText(tick)}
        </text>
      ))}
    </svg>
  );
}

/** One row of the forest plot. The cell before it gives the same figures. */
export function PlotRow({
  axis,
  threshold,
  row,
  isSummary,
}: PlotProps & { row?: Plotted; isSummary?: boolean }): ReactElement {
  const { value = null, interval } = row ?? {};
  const upright = (tick: number): Record<string, string> => ({
    x1: at(axis, tick),
    x2: at(axis, tick),
    y2: '100%',
  });
  return (
    <svg className="plot" data-summary={isSummary} aria-hidden>
      {axis.ticks.map((tick) => (
        <line key={tick} className={tick === 0 ? 'zero' : 'rule'} {...upright(tick)} />
      ))}
      {threshold !== undefined && <line className="threshold" {...upright(threshold)} />}
      {interval && (
        <line
          className="limits"
          x1={at(axis, interval.lower)}
          x2={at(axis, interval.upper)}
          y1="50%"
          y2="50%"
        />
      )}
      {value !== null && (
        <svg x={at(axis, value)} y="50%">
          {isSummary ? <path d="M-7 0l7-6 7 6-7 6z" /> : <circle r={4.5} />}
        </svg>
      )}
    </svg>
  );
}
