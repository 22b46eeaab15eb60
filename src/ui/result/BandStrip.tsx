import type { CSSProperties, ReactElement } from 'react';
import { bandsOf } from '../../analysis/benchmarks';
import type { Interval } from '../../analysis/estimate';
import type { ScaleId } from '../../study/settings';
import { tickText } from '../../text/ticks';

interface BandStripProps {
  scale: ScaleId;
  value: number;
  interval: Interval | null;
}

/** The scale's bands with the estimate and its interval on them. The text beside it says the same. */
export function BandStrip({ scale, value, interval }: BandStripProps): ReactElement {
  const lowest = Math.max(-1, Math.min(0, Math.floor(5 * (interval?.lower ?? value)) / 5));
  const place = (point: number): number =>
    (100 * (Math.max(lowest, Math.min(1, point)) - lowest)) / (1 - lowest);
  const span = (from: number, to: number): CSSProperties => ({
    left: `${place(from)}%`,
    width: `${place(to) - place(from)}%`,
  });
  const bands = bandsOf(scale);
  // At the card's usual width, a letter takes about a hundredth of the strip.
  const isCrowded = bands.some(
    ({ label, from, to }) => to > lowest && place(to) - place(from) < label.length,
  );
  return (
    <div className="band-strip" data-crowded={isCrowded} aria-hidden>
      {bands.map(
        ({ label, from, to }, index, { length }) =>
          to > lowest && (
            <div
              key={label}
              className="band"
              style={{ ...span(from, to), '--shade': index / (length - 1) } as CSSProperties}
              data-edge={tickText(Math.max(lowest, from))}
            >
              <span className="band-label" data-label={label} />
            </div>
          ),
      )}
      {interval && <span className="whisker" style={span(interval.lower, interval.upper)} />}
      <span className="dot" style={{ left: `${place(value)}%` }} />
    </div>
  );
}
