// Kappa with chance worked out inside each cluster: 1 − Σ observed/Σ expected disagreement over the clusters, with the
// standard error of a ratio of two sums (the delta method).
import type { Ratings } from './ratings';
import { dot, sum } from './sums';
import { withoutNoise } from './rounding';
import type { Metric } from './metric';
import { rowDisagreements, sizeOf } from './patterns';

export interface WithinClusters {
  value: number;
  se: number;
  clusters: number;
}

/** Chance is Cohen's for ratings that hold just two raters, else Fleiss'. */
export function withinClusterKappa(
  ratings: Ratings,
  metric: Metric,
  chance: 'cohen' | 'fleiss',
): WithinClusters | undefined {
  const { start, code, count, cluster } = ratings;
  if (!cluster) return undefined;
  const rowsOfCluster = new Map<number, number[]>();
  count.forEach((items, row) => {
    if (items === 0 || sizeOf(ratings, row) < 2) return;
    const rows = rowsOfCluster.get(cluster[row]);
    if (rows) rows.push(row);
    else rowsOfCluster.set(cluster[row], [row]);
  });
  const distances = rowDisagreements(ratings, metric);
  const first = new Float64Array(metric.size);
  const second = chance === 'cohen' ? new Float64Array(metric.size) : first;
  const parts = [...rowsOfCluster.values()].map((rows) => {
    first.fill(0);
    second.fill(0);
    for (const row of rows) {
      const amount = chance === 'cohen' ? count[row] : count[row] / sizeOf(ratings, row);
      for (let at = start[row]; at < start[row + 1]; at++)
        (at === start[row] ? first : second)[code[at]] += amount;
    }
    const observed = sum(rows.map((row) => count[row] * distances[row]));
    return { observed, expected: dot(first, metric.sums(second)) / sum(first) };
  });
  const clusters = parts.length;
  const expected = sum(parts.map((part) => part.expected));
  if (clusters < 2 || !(expected > 0)) return undefined;
  const ratio = sum(parts.map((part) => part.observed)) / expected;
  const squares = sum(parts.map((part) => (part.observed - ratio * part.expected) ** 2));
  const se = Math.sqrt((clusters / (clusters - 1)) * squares) / expected;
  return { value: withoutNoise(1 - ratio), se: withoutNoise(se), clusters };
}
