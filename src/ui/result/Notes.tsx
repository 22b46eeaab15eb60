import type { ReactNode } from 'react';
import type { Result } from '../../analysis/result';
import { useStudy } from '../../state/store';
import { reasonText } from '../../text/reasons';
import { cardNotes } from '../../text/page/cardNotes';

export default function Notes({ result }: { result: Result }): ReactNode {
  const notes = cardNotes(useStudy(), result);
  return (
    <>
      {result.estimate.reason && <p className="note">{reasonText(result.estimate)}</p>}
      {notes && <p className="muted">{notes}</p>}
    </>
  );
}
