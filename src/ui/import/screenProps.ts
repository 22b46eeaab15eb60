import type { Reading } from '../../study/reading';
import type { Outcome } from '../../study/readingOutcome';

export interface ScreenProps {
  /** The reading as last asked for, which may be one change ahead of `outcome`. */
  reading: Reading;
  outcome: Outcome;
  /** The position of the table in view. */
  table: number;
  /** Takes a change to the columns of the table in view, and repeats it in the others if the user wants that. */
  onColumns: (reading: Reading) => void;
}
