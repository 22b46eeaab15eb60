import type { CoefficientId } from '../stats/coefficients';
import type { Limits } from '../stats/intervals/profileLimits';
import type { SetDistance } from '../stats/setMetrics';
import type { Level, Weights } from '../study/settings';

export type IntervalMethod =
  | 'score'
  | 'likelihood'
  | 'wald'
  | 'simple'
  | 'bootstrap'
  | 't'
  | 'fisher'
  | 'clusterScore'
  | 'clusterLikelihood'
  | 'clusterT'
  | 'clusterBootstrap'
  | 'raterJackknife'
  | 'wilson'
  | 'clusterWilson'
  | 'mover'
  | 'mean'
  | 'clusterMean'
  | 'f'
  | 'widenedF'
  | 'chiSquare'
  | 'widenedChiSquare'
  | 'widenedFisher'
  | 'mls';

export interface Interval {
  method: IntervalMethod;
  level: Level;
  lower: number;
  upper: number;
  /** A limit lay outside the coefficient's range and was cut to it. */
  cut?: boolean;
}

/** Why a value is undefined. */
type WhyUndefined =
  | 'noItems'
  | 'oneCategory'
  | 'fullCredit'
  | 'sameMeasurements'
  | 'tooLittleSpread'
  | 'noDenominator'
  | 'sideUndefined'
  | 'samePair';

/** Why a value has no interval. */
type WhyNoInterval = 'noWidth' | 'noLowerLimit' | 'sideWithoutInterval' | 'itemsUnlinked';

export type Reason = WhyUndefined | WhyNoInterval;

/** A number with its uncertainty, or undefined with a reason: NaN never reaches the page. */
export interface Quantity {
  value: number | null;
  se: number | null;
  interval: Interval | null;
  reason?: Reason;
}

/** Whose ratings are set against each other. */
export type Between =
  /** The people, without any model or reference. */
  | 'people'
  /** Raters who are not all people, as when a study holds only models. */
  | 'raters'
  /** One rater's sessions. */
  | 'sessions'
  /** A model and the people, pair by pair. */
  | 'model'
  /** The people, on the same pairs and items as a model. */
  | 'modelPeers'
  /** A model and the people's majority, or the mean of their measurements. */
  | 'consensus'
  /** A reference standard and one other rater. */
  | 'reference'
  /** One person and the other people's ratings of the same items. */
  | 'rest';

/** The distance in force. Two categories have only one, so any weights but custom ones count as none. */
export type Distance = Weights | SetDistance;

/** What an estimate is of. Numbers index the study's lists. */
export interface Scope {
  /** One, or those that were pooled. */
  variables: number[];
  /** The label, of a variable with several, whose yes/no ratings these are; or the labels that were pooled. */
  labels?: number[];
  /** The category that was set against all the others. */
  category?: number;
  /** Absent for all the items. */
  group?: number;
  /** One, or those that were compared. Absent in a study without sessions. */
  sessions?: number[];
  between: Between;
  /** The one rater that it is about: the reader of the sessions, the model, the reference, or the one against the rest. */
  subject?: number;
  /** Everyone whose ratings entered it. */
  raters: number[];
  values: 'categories' | 'measurements' | 'logarithms' | 'sets';
  /** For measurements, `quadratic` is alpha's interval level. An ICC is `unweighted`. */
  weights: Distance;
  /** The items with two or more of these ratings, and the fewest and most ratings that they have. */
  items: number;
  ratingsPerItem: [fewest: number, most: number];
  /** The other items, and how many of those have one rating. */
  unrated: number;
  ratedOnce: number;
}

/** A coefficient of agreement. Every sentence, row and caption about it is made from this alone. */
export interface Estimate extends Quantity {
  id: CoefficientId;
  scope: Scope;
  /** Observed and chance agreement as this coefficient counts them, under its weights. */
  po?: number;
  pe?: number;
  /** Present when the interval allows for clusters, or for `items` that count more than once. */
  clusters?: { of: 'clusters' | 'items'; count: number; designEffect: number | null };
  /** For a mean over pairs of raters: how many it is of, out of how many. With `summed`, their tables were added. */
  pairs?: { used: number; all: number; summed?: boolean };
}

export function undefinedBecause(reason: WhyUndefined): Quantity {
  return { value: null, reason, se: null, interval: null };
}

/** Cuts limits to the range. An interval of no width claims a certainty that no sample gives, so it is withheld. */
export function toInterval(
  method: IntervalMethod,
  level: Level,
  limits: Limits | undefined,
  [lowest, highest]: Limits = [-Infinity, 1],
): Pick<Quantity, 'interval' | 'reason'> {
  const [from, to] = limits ?? [0, 0];
  if (from === -Infinity) return { interval: null, reason: 'noLowerLimit' };
  if (!(to - from > 1e-14)) return { interval: null, reason: 'noWidth' };
  const interval: Interval = { method, level, lower: Math.max(from, lowest), upper: Math.min(to, highest) };
  if (from < lowest - 1e-9 || to > highest + 1e-9) interval.cut = true;
  return { interval };
}

export const excludesZero = ({ interval }: Quantity): boolean =>
  interval !== null && (interval.lower > 0 || interval.upper < 0);
