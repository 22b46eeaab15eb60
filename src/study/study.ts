import type { Ratings } from '../stats/ratings';
import type { Items } from './items';
import type { Settings } from './settings';

export type { Ratings, Table } from '../stats/ratings';

/** One thing that was rated: a screening decision, a risk-of-bias domain, a score. */
export interface Variable {
  /** Empty when the data do not name it. */
  name: string;
  /** Distinct labels. Empty for measurements that cannot be read as categories. */
  categories: string[];
  /** Present when the ratings are measurements: the value that each code stands for. */
  measurements?: Float64Array;
  ratings: Ratings;
  /** For each of the study's items, its row of `ratings`. Absent for counts, which have no items. */
  rowOfItem?: Uint32Array;
  /** The user has vouched for the order of `categories`, which then outranks any known word scale. */
  orderGiven?: boolean;
  /** The user's own score for each category, on which weights are built. */
  scores?: number[];
  /** Agreement weights for the `custom` scheme, laid out like the table. */
  customWeights?: number[][];
  /** Categories counted as another, such as Maybe as Include, for the report to state. */
  merges?: { from: string; into: string }[];
  /** Left out of the mean and pooled kappa. */
  unticked?: boolean;
}

/** Which of a screener's votes were used, where a tool keeps several. `latestOnly`: the file had no others. */
export const VOTES = ['first', 'last', 'latestOnly'] as const;

/** The user's document. It is never changed in place: every edit makes a new one. */
export interface Study {
  /** Two or more names; `Ratings.rater` indexes them. */
  raters: string[];
  /** The raters are only slots (first rating, second rating, …), as in item × category counts. */
  unnamedRaters?: boolean;
  variables: Variable[];
  /** IDs and titles. They never reach a link. */
  items?: Items;
  /** The name of the column behind `Ratings.cluster`. */
  clusterName?: string;
  /** The name of the column behind `Ratings.group`, and of each group. */
  groups?: { name: string; labels: string[] };
  /** Rater and group names came from a file, so they are shared only if the user ticks that. */
  namesFromFile?: boolean;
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

export function openVariable(study: Study): Variable {
  return study.variables[study.settings.variable];
}

export function variableName(study: Study, index: number): string {
  return study.variables[index].name || `Variable ${index + 1}`;
}
