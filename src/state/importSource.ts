import type { TextOptions } from '../importing/parse/parseFile';
import type { Outcome } from '../study/readingOutcome';
import type { FileFacts } from '../worker/importJobs';

export interface OpenedFile {
  /** Stays the same while the file and its options do, so that it is parsed once. */
  id: number;
  file: File;
  options: TextOptions;
}

/** Files and their reading. Beside a study, it lets that be read again in another way. */
export interface ImportSource {
  files: OpenedFile[];
  /** One for each parsed file, of which a zip gives several. */
  facts: FileFacts[];
  outcome: Outcome;
}
