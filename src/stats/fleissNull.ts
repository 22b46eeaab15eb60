import { sum } from './sums';
import { sharesOf } from './fits/fit';
import { codeTotals, itemsBySize, type Patterns } from './patterns';

export interface FleissNull {
  ratingsPerItem: number;
  se: number;
  /** The same for any one category against the rest. */
  categorySe: number;
}

/**
 * The standard error of unweighted Fleiss' kappa when the true value is 0 (Fleiss, Nee and Landis 1979). It is for
 * that test only, and exists only when every item has equally many ratings.
 */
export function fleissNull(ratings: Patterns, categories: number): FleissNull | undefined {
  const sizes = [...itemsBySize(ratings)];
  if (sizes.length !== 1 || sizes[0][0] < 2) return undefined;
  const [[size, items]] = sizes;
  const shares = sharesOf(codeTotals(ratings, categories));
  const spread = sum(shares.map((share) => share * (1 - share)));
  const skew = sum(shares.map((share) => share * (1 - share) * (1 - 2 * share)));
  if (!(spread > 0)) return undefined;
  const categorySe = Math.sqrt(2 / (items * size * (size - 1)));
  return { ratingsPerItem: size, se: categorySe * Math.sqrt(1 - skew / spread ** 2), categorySe };
}
