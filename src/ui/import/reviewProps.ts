import type { Reading } from '../../study/reading';
import type { ImportOptions } from '../../study/readingOptions';

export interface ReviewProps {
  reading: Reading;
  options: ImportOptions;
  /** Reads the files again with these options changed. */
  onChange: (change: ImportOptions) => void;
}
