import type { Sheet } from './sheet';

/** What the user may say about a text file. Whatever is absent is worked out from the file. */
export interface TextOptions {
  encoding?: string;
  separator?: string;
  /** Quotation marks are ordinary characters. */
  plainQuotes?: boolean;
}

/** A file's content, before anything is said about its meaning. */
export interface ParsedFile {
  name: string;
  /** A workbook's sheets with data, in its order; one for any other file; none for JSON that is no table. */
  sheets: Sheet[];
  /** The value in a JSON file, or the list of values in JSON Lines, for saved studies and tools' exports. */
  json?: unknown;
  /** How a delimited text file was read. */
  text?: TextOptions;
}
