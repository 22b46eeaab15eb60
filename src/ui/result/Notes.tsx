import type { ReactNode } from 'react';
import type { Result } from '../../analysis/result';
import { useStudy } from '../../state/store';
import { cardNotes } from '../../text/page/cardNotes';

export default function Notes({ result }: { result: Result }): ReactNode {
  const notes = cardNotes(useStudy(), result);
  return notes && <p className="muted">{notes}</p>;
}
