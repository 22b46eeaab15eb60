// Two raters' measurements x and y of the same items, as means (x + y)/2 and differences x − y (Bland and Altman 1986).
import { codeOf, type Ratings } from '../ratings';
import { unitFor } from './cells';

export interface Pairs {
  /** In multiples of `unit`. */
  mean: Float64Array;
  difference: Float64Array;
  count: Float64Array;
  cluster?: Uint32Array;
  unit: number;
}

/** The items that both raters measured, in ratings without sessions. */
export function pairsOf(ratings: Ratings, values: Float64Array, first: number, second: number): Pairs {
  const rows = ratings.count.length;
  const [x, y, count] = [new Float64Array(rows), new Float64Array(rows), new Float64Array(rows)];
  const cluster = ratings.cluster && new Uint32Array(rows);
  let [size, largest] = [0, 0];
  for (let row = 0; row < rows; row++) {
    const firstCode = codeOf(ratings, row, first);
    const secondCode = codeOf(ratings, row, second);
    if (firstCode < 0 || secondCode < 0 || ratings.count[row] === 0) continue;
    x[size] = values[firstCode];
    y[size] = values[secondCode];
    largest = Math.max(largest, Math.abs(x[size]), Math.abs(y[size]));
    if (cluster) cluster[size] = ratings.cluster?.[row] ?? 0;
    count[size++] = ratings.count[row];
  }
  const unit = unitFor(largest);
  return {
    mean: x.subarray(0, size).map((one, index) => (one / unit + y[index] / unit) / 2),
    difference: x.subarray(0, size).map((one, index) => one / unit - y[index] / unit),
    count: count.slice(0, size),
    cluster: cluster?.slice(0, size),
    unit,
  };
}

/** In the pairs' unit, a spread below this is rounding error, as when one rater is always 0.1 above the other. */
export const SMALLEST_SPREAD = 1e-15;
