import type { Ratings } from '../ratings';
import { dot, sum } from '../sums';
import { withoutNoise } from '../tableCoefficient';

/** A coefficient as a function of the shares of its cells (NaN if undefined). It fills in `gradient` if given. */
export type CellStatistic = (shares: Float64Array, gradient?: Float64Array) => number;

/** A coefficient on one set of ratings, with all that standard errors, intervals and comparisons need. */
export interface Fit {
  value: number;
  /** Treats the items as independent. Null when there is only one. */
  se: number | null;
  po?: number;
  pe?: number;
  /** The items in each cell: a rating pattern, or a cell of a table. */
  counts: Float64Array;
  /** The cell of each row of the ratings, or −1 for a row that plays no part. */
  cellOfRow: Int32Array;
  /** The derivative of the statistic along each cell's share. Its mean over the items is 0. */
  influence: Float64Array;
  statistic: CellStatistic;
  /** Turns a value of `statistic` into one of the coefficient, where they differ (alpha). */
  finish?: (value: number) => number;
  /** Degrees of freedom for a t interval; absent where the normal is customary. */
  df?: number;
  /** Roughly how many steps one call of `statistic` takes. */
  cost: number;
}

export function sharesOf(counts: Float64Array): Float64Array {
  const total = sum(counts);
  return counts.map((count) => count / total);
}

/** The statistic at the observed counts, with its gradient centred. */
export function linearise(
  statistic: CellStatistic,
  counts: Float64Array,
): Pick<Fit, 'value' | 'influence'> | undefined {
  if (sum(counts) === 0) return undefined;
  const shares = sharesOf(counts);
  const gradient = new Float64Array(counts.length);
  const value = statistic(shares, gradient);
  if (!Number.isFinite(value)) return undefined;
  const mean = dot(shares, gradient);
  return { value: withoutNoise(value), influence: gradient.map((slope) => slope - mean) };
}

/** The standard error of a mean of per-item terms that average 0. */
export function standardError(terms: Float64Array, counts: Float64Array): number | null {
  const n = sum(counts);
  const squares = terms.reduce((total, term, cell) => total + counts[cell] * term ** 2, 0);
  return n > 1 ? withoutNoise(Math.sqrt(squares / n)) / Math.sqrt(n - 1) : null;
}

/** Each row as its own cell. */
export function ownCells({ count }: Pick<Ratings, 'count'>): Int32Array {
  return new Int32Array(count.length).map((_, row) => row);
}
