import { clusteredShare } from '../stats/intervals/clusteredShare';
import { wilsonLimits } from '../stats/intervals/wilson';
import { codeOf } from '../stats/ratings';
import { sum } from '../stats/sums';
import { toInterval, undefinedBecause, type Quantity } from './estimate';
import { CRITICAL_Z } from './intervals';
import type { Selection } from './selection';

export interface Proportion extends Quantity {
  /** Its denominator. */
  items: number;
}

/** A test of the two codes that a pair of raters gave an item. */
type OfItem = (first: number, second: number) => boolean;

/** The share of the items that pass `isTrial` which also pass `isHit`, with Wilson's limits. */
export function proportionOf(
  { ratings, pair, study }: Selection,
  isTrial: OfItem,
  isHit: OfItem,
  transform = (share: number): number => share,
): Proportion {
  const passing = (...tests: OfItem[]): Float64Array =>
    ratings.count.map((items, row) => {
      const [x, y] = [codeOf(ratings, row, pair[0]), codeOf(ratings, row, pair[1])];
      return x >= 0 && y >= 0 && tests.every((test) => test(x, y)) ? items : 0;
    });
  const [trials, hits] = [passing(isTrial), passing(isTrial, isHit)];
  if (sum(trials) === 0) return { ...undefinedBecause('noDenominator'), items: 0 };
  const { level } = study.settings;
  const clustered = ratings.cluster && clusteredShare(hits, trials, ratings.cluster, level / 100);
  const { designEffect, critical } = clustered ?? { designEffect: 1, critical: CRITICAL_Z[level] };
  const [lower, upper] = wilsonLimits(sum(hits) / designEffect, sum(trials) / designEffect, critical).map(
    transform,
  );
  const interval = toInterval(clustered ? 'clusterWilson' : 'wilson', level, [lower, upper]);
  return { value: transform(sum(hits) / sum(trials)), se: null, ...interval, items: sum(trials) };
}
