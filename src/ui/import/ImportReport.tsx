import type { ReactElement } from 'react';
import { useReadingOpen } from '../../state/importing';
import { dismissImport, showReading } from '../../state/importRunner';
import type { ImportSource } from '../../state/importSource';
import { useImport } from '../../state/importState';
import { useResult } from '../../state/results';
import { useStore } from '../../state/store';
import { suspicionText, waitingText } from '../../text/importScreen';
import { noticeText } from '../../text/reading/questions';
import { summaryClauses } from '../../text/reading/summary';
import { lazyPanel } from '../kit/lazyPanel';
import { Progress, RefusalAlert } from './Progress';

const OtherVotes = lazyPanel(() => import('./OtherVotes'), null);

/** The sentence says the others already. */
const REPEATED_NOTICES = ['firstVotes', 'lastVotes', 'maybeAsYes'];

function Suspicion(): ReactElement | undefined {
  const { value, status } = useResult();
  const text = status === 'done' && value && suspicionText(value.estimate);
  return text ? (
    <p>
      <strong>{text}</strong>
    </p>
  ) : undefined;
}

function HowItWasRead({ source: { outcome } }: { source: ImportSource }): ReactElement {
  const edited = useStore(({ document }) => document.edited === true);
  return (
    <div className="note import-sentence">
      <p role="status">
        {summaryClauses(outcome).join('; ')}.
        {edited && <strong> You have edited the table since, so it differs from the file.</strong>}
      </p>
      {outcome.account?.notices
        .filter(({ about }) => !REPEATED_NOTICES.includes(about))
        .map(noticeText)
        .map((text) => (
          <p key={text}>{text}</p>
        ))}
      {outcome.otherVotes && !edited && <OtherVotes {...outcome.otherVotes} reading={outcome.reading} />}
      {!edited && <Suspicion />}
      <div className="row">
        <button onClick={showReading}>Change the reading</button>
      </div>
    </div>
  );
}

/** Progress, a refusal, the wait for a second rater, or the sentence on how the study's files were read. */
export default function ImportReport(): ReactElement | undefined {
  const { progress, proposal, refusal } = useImport();
  const source = useStore(({ document }) => document.source);
  if (useReadingOpen()) return undefined;
  return (
    <div className="stack">
      <Progress onCancel={dismissImport} />
      <RefusalAlert />
      {proposal && (
        <div className="note import-sentence">
          <p role="alert">{waitingText(proposal.facts.map(({ name }) => name))}</p>
          <div className="row">
            <button onClick={showReading}>Check how it was read</button>
            <button onClick={dismissImport}>Cancel</button>
          </div>
        </div>
      )}
      {source && !proposal && !refusal && progress === undefined && <HowItWasRead source={source} />}
    </div>
  );
}
