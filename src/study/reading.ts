import type { RaterKind } from './study';

/** What places a rating. Each comes from columns, a part of the header, the table's name, or position. */
export const DIMENSIONS = ['item', 'rater', 'variable', 'session', 'group'] as const;
export type Dimension = (typeof DIMENSIONS)[number];

/** The names that hold for every rating of one column, or of one table. */
export type Names = Partial<Record<Dimension, string>>;

/**
 * Three roles hold ratings: `rating` has one in each cell, `ratingList` one from each of several unnamed raters,
 * and `tally` the number of raters who chose the header's category. A `count` says how many items a row stands for.
 */
const RATING_ROLES = ['rating', 'ratingList', 'tally'] as const;
export const ROLES = [...RATING_ROLES, ...DIMENSIONS, 'cluster', 'title', 'count', 'unused'] as const;
export type Role = (typeof ROLES)[number];

/** Why a proposal leaves a column out. A column that the user left out has no reason. */
export type Reason =
  | 'empty'
  | 'constant'
  | 'text'
  | 'date'
  | 'identifier'
  | 'noPartner'
  | 'unlikeRaters'
  | 'aboutItem'
  | 'aboutRater'
  | 'remark'
  | 'consensus'
  | 'tieBreaker'
  | 'comparison'
  | 'bookkeeping';

export interface ColumnUse {
  /** As in the file, and empty if there is none. The rows of a two-row header are joined by " · ". */
  header: string;
  role: Role;
  /**
   * For ratings, what the header says: `bias_KT` has the variable "bias" and the rater "KT". A `rater` column with
   * a rater here ("Reviewer 1") names the person behind only the rating columns that have the same one.
   */
  names?: Names;
  /** A blank cell stands for the value above it. */
  fillDown?: boolean;
  /** Only rows with one of these values are read. They are compared as labels are. */
  keep?: string[];
  why?: Reason;
}

/** Where a table lies. Rows count from 1, and whatever is absent is found from the cells. */
export interface TablePlace {
  /** Positions among the files, and among that file's sheets. */
  file: number;
  sheet: number;
  /** The header's last row, or 0 for none. */
  headerRow?: number;
  headerRows?: 1 | 2;
  lastRow?: number;
}

export interface TableReading extends TablePlace {
  /** What the file's or sheet's name says: whose ratings these are, or of which variable, session or stage. */
  names?: Names;
  /** One for each column, by position. */
  columns: ColumnUse[];
}

export type Tool =
  'rayyanLog' | 'rayyanArticles' | 'covidence' | 'asreview' | 'labelStudio' | 'prodigy' | 'mturk' | 'redcap';

/** A table of two raters' counts within a sheet. Rows and columns count from 0, and the ends are included. */
export interface CountBlock {
  top: number;
  left: number;
  bottom: number;
  right: number;
  /** Four counts on one line: a b c d by rows, or the two agreements first. */
  order?: 'byRow' | 'agreementsFirst';
}

export type LabelUse = 'category' | 'missing' | { into: string };
export type RaterUse = RaterKind | 'leftOut';
export type ValueKind = 'categories' | 'measurements' | 'sets';

/**
 * For several ratings of one item by one rater. `keep` makes each repeat an item of its own, `drop` leaves out
 * those that conflict, and `combine` takes them as several labels.
 */
export const REPEATS = ['keep', 'first', 'last', 'drop', 'combine'] as const;
export type Repeats = (typeof REPEATS)[number];

/** What may part several labels in a cell. The brackets and quotes of a written list are dropped. */
export const LABEL_SEPARATORS = [';', ',', '|', '\n', '+', '/', ' '] as const;

/** The answers that follow the roles. Where one is absent, the proposed answer for these roles is used. */
export interface Details {
  /** By label key. The key of a blank is '', and as a category among sets it means "no labels". */
  labels?: Map<string, LabelUse>;
  /** By the rater's name. */
  raters?: Map<string, RaterUse>;
  /** Why a proposal leaves some of them out. */
  whyLeftOut?: Map<string, Reason>;
  /** By the variable's name. */
  values?: Map<string, ValueKind>;
  labelSeparator?: string;
  repeats?: Repeats;
  /** Labels that only some raters use really are categories of their own. */
  labelsDiffer?: boolean;
  /** In 1,234 or 1.234, the mark parts the thousands. */
  thousands?: boolean;
  /** For rows with more or fewer cells than the others. */
  ragged?: 'keep' | 'drop';
}

/**
 * Which cells are ratings, and where each belongs. With nothing to name the item, rows are paired by position.
 * With nothing to name the rater, an item's first row is its first rating, and so on.
 */
export interface Reading extends Details {
  /** The tables that are read. Their ratings are put together by item, rater, variable, session and group. */
  tables: TableReading[];
  /** The groups are stages. */
  stages?: boolean;
  /** The tables are this program's export, as its recogniser lays them out. */
  tool?: Tool;
  /** The one table is this block of counts, laid out with a row for each of its cells. */
  counts?: CountBlock;
}

export const holdsRatings = ({ role }: ColumnUse): boolean => RATING_ROLES.some((one) => one === role);
