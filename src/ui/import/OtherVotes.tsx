import { useMemo, type ReactElement } from 'react';
import { select } from '../../analysis/fitter';
import { openPart } from '../../analysis/part';
import { resultOf } from '../../analysis/result';
import { readAgain } from '../../state/importRunner';
import type { Reading } from '../../study/reading';
import type { Outcome } from '../../study/readingOutcome';
import { otherVotesText } from '../../text/importScreen';

type OtherVotesProps = NonNullable<Outcome['otherVotes']> & { reading: Reading };

/** Where a tool keeps each screener's first and last vote, the result from those that are not in use. */
export default function OtherVotes({ votes, study, reading }: OtherVotesProps): ReactElement {
  const { estimate } = useMemo(() => resultOf(select(study, openPart(study)), false), [study]);
  return (
    <p>
      {otherVotesText(votes, estimate)}{' '}
      <button
        className="quiet"
        onClick={() => readAgain({ ...reading, repeats: votes })}
      >{`Use ${votes} votes`}</button>
    </p>
  );
}
