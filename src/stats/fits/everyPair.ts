// Light's (1971) mean of the pairwise kappas. Its influence values are the mean of the pairs' own.
import type { Metric } from '../metric';
import { sizeOf } from '../patterns';
import { activeRaters, everyPairCost } from '../raters';
import type { Ratings } from '../ratings';
import type { Fit } from './fit';
import { fitMeanKappa, kappaOfSums, sumsOfPattern, sumTables } from './meanKappa';
import { everyPair } from './pairings';
import { withSampleError } from './patterns';
import { unseenPatterns } from './unseen';

export function fitEveryPair(ratings: Ratings, metric: Metric): Fit | undefined {
  const pairings = everyPair(ratings);
  const tables = sumTables(pairings, ratings.count, metric);
  const fit = fitMeanKappa(
    {
      pairings,
      count: ratings.count.map((items, row) => (sizeOf(ratings, row) > 0 ? items : 0)),
      weights: Float64Array.from(tables, (sums) => (kappaOfSums(sums, metric) ? 1 : 0)),
      // An unseen item is no one's, so every pair of raters gets an even part of its pairs of ratings.
      unseen: unseenPatterns(ratings, metric).map((codes) =>
        sumsOfPattern(codes, (codes.length * (codes.length - 1)) / 2, metric),
      ),
      reach: new Float64Array(pairings.tables).fill(1 / pairings.tables),
      cost: everyPairCost(ratings, activeRaters(ratings).raters.length, metric.size),
    },
    metric,
  );
  return fit && withSampleError(fit);
}
