import type { Ratings } from '../stats/ratings';
import type { Items } from './items';
import type { Settings } from './settings';

/** One thing that was rated: a screening decision, a risk-of-bias domain, a score. */
export interface Variable {
  /** Empty when the data do not name it. */
  name: string;
  /** Distinct labels. Empty for measurements that cannot be read as categories. */
  categories: string[];
  /** Present when the ratings are measurements: the value that each code stands for. */
  measurements?: Float64Array;
  /** The measurements' unit, as the user typed it. */
  unit?: string;
  /** Present when a rating is any number of labels: the `categories`, in rising order, that each code stands for. */
  sets?: number[][];
  ratings: Ratings;
  /** For each of the study's items, its row of `ratings`. Absent for counts, which have no items. */
  rowOfItem?: Uint32Array;
  /** True: the user vouched for the order of `categories`, which outranks any other. False: it must be asked. */
  orderGiven?: boolean;
  /** The user's own score for each category, on which weights are built. */
  scores?: number[];
  /** Agreement weights for the `custom` scheme, laid out like the table. */
  customWeights?: number[][];
  /** The category that the user picked as meaning yes. */
  positive?: number;
  /** Categories counted as another, such as Maybe as Include, for the report to state. */
  merges?: { from: string; into: string }[];
  /** Left out of the mean and pooled kappa. */
  unticked?: boolean;
}

/** Which of a screener's votes were used, where a tool keeps several. `latestOnly`: the file had no others. */
export const VOTES = ['first', 'last', 'latestOnly'] as const;

/** Only people count towards agreement among the raters. The others are compared with them. */
export const RATER_KINDS = ['person', 'model', 'reference'] as const;
export type RaterKind = (typeof RATER_KINDS)[number];

/** The items split in parts. Stages follow one another and get a result each; other groups are also pooled. */
export interface Groups {
  /** The name of the column behind `Ratings.group`. */
  name: string;
  /** In the file's order. */
  labels: string[];
  areStages?: boolean;
  /** Items recur across the groups, but a link had no room for `Ratings.recurring`. */
  recurringUnknown?: boolean;
}

/** The user's document. It is never changed in place: every edit makes a new one. */
export interface Study {
  /** `Ratings.rater` indexes them. There are two or more, unless one rater rated in several sessions. */
  raters: string[];
  /** One for each rater. Absent when all are people. */
  kinds?: RaterKind[];
  /** The raters are only positions (first rating, second rating, …), as in item × category counts. */
  unnamedRaters?: boolean;
  /** Two or more names, the first session first; `Ratings.session` indexes them. */
  sessions?: string[];
  variables: Variable[];
  /** Row i of every variable stands for the same items. A link or a JSON says so in place of `rowOfItem`. */
  sharesRows?: boolean;
  /** IDs and titles. They never reach a link. */
  items?: Items;
  /** The name of the column behind `Ratings.cluster`. */
  clusterName?: string;
  groups?: Groups;
  /** The names and labels came from a file or a paste, so `shareable` holds some back until they are ticked. */
  namesFromFile?: boolean;
  /** The exceptions: names and labels that the user typed, or that were common before an edit. */
  ownNames?: string[];
  votes?: (typeof VOTES)[number];
  /** The counts are those of this built-in example. */
  example?: string;
  settings: Settings;
}

/** Rater A, Rater B, … and numbers once the letters run out. */
export function defaultRaterName(index: number): string {
  return `Rater ${index < 26 ? String.fromCharCode(65 + index) : index + 1}`;
}

export function defaultCategoryName(index: number): string {
  return `Category ${index + 1}`;
}

export const isDefaultCategoryName = (label: string): boolean => /^Category \d+$/.test(label);

export const kindOf = (study: Study, rater: number): RaterKind => study.kinds?.[rater] ?? 'person';

export function openVariable(study: Study): Variable {
  return study.variables[study.settings.variable];
}

export function variableName(study: Study, index: number): string {
  return study.variables[index].name || `Variable ${index + 1}`;
}
