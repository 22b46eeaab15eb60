import type { LabelUse, RaterUse, Reading, Reason, Repeats, TablePlace, ValueKind } from './reading';
import type { Study } from './study';

/** One sheet of the opened files, whether it is read or not. */
export interface SheetSummary {
  file: number;
  sheet: number;
  fileName: string;
  /** Absent for a file that has no sheets of its own. */
  sheetName?: string;
  rows: number;
  hidden?: boolean;
}

/** What the screen draws of one of the reading's tables. */
export interface TablePreview extends Required<TablePlace> {
  /** Rows of data. */
  size: number;
  /** The first of them, with a cell for each of the reading's columns. */
  rows: { line: number; cells: string[] }[];
  /** For each column, its values if they are few enough to filter by. */
  values: (string[] | undefined)[];
  /** The sheet's first rows as they stand, to choose a header from. Empty where the header is not a choice. */
  top: string[][];
}

export interface RowsLeftOut {
  /** A position in the reading's tables. */
  table: number;
  why: 'aboveHeader' | 'belowData' | 'heading' | 'ragged' | 'filtered' | 'noRater' | 'notRating';
  count: number;
  /** The first few. */
  lines: number[];
}

export interface LabelAccount {
  /** The key in `Reading.labels`. */
  key: string;
  label: string;
  count: number;
  /** As chosen, or else as proposed. */
  use: LabelUse;
  /** Other ways in which it was written. */
  spellings: string[];
}

export interface VariableAccount {
  name: string;
  kind: ValueKind;
  /** The kinds that its cells could be read as. */
  kinds: ValueKind[];
  /** In the study's order. Empty for measurements, which have a range. */
  categories: string[];
  range?: [number, number];
  /** Items with two or more ratings. With none, the variable is not in the study. */
  compared: number;
}

/** A doubt about the details, for the roles now chosen. */
export type Doubt =
  | { about: 'repeats'; item: string; rater: string; count: number; conflicting: number }
  | { about: 'unmatchedLabels'; rater: string; labels: string[]; targets: string[] }
  | { about: 'farCodes' | 'notNumbers' | 'maybeMissing'; labels: string[]; count: number }
  | { about: 'ownLabel'; rater: string; labels: string[]; count: number }
  | { about: 'alikeLabels'; label: string; into: string }
  | { about: 'blanks'; marks: string[]; count: number }
  | { about: 'severalLabels' | 'thousands'; example: string }
  | { about: 'ragged'; file: string; line: number; cells: number; usual: number; count: number };

/** What an answer does, for the text layer to word. */
export type Effect =
  | { repeats: Repeats }
  | { addToKey: string }
  | { use: LabelUse }
  | { matches: [string, string][] }
  | { labelsDiffer: true }
  | { kind: ValueKind }
  | { thousands: boolean }
  | { ragged: 'keep' | 'drop' };

export interface Answer {
  effect: Effect;
  /** The whole reading, with this answer given. */
  reading: Reading;
}

export interface Question {
  doubt: Doubt;
  answers: Answer[];
  /** The answer in force, chosen or proposed. Without one there is no study yet. */
  current?: number;
  /** The user has not answered it, and should see it before any number. */
  open: boolean;
}

/** Facts that the user should know, and that need no answer. */
export type Notice =
  | { about: 'byPosition' | 'latestVotesOnly' | 'firstVotes' | 'lastVotes' | 'maybeAsYes' | 'onlyRelevant' }
  | { about: 'spansLeftOut'; fields: string[] }
  | { about: 'unknownVotes'; count: number; example: string }
  | { about: 'titlesDiffer'; count: number; item: string }
  | { about: 'identicalRaters'; raters: string[] };

/** What a reading does with the files. It holds no coefficient. */
export interface Account {
  items: number;
  /** Items by their number of ratings: two or more, one, and none. */
  compared: number;
  ratedOnce: number;
  unrated: number;
  /** The first thousand of those rated once. */
  ratedOnceList: { item: string; rater: string }[];
  /** `missing` counts the rater's cells that hold no rating. */
  raters: { name: string; use: RaterUse; why?: Reason; ratings: number; missing: number }[];
  variables: VariableAccount[];
  sessions: string[];
  groups: string[];
  clusters: number;
  /** One item with its first few ratings, as they were put together. */
  example?: {
    item: string;
    title?: string;
    ratings: { rater: string; variable: string; session?: string; label: string }[];
  };
  /** Every label, commonest first, the blank included. Measurements list only what is not a number. */
  labels: LabelAccount[];
  rowsLeftOut: RowsLeftOut[];
  questions: Question[];
  notices: Notice[];
}

export interface Outcome {
  sheets: SheetSummary[];
  reading: Reading;
  /** One for each of the reading's tables. */
  previews: TablePreview[];
  /** Absent when the roles are too incomplete to count anything. */
  account?: Account;
  /** Absent when there is a `problem`. */
  study?: Study;
  /** Why this reading gives no study, as a sentence. The screen can mend it. */
  problem?: string;
  /** The files hold one rater's ratings, so the next file or paste may be another's. */
  needsSecondRater?: boolean;
  /** Nothing was chosen, so the result may be shown without the screen. */
  atOnce: boolean;
  /** The earlier reading was used again, since the headers are the same. */
  reused?: boolean;
  /** Other proposals, best first. Empty after `applyReading`, so keep those of the last proposal. */
  others: Reading[];
  /** The result from the votes that are not in use, where a tool keeps first and last votes. */
  otherVotes?: { votes: 'first' | 'last'; study: Study };
}

/** What is known beside the files when a reading is proposed. */
export interface Hints {
  /** Its roles are used again for tables with the same headers, and its details in any case. */
  earlier?: Reading;
  /** Read exactly these tables: the user chose a sheet, a header row or a last row. */
  tables?: TablePlace[];
  /** What the user says each file, or each of one file's sheets, stands for. */
  each?: 'rater' | 'stage' | 'variable' | 'session' | 'group';
}
