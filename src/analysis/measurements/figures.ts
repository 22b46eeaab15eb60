import type { Limits } from '../../stats/intervals/profileLimits';
import { measurementModel, reliability, type StatisticId } from '../../stats/measurements/reliability';
import type { Ratings } from '../../stats/ratings';
import type { Level } from '../../study/settings';
import { toInterval, undefinedBecause, type Interval, type IntervalMethod, type Quantity } from '../estimate';

/** Some measurements, and how to report on them. */
export interface Sample {
  ratings: Ratings;
  values: Float64Array;
  level: Level;
  /** The values are logarithms, so differences are reported as ratios. */
  isLogged: boolean;
  /** The raters could stand for others. Sessions and a reference standard do not. */
  isSampled: boolean;
}

/** Its own interval holds for these raters, unless its method is `mls`. */
export interface Figure extends Quantity {
  similarRaters?: Interval;
}

/** A difference in the measurements' unit or, for logarithms, the ratio that it stands for. */
export function reported({ isLogged }: Pick<Sample, 'isLogged'>, value: number): number {
  const largest = Number.MAX_VALUE;
  return Math.max(-largest, Math.min(largest, isLogged ? Math.exp(value) : value));
}

/** Unlike a coefficient's, these limits have no range, and no width is too small for their unit. */
export function inUnits(sample: Sample, method: IntervalMethod, value: number, limits?: Limits): Quantity {
  const [lower, upper] = limits?.map((limit) => reported(sample, limit)) ?? [];
  const point = { value: reported(sample, value), se: null };
  return lower < upper
    ? { ...point, interval: { method, level: sample.level, lower, upper } }
    : { ...point, interval: null, reason: 'noWidth' };
}

const METHODS = {
  correlation: { classical: 'f', widened: 'widenedF' },
  error: { classical: 'chiSquare', widened: 'widenedChiSquare' },
} as const;

export function figureOf(sample: Sample, id: StatisticId, kind: keyof typeof METHODS): Figure {
  const { ratings, values, level } = sample;
  const found = reliability(ratings, values, id);
  if (!found) return undefinedBecause('tooLittleSpread');
  const { value } = found;
  const quantity = (method: IntervalMethod, limits?: Limits): Quantity =>
    kind === 'error'
      ? inUnits(sample, method, value, limits)
      : { value, se: null, ...toInterval(method, level, limits) };
  const similarLimits = found.similarRaterLimits(level / 100);
  const similar = quantity('mls', similarLimits);
  // Teams that share no item hide the bias between them, which only the interval for other raters allows for.
  if (similarLimits && measurementModel(ratings, values).fit.sums.teams > 1) return similar;
  return {
    ...quantity(METHODS[kind][found.isWidened() ? 'widened' : 'classical'], found.limits(level / 100)),
    similarRaters: (sample.isSampled && similar.interval) || undefined,
  };
}
