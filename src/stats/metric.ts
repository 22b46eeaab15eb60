import { flatten, sum } from './sums';
import type { WeightMatrix } from './weights';

/** How far apart two codes are: 1 − weight for categories. It is symmetric, and 0 between equals. */
export interface Metric {
  /** The number of codes. */
  size: number;
  /** Roughly the steps in one call of `sums`, where that is more than a few for each code. */
  cost?: number;
  between(first: number, second: number): number;
  /** For each of `codes` (by default every code), its distances to all of them, weighted by `amounts`. */
  sums(amounts: Float64Array, codes?: ArrayLike<number>): Float64Array;
}

/** The sum of the weights of all pairs of codes. */
export function totalWeight(metric: Metric): number {
  return metric.size ** 2 - sum(metric.sums(new Float64Array(metric.size).fill(1)));
}

export function nominalMetric(size: number): Metric {
  return {
    size,
    between: (first, second) => (first === second ? 0 : 1),
    sums(amounts) {
      // Adding what lies before and after, where total − amount would lose the digits of a rare category.
      const sums = new Float64Array(amounts.length);
      for (let x = 1; x < sums.length; x++) sums[x] = sums[x - 1] + amounts[x - 1];
      for (let x = sums.length - 1, after = 0; x >= 0; after += amounts[x--]) sums[x] += after;
      return sums;
    },
  };
}

/** Among many raters nobody is first or second, so a weight and its mirror image are averaged. */
export function metricOfWeights(weights: WeightMatrix): Metric {
  const size = weights.length;
  if (weights.every((row, i) => row.every((weight, j) => weight === Number(i === j)))) {
    return nominalMetric(size);
  }
  const distances = flatten(
    weights.map((row, i) => row.map((weight, j) => 1 - (weight + weights[j][i]) / 2)),
  );
  const everyCode = Array.from(weights.keys());
  return {
    size,
    between: (first, second) => distances[first * size + second],
    sums(amounts, codes = everyCode) {
      const sums = new Float64Array(amounts.length);
      for (let from = 0; from < amounts.length; from++) {
        if (amounts[from] === 0) continue;
        const row = codes[from] * size;
        for (let to = 0; to < amounts.length; to++) sums[to] += amounts[from] * distances[row + codes[to]];
      }
      return sums;
    },
  };
}
