import type { ColumnUse, ImportOptions, LabelUse, Layout } from './readingOptions';
import type { Study } from './study';

/** A file, a pasted text or one sheet of a workbook. */
export interface Input {
  /** Stays the same while the content does, so that it is parsed once. */
  id: string;
  name: string;
  content: Blob;
  /** The sheet's name, when `content` is a sheet written as tab-separated text. */
  sheet?: string;
}

export interface Choice {
  label: string;
  change: ImportOptions;
}

export interface Question {
  text: string;
  choices: Choice[];
  /** Labels that one rater alone uses, each to be matched to one of `targets`. */
  matching?: { labels: { label: string; suggested?: string }[]; targets: string[] };
  /** The data are one rater's, and the next paste or file may be the other's. */
  needsSecondRater?: boolean;
}

export interface LabelReading {
  key: string;
  label: string;
  count: number;
  use: LabelUse;
}

/** How the files were read, as far as reading got. */
export interface Reading {
  /** The clauses of one sentence that accounts for every row. */
  clauses: string[];
  /** What the user should know before trusting the number. */
  warnings: string[];
  /** Smaller facts, for the review step. */
  details: string[];
  /** Other readings, one click away. */
  offers: Choice[];
  sheets: string[];
  sheet?: string;
  separator?: string;
  headerRow?: number;
  layout?: Layout;
  /** The program that exported the file. */
  tool?: string;
  /** `values` lists a column's values when they are few enough to filter by. */
  columns: { header: string; values?: string[] }[];
  uses: ColumnUse[];
  preview: string[][];
  labels: LabelReading[];
  /** The distinct lists of categories. */
  scales: string[][];
  /** How ratings that are all numbers were taken. */
  numbers?: ImportOptions['numbers'];
  hasRepeats?: boolean;
  /** The check for repeated IDs was put off, so that a very large file shows its result first. */
  checkPending?: boolean;
  /** The result from the votes that are not in use, where a tool keeps first and last votes. */
  otherVotes?: { votes: 'first' | 'last'; study: Study };
}

/** With no study, there is a question, or a problem that the review step may solve. */
export interface Outcome {
  study?: Study;
  /** Absent for the page's own JSON, which needs no reading. */
  reading?: Reading;
  question?: Question;
  problem?: string;
}
