import type { ReactElement } from 'react';
import { fixed } from '../../text/format';
import { pairEstimate } from '../../analysis/pairCoefficient';
import { pairData, unweighted } from '../../analysis/pairHeadline';
import { usePairData } from '../../state/results';
import type { Choice, Reading } from '../../study/reading';
import type { ImportOptions } from '../../study/readingOptions';
import type { Study } from '../../study/study';

const SHOWN_OFFERS = 4;
const SHOWN_WARNINGS = 3;

interface SentenceProps {
  reading: Reading;
  edited: boolean;
  onChoose: (change: ImportOptions) => void;
}

function OtherVotes({ votes, study }: { votes: string; study: Study }): ReactElement | undefined {
  const shown = usePairData();
  if (!shown) return undefined;
  const { value } = pairEstimate('cohen', unweighted(pairData(study, study.variables[0], shown.pair)));
  if (value === null) return undefined;
  const caution = votes === 'last' ? ', which may follow discussion,' : '';
  const whose = study.raters.length > 2 ? ` for ${shown.raters.join(' and ')}` : '';
  return <p>{`The ${votes} votes${caution} give an unweighted kappa of ${fixed(value)}${whose}.`}</p>;
}

/** How the files were read, with the likeliest changes one click away. */
export function Sentence({ reading, edited, onChoose }: SentenceProps): ReactElement {
  const { clauses, warnings, otherVotes, checkPending } = reading;
  const voteOffer: Choice[] = otherVotes
    ? [{ label: `Use ${otherVotes.votes} votes`, change: { votes: otherVotes.votes } }]
    : [];
  const offers = edited ? [] : [...voteOffer, ...reading.offers].slice(0, SHOWN_OFFERS);
  return (
    <div className="note import-sentence">
      <p role="status">
        {clauses.join('; ')}.{checkPending && ' The check for repeated IDs is still running.'}
        {edited && <strong> You have edited the table since, so it now differs from the file.</strong>}
      </p>
      {otherVotes && !edited && <OtherVotes {...otherVotes} />}
      {warnings.slice(0, SHOWN_WARNINGS).map((warning) => (
        <p key={warning}>
          <strong>Note:</strong> {warning}
        </p>
      ))}
      {offers.length > 0 && (
        <div className="import-offers">
          {offers.map(({ label, change }) => (
            <button key={label} onClick={() => onChoose(change)}>
              {label}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
