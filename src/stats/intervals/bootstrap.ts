import { quantile } from 'd3-array';
import { randomBinomial, randomLcg } from 'd3-random';
import type { Limits } from './profileLimits';
import { sum } from '../sums';

export type OnProgress = (fraction: number) => void;

const BOOTSTRAP_DRAWS = 2000;

/** Fixed, so that a link gives everyone the same limits. */
const SEED = 0.196;

/** Draws `total` items over the cells in proportion to `weights`, as a chain of binomials. */
export function multinomialSampler(
  weights: Float64Array,
  random: () => number,
): (total: number) => Float64Array {
  const binomial = randomBinomial.source(random);
  const cells = Array.from(weights.keys()).filter((cell) => weights[cell] > 0);
  const remaining = new Float64Array(cells.length + 1);
  for (let at = cells.length - 1; at >= 0; at--) remaining[at] = remaining[at + 1] + weights[cells[at]];
  return (total) => {
    const drawn = new Float64Array(weights.length);
    for (let at = 0, left = total; left > 0; at++) {
      left -= drawn[cells[at]] = binomial(left, weights[cells[at]] / remaining[at])();
    }
    return drawn;
  };
}

/**
 * The percentile interval (Efron 1979) from resampling items over cells or rating patterns.
 * Draws on which the statistic is undefined (NaN) are left out.
 */
export function bootstrapLimits(
  counts: Float64Array,
  statistic: (drawn: Float64Array) => number,
  confidence: number,
  onProgress?: OnProgress,
): Limits {
  const draw = multinomialSampler(counts, randomLcg(SEED));
  const total = sum(counts);
  const values = Float64Array.from({ length: BOOTSTRAP_DRAWS }, (_, index) => {
    if (index % 100 === 0) onProgress?.(index / BOOTSTRAP_DRAWS);
    return statistic(draw(total));
  }).filter(Number.isFinite);
  // d3's quantile is R's default, type 7.
  return [quantile(values, (1 - confidence) / 2) ?? NaN, quantile(values, (1 + confidence) / 2) ?? NaN];
}
