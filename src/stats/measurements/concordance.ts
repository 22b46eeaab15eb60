// Lin's (1989, 2000) concordance correlation, with moments on divisor n and δ the mean difference:
//   C = 2s_xy/(s_x² + s_y² + δ²)
//   SE(atanh C)² = [(1 − r²)C²/(pr²) + 2C³(1 − C)w/(rp²) − C⁴w²/(2r²p²)]/(n − 2)
// where r is Pearson's correlation, w = δ²/(s_x·s_y) and p = 1 − C².
import type { Limits } from '../intervals/profileLimits';
import { dot, sum } from '../sums';
import { FISHER_Z, jackknifeSe, tLimits, unitsOf, widen } from './jackknife';
import { SMALLEST_SPREAD, type Pairs } from './pairs';
import { less } from './sumsOfSquares';

export interface Concordance {
  value: number;
  /** Lin's interval with t in place of z, widened by the jackknife. */
  limits?: Limits;
  isWidened: boolean;
}

/** C from the variance of the pairs' means, that of their differences, and the mean squared difference. */
function fromMoments(ofMeans: number, ofDifferences: number, squaredDifference: number): number {
  return 1 - squaredDifference / (2 * ofMeans - ofDifferences / 2 + squaredDifference);
}

export function concordance(pairs: Pairs, confidence: number): Concordance | undefined {
  const { count, difference } = pairs;
  const n = sum(count);
  const [centre, bias] = [dot(pairs.mean, count) / n, dot(difference, count) / n];
  const means = pairs.mean.map((one) => one - centre);
  let [meanSquares, differenceSquares, products] = [0, 0, 0];
  count.forEach((items, row) => {
    meanSquares += items * means[row] ** 2;
    differenceSquares += items * (difference[row] - bias) ** 2;
    products += items * means[row] * (difference[row] - bias);
  });
  if (!(meanSquares + differenceSquares > n * SMALLEST_SPREAD ** 2)) return undefined;
  const squaredDifferences = differenceSquares + n * bias ** 2;
  const value = fromMoments(meanSquares / n, differenceSquares / n, squaredDifferences / n);

  const meanVariance = (meanSquares + differenceSquares / 4) / n;
  const sdProduct = Math.sqrt(meanVariance ** 2 - (products / n) ** 2);
  // C/r, which stays defined where both are 0.
  const accuracy = (2 * sdProduct) / (2 * meanVariance + bias ** 2);
  const [r, w, p] = [value / accuracy, bias ** 2 / sdProduct, 1 - value ** 2];
  const variance =
    ((1 - r ** 2) * accuracy ** 2) / p +
    (2 * value ** 2 * accuracy * (1 - value) * w - (value * accuracy * w) ** 2 / 2) / p ** 2;
  if (n < 3 || !(variance > 0 && variance < Infinity)) return { value, isWidened: false };
  const limits = tLimits(value, Math.sqrt(variance / (n - 2)), n - 2, FISHER_Z, confidence);

  const units = unitsOf(pairs);
  const leftOut = units.copies.map((_, unit) => {
    let left = n;
    let meanTotal = 0;
    let differenceTotal = 0;
    let ownMeanSquares = 0;
    let ownSquaredDifferences = 0;
    units.forEachRow(unit, (row, items) => {
      left -= items;
      meanTotal += items * means[row];
      differenceTotal += items * difference[row];
      ownMeanSquares += items * means[row] ** 2;
      ownSquaredDifferences += items * difference[row] ** 2;
    });
    const squaredDifference = less(squaredDifferences, ownSquaredDifferences) / left;
    return fromMoments(
      less(meanSquares, ownMeanSquares + meanTotal ** 2 / left) / left,
      squaredDifference - ((n * bias - differenceTotal) / left) ** 2,
      squaredDifference,
    );
  });
  const se = jackknifeSe(units, leftOut, FISHER_Z);
  if (se === undefined) return { value, limits, isWidened: false };
  return {
    value,
    limits: widen(value, limits, tLimits(value, se, units.df, FISHER_Z, confidence)),
    isWidened: true,
  };
}
