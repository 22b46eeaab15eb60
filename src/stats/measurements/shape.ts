// Two checks of the model behind the ICC and the limits of agreement (Bland and Altman 1999):
//   skewness g₁ = m₃/m₂^1.5 of the items' means, whose standard error for normal data is about √(6/n);
//   Pearson's correlation of an item's mean with the size of its errors, whose z is √(n − 3)·atanh r.
import { dot, sum } from '../sums';
import { addRow, noSums, type TwoWayFit } from './sumsOfSquares';

export interface Departure {
  value: number;
  /** In standard errors from 0. NaN where nothing varies. */
  z: number;
}

function centred(values: Float64Array, count: Float64Array): Float64Array {
  const mean = dot(values, count) / sum(count);
  return values.map((value) => value - mean);
}

function meanProduct(count: Float64Array, ...factors: Float64Array[]): number {
  let total = 0;
  for (let row = 0; row < count.length; row++) {
    let product = count[row];
    for (const factor of factors) product *= factor[row];
    total += product;
  }
  return total / sum(count);
}

export function shapeOf(fit: TwoWayFit): { skewness: Departure; errorGrowth: Departure } {
  const { start, value, count } = fit.cells;
  const [means, errors, compared] = [0, 1, 2].map(() => new Float64Array(count.length));
  const sums = noSums();
  for (let row = 0; row < count.length; row++) {
    if (count[row] === 0) continue;
    const size = start[row + 1] - start[row];
    for (let at = start[row]; at < start[row + 1]; at++) means[row] += value[at] / size;
    if (size < 2 || fit.sums.residual === 0) continue;
    sums.residual = 0;
    addRow(sums, fit, row, 1);
    errors[row] = Math.sqrt(sums.residual / (size - 1));
    compared[row] = count[row];
  }
  const level = centred(means, count);
  const skewness = meanProduct(count, level, level, level) / meanProduct(count, level, level) ** 1.5;
  const [x, y] = [centred(means, compared), centred(errors, compared)];
  const r =
    meanProduct(compared, x, y) / Math.sqrt(meanProduct(compared, x, x) * meanProduct(compared, y, y));
  return {
    skewness: { value: skewness, z: skewness * Math.sqrt(fit.sums.items / 6) },
    errorGrowth: { value: r, z: Math.atanh(r) * Math.sqrt(sum(compared) - 3) },
  };
}
