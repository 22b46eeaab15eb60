import type { Reading } from '../study/reading';
import type { ImportOptions } from '../study/readingOptions';

/** Where a study came from, kept so that it can be read again in another way. */
export interface ImportSource {
  files: File[];
  options: ImportOptions;
  reading: Reading;
}
