import { rollup } from 'd3-array';
import type { ReactElement } from 'react';
import { changeReading } from '../../state/importRunner';
import type { Outcome } from '../../study/readingOutcome';
import { readingText } from '../../text/reading/summary';

export function OtherReadings({
  outcome: { reading, others, sheets },
}: {
  outcome: Outcome;
}): ReactElement | undefined {
  const shown = readingText(reading, sheets);
  const offers = rollup(
    others,
    ([best]) => best,
    (other) => readingText(other, sheets),
  );
  offers.delete(shown);
  if (offers.size === 0) return undefined;
  return (
    <div className="reading-others" role="group" aria-labelledby="other-readings">
      <h3 id="other-readings">Other readings</h3>
      {Array.from(offers, ([text, other], at) => (
        <button key={at} className="quiet" onClick={() => changeReading(other)}>
          {text}
        </button>
      ))}
    </div>
  );
}
