import { useState, type ReactNode } from 'react';
import { dimensionsOf } from '../../state/navigation';
import { useAnalysis, useResult } from '../../state/results';
import { useStudy } from '../../state/store';
import { findingText } from '../../text/findings';
import { TaskStatus } from '../kit/Pending';
import { useIsPrinting } from '../kit/useIsPrinting';
import { useLatest } from '../kit/useLatest';

/** It comes a moment after the number, so it takes one line that is kept for it. The Details tab has the others. */
export default function LeadingFinding(): ReactNode {
  const study = useStudy();
  const job = useAnalysis();
  const hasResult = useResult().status === 'done';
  // Side by side with the grid, the card has room to spare.
  const [isOpen, setOpen] = useState(() => matchMedia('(min-width: 104rem)').matches);
  const isPrinting = useIsPrinting();
  const analysis = job.value;
  // An undefined value has its reason beside it.
  const finding = analysis?.findings.find(({ kind }) => kind !== 'undefined');
  const isClear = analysis?.findings.length === 0;
  const said = analysis && finding ? findingText(study, analysis.result, finding) : undefined;
  // The last finding's words hold its room, unseen, until the next one comes.
  const room = useLatest(said?.text);
  return (
    <div className="finding" aria-busy={job.status === 'running'}>
      {said && (
        <div className="note">
          <button className="disclosure-toggle" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            {said.title}
          </button>{' '}
          {(isOpen || isPrinting) && <p>{said.text}</p>}
        </div>
      )}
      {isOpen && job.status === 'running' && <div className="note room" data-text={room} />}
      {isClear && (
        <p className="muted">
          {dimensionsOf(study).length > 0
            ? 'The overview has the findings for the whole study.'
            : 'Nothing stands out. Report the result with its interval.'}
        </p>
      )}
      {hasResult && job.status !== 'running' && <TaskStatus task={job} />}
    </div>
  );
}
