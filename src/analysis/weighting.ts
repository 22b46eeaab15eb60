import { krippendorffOrdinalWeights, weightMatrix, type WeightMatrix } from '../stats/weights';
import { categoryScale, type CategoryScale } from '../study/order';
import type { Weights } from '../study/settings';
import type { Ratings } from '../stats/ratings';
import type { Variable } from '../study/study';

export interface Weighting {
  /** The scheme in force: `unweighted` when the chosen one cannot be applied, or with two categories changes nothing. */
  scheme: Weights;
  matrix: WeightMatrix;
  scale: CategoryScale;
  /** Why the chosen scheme is not in force. */
  blocked?: 'order' | 'negative' | 'matrix';
}

/** Each category's ratings on the items that were rated at least twice. */
export function pairableTotals({ start, code, count }: Ratings, categories: number): number[] {
  const totals = Array.from({ length: categories }, () => 0);
  for (let row = 0; row < count.length; row++) {
    if (start[row + 1] - start[row] < 2) continue;
    for (let at = start[row]; at < start[row + 1]; at++) totals[code[at]] += count[row];
  }
  return totals;
}

export function weightingOf(variable: Variable, scheme: Weights): Weighting {
  const scale = categoryScale(variable);
  const { values } = scale;
  const unweighted = (blocked?: Weighting['blocked']): Weighting => ({
    scheme: 'unweighted',
    matrix: weightMatrix('unweighted', values),
    scale,
    blocked,
  });
  if (scheme === 'custom') {
    return variable.customWeights ? { scheme, matrix: variable.customWeights, scale } : unweighted('matrix');
  }
  if (scheme === 'unweighted' || values.length < 3) return unweighted();
  if (scale.basis === 'unknown') return unweighted('order');
  if (scheme === 'ratio' && values.some((value) => value < 0)) return unweighted('negative');
  const matrix =
    scheme === 'krippendorff'
      ? krippendorffOrdinalWeights(values, pairableTotals(variable.ratings, values.length))
      : weightMatrix(scheme, values);
  return { scheme, matrix, scale };
}

/** The labels suggest a scale that is being treated as unordered. A screen with Maybe is customarily left so. */
export function mayWantWeights(variable: Variable, weights: Weights): boolean {
  const { categories, measurements } = variable;
  if (weights !== 'unweighted' || measurements || categories.length < 3) return false;
  const { basis } = categoryScale(variable);
  return (basis === 'numbers' || basis === 'words') && !categories.some((label) => /^maybe$/i.test(label));
}

const MOST_CATEGORIES_SHOWN = 30;

/** The categories that get figures of their own, in their own order. */
export function commonestCategories(ratings: Ratings, categories: number): number[] {
  const totals = pairableTotals(ratings, categories);
  return Array.from(totals.keys())
    .sort((a, b) => totals[b] - totals[a])
    .slice(0, MOST_CATEGORIES_SHOWN)
    .sort((a, b) => a - b);
}
