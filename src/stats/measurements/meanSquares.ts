import { sizeOf, type Patterns } from '../patterns';

/** The analysis of variance of n items by k raters. */
export interface MeanSquares {
  n: number;
  k: number;
  rows: number;
  columns: number;
  error: number;
  /** Columns and error together, for when the raters change from item to item. */
  within: number;
}

/** Uses the items with exactly `k` ratings, whose places in a row are the columns. Undefined without two of each. */
export function meanSquares(ratings: Patterns, values: Float64Array, k: number): MeanSquares | undefined {
  const { start, code, count } = ratings;
  const used = Array.from(count.keys()).filter((row) => count[row] > 0 && sizeOf(ratings, row) === k);
  const n = used.reduce((items, row) => items + count[row], 0);
  if (n < 2 || k < 2) return undefined;
  // Measuring from one of the values keeps the digits of data far from zero.
  const origin = values[code[start[used[0]]]];
  const valueAt = (row: number, column: number): number => values[code[start[row] + column]] - origin;
  const columnMeans = new Float64Array(k);
  const rowMeans = used.map((row) => {
    let total = 0;
    for (let column = 0; column < k; column++) {
      total += valueAt(row, column);
      columnMeans[column] += (count[row] * valueAt(row, column)) / n;
    }
    return total / k;
  });
  const mean = columnMeans.reduce((total, one) => total + one, 0) / k;
  const columns = columnMeans.reduce((total, one) => total + n * (one - mean) ** 2, 0);
  let rows = 0;
  let error = 0;
  used.forEach((row, index) => {
    rows += count[row] * k * (rowMeans[index] - mean) ** 2;
    for (let column = 0; column < k; column++) {
      error += count[row] * (valueAt(row, column) - rowMeans[index] - columnMeans[column] + mean) ** 2;
    }
  });
  // Rounding leaves a trace where the algebra gives 0, as when one rater is always 0.1 above another.
  const real = (squares: number): number => (squares > 1e-22 * (rows + columns + error) ? squares : 0);
  return {
    n,
    k,
    rows: real(rows) / (n - 1),
    columns: real(columns) / (k - 1),
    error: real(error) / ((n - 1) * (k - 1)),
    within: (real(columns) + real(error)) / (n * (k - 1)),
  };
}
