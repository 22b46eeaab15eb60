import type { Metric } from '../metric';
import type { Patterns } from '../patterns';
import type { Ratings } from '../ratings';
import type { Statistic } from '../statistic';

/** What was rated and by whom, as far as it decides which coefficients apply. */
export type Design =
  /** Categories, from two raters. */
  | 'pair'
  /** Categories, from three or more raters whom the data tell apart. */
  | 'named'
  | 'unnamed'
  /** Sets of labels. */
  | 'sets'
  /** Measurements, from raters whom the data tell apart. */
  | 'measured'
  | 'measuredUnnamed'
  /** One rater against each of several people. */
  | 'modelRated'
  | 'modelMeasured';

/** The disagreement that chance gives a rating in each category, from the categories' shares of all ratings. */
export type ChanceTerms = (metric: Metric) => (shares: Float64Array) => Float64Array;

export type Chance =
  /** From all ratings together. With `perRating`, each rating counts once, and not each item. */
  | { from: 'pooled'; terms: ChanceTerms; perRating?: boolean }
  /** From each rater's own use of the categories, in one pair's table or in every pair's. */
  | { from: 'pair' }
  | { from: 'everyPair' }
  /** From each rater's own use of the categories. `patterns` are the rows of `ratings` and then unseen ones. */
  | { from: 'raters'; expected: (ratings: Ratings, patterns: Patterns, metric: Metric) => Statistic }
  /** From an analysis of variance: Shrout and Fleiss' case, for one rating or for the mean of an item's. */
  | { from: 'variance'; form: 1 | 2 | 3; ofMean: boolean };

export interface Naming {
  name: string;
  symbol: string;
  /** Author and year. */
  source?: string;
}

/** All that the calculator knows of one coefficient. */
export interface Coefficient extends Naming {
  /** What changes in its naming under weights. */
  weighted?: Partial<Naming>;
  /** How it allows for chance, or which model it fits. */
  summary: string;
  designs: Design[];
  chance: Chance;
  /** The low end of its range, given the mean of the weights. Custom weights can take any but a share lower. */
  lowest: (meanWeight: number) => number;
  /** The benchmark scale that is customary for it, and the value that is commonly asked of it. */
  benchmark?: { scale: 'landis' | 'krippendorff' | 'koo'; enough: number };
  /** It stays high when raters never agree on a rare category, so it cannot show that all is well. */
  isLenient?: boolean;
}

/** What the kappas have in common. */
export const KAPPA = {
  symbol: 'κ',
  lowest: (): number => -1,
  benchmark: { scale: 'landis', enough: 0.6 },
} as const;
