/** How the rows and columns of a file hold the ratings. */
export type Layout = 'wide' | 'long' | 'files' | 'raterRows' | 'table' | 'categoryCounts';

export type Role =
  'rating' | 'item' | 'title' | 'rater' | 'variable' | 'count' | 'cluster' | 'group' | 'unused';

export interface ColumnUse {
  role: Role;
  /** Rating columns with the same variable are compared with each other. */
  variable?: string;
  /** Whose ratings the column holds, where each rater has columns of their own. */
  rater?: string;
  /** Why the column was left out. */
  why?: string;
  /** It looks enough like a rater's column for the sentence to say that it was left out. */
  mention?: boolean;
}

export type NumberKind = 'categories' | 'measurements';

export type LabelUse = 'category' | 'missing' | { into: string };

/** `keep` counts each repeated row as an item of its own. */
export type Repeats = 'first' | 'last' | 'drop' | 'keep';

/** Stands for every sheet of a workbook. No sheet can have this name. */
export const EVERY_SHEET = '*';

/** What the user has decided about reading the files. Whatever is absent is worked out from them. */
export interface ImportOptions {
  /** By file name. */
  encodings?: Map<string, string>;
  separator?: string;
  /** Quotation marks are ordinary text. */
  plainQuotes?: boolean;
  sheet?: string;
  /** Counted from 1, with 0 for no header. */
  headerRow?: number;
  /** What to do with rows that have too many or too few cells. */
  ragged?: 'keep' | 'drop';
  layout?: Layout;
  /** The use of every column. */
  columns?: ColumnUse[];
  filter?: { column: number; value: string };
  /** A rater called “Consensus” or the like counts as one. */
  everyRater?: boolean;
  repeats?: Repeats;
  /** By label key. */
  labels?: Map<string, LabelUse>;
  /** The raters' different labels really are different categories. */
  labelsConfirmed?: boolean;
  /** Cells that hold several labels are categories of their own. */
  combinations?: boolean;
  /** In a column of blanks and one mark. */
  blank?: 'no' | 'missing';
  /** Categories from lowest to highest, unused levels included. One list for each scale. */
  orders?: string[][];
  /** By variable name. */
  numbers?: Map<string, NumberKind>;
  /** In 1,234 or 1.234, the mark parts the thousands. */
  thousands?: boolean;
  /** The order of four counts given on one line. */
  fourCounts?: 'byRow' | 'agreementsFirst';
  votes?: 'first' | 'last';
  /** A screening stage, by the tool's own key. */
  stage?: string;
}
