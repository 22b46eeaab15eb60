// The design effect of a share p = Σ hits/Σ trials over M clusters (Rao and Scott 1992):
// M/(M − 1)·Σ (hits − p·trials)² over Σ trials·p(1 − p).
import { criticalT } from '../quantiles';
import { sum } from '../sums';
import { powerSum, unitTerms } from './clusters';

/** The design effect, never under 1, and Student's t for the clusters. Undefined with a single cluster. */
export function clusteredShare(
  hits: Float64Array,
  trials: Float64Array,
  cluster: Uint32Array,
  confidence: number,
): { designEffect: number; critical: number } | undefined {
  const share = sum(hits) / sum(trials);
  const term = trials.map((items, row) => items && hits[row] / items - share);
  const terms = unitTerms({ term, count: trials }, cluster);
  const clusters = sum(terms.count);
  if (clusters < 2) return undefined;
  const ratio = ((clusters / (clusters - 1)) * powerSum(terms, 2)) / (sum(trials) * share * (1 - share));
  return { designEffect: Math.max(1, ratio || 1), critical: criticalT(confidence, clusters - 1) };
}
