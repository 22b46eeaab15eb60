import { dot, sum } from '../sums';
import type { Metric } from '../metric';
import type { Patterns } from '../patterns';

/** Disagreement expected by chance. It writes its derivative along each pattern's share into `slopes` if given. */
export type Chance = (shares: Float64Array, slopes?: Float64Array) => number;

export type PooledModel = 'fleiss' | 'alpha' | 'gwet' | 'bp' | 'percent';

/** The chance disagreement of a rating in each category, given the categories' pooled shares. */
function categoryTerms(model: PooledModel, metric: Metric): (pooled: Float64Array) => Float64Array {
  if (model === 'fleiss' || model === 'alpha') return (pooled) => metric.sums(pooled);
  if (model === 'percent') return (pooled) => pooled.map(() => 1);
  const k = metric.size;
  // With one category, chance never disagrees.
  if (k < 2) return (pooled) => pooled.map(() => 0);
  const totalWeight = k * k - sum(metric.sums(new Float64Array(k).fill(1)));
  return model === 'bp'
    ? (pooled) => pooled.map(() => 1 - totalWeight / k ** 2)
    : (pooled) => pooled.map((share) => 1 - (totalWeight / (k * (k - 1))) * (1 - share));
}

/** Chance from all raters' ratings together (Gwet 2014), in which each pattern's items count `weights` times. */
export function pooledChance(
  model: PooledModel,
  { start, code }: Patterns,
  weights: Float64Array,
  metric: Metric,
): Chance {
  const termsOf = categoryTerms(model, metric);
  const perRating = weights.map((weight, row) => weight && weight / (start[row + 1] - start[row]));
  const pooled = new Float64Array(metric.size);
  return (shares, slopes) => {
    const mass = dot(shares, weights);
    pooled.fill(0);
    for (let row = 0; row < shares.length; row++) {
      const share = (shares[row] * perRating[row]) / mass;
      for (let at = start[row]; at < start[row + 1]; at++) pooled[code[at]] += share;
    }
    const terms = termsOf(pooled);
    const expected = dot(pooled, terms);
    for (let row = 0; slopes && row < shares.length; row++) {
      let excess = 0;
      for (let at = start[row]; at < start[row + 1]; at++) excess += terms[code[at]] - expected;
      slopes[row] = (2 * perRating[row] * excess) / mass;
    }
    return expected;
  };
}
