import { bootstrapLimits, type OnProgress } from '../intervals/bootstrap';
import { profileLimits, type Limits } from '../intervals/profileLimits';
import type { Ratings } from '../ratings';
import { dot, sum } from '../sums';
import type { Statistic } from '../tableCoefficient';
import { sharesOf, type Fit } from './fit';

/** Past this cost a call, the solver's hundreds of calls take too long, and it climbs the tangent plane instead. */
const MOST_COST = 300_000;

const finished = ({ finish }: Fit, [lower, upper]: Limits): Limits =>
  finish ? [finish(lower), finish(upper)] : [lower, upper];

function tangentPlane({ statistic, counts, influence }: Fit): Statistic {
  const value = statistic(sharesOf(counts));
  return (shares, gradient) => {
    gradient?.set(influence);
    return value + dot(shares, influence);
  };
}

/** Score or likelihood limits over the fit's cells, as if there were `designEffect` times fewer items. */
export function solvedLimits(
  fit: Fit,
  method: 'score' | 'likelihood',
  critical: number,
  designEffect = 1,
): Limits {
  const counts = fit.counts.map((count) => count / designEffect);
  const statistic = fit.cost > MOST_COST ? tangentPlane(fit) : fit.statistic;
  return finished(fit, profileLimits(counts, statistic, method, critical));
}

/** Percentile limits from resampling items, or whole clusters if the rows have them. */
export function resampledLimits(
  fit: Fit,
  { count, cluster }: Pick<Ratings, 'count' | 'cluster'>,
  confidence: number,
  onProgress?: OnProgress,
): Limits {
  const ofCounts = (counts: Float64Array): number => fit.statistic(sharesOf(counts));
  if (!cluster) return finished(fit, bootstrapLimits(fit.counts, ofCounts, confidence, onProgress));
  const rows = Array.from(count.keys()).filter((row) => fit.cellOfRow[row] >= 0);
  const clusters = new Float64Array(cluster.reduce((last, one) => Math.max(last, one), 0) + 1);
  for (const row of rows) clusters[cluster[row]] = 1;
  const ofClusters = (drawn: Float64Array): number => {
    const counts = new Float64Array(fit.counts.length);
    for (const row of rows) counts[fit.cellOfRow[row]] += drawn[cluster[row]] * count[row];
    return ofCounts(counts);
  };
  return finished(fit, bootstrapLimits(clusters, ofClusters, confidence, onProgress));
}

/**
 * Limits that are symmetric on Fisher's scale for an intraclass correlation, ½·ln((1 + (m − 1)r)/(1 − r)) with m
 * ratings an item, where the estimate is far less skewed.
 */
export function fisherLimits(value: number, margin: number, ratingsPerItem: number): Limits {
  const others = ratingsPerItem - 1;
  const [above, below] = [1 + others * value, 1 - value];
  if (!(above > 0 && below > 0)) return [value - margin, value + margin];
  const stretch = Math.exp(Math.min(700, (margin * ratingsPerItem) / (above * below)));
  const back = (odds: number): number => 1 - ratingsPerItem / (odds + others);
  return [back(above / below / stretch), back((above / below) * stretch)];
}

/** The mean number of ratings of the items in the fit. */
export function meanRatings({ cellOfRow, counts }: Fit, { start, count }: Ratings): number {
  const ratings = count.map((items, row) => (cellOfRow[row] < 0 ? 0 : items * (start[row + 1] - start[row])));
  return sum(ratings) / sum(counts);
}
