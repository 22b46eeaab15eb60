// Lin's (1989, 2000) concordance correlation, with moments on divisor n and δ the mean difference:
//   C = 2s_xy/(s_x² + s_y² + δ²)
//   SE(atanh C)² = [(1 − r²)C²/(pr²) + 2C³(1 − C)w/(rp²) − C⁴w²/(2r²p²)]/(n − 2)
// where r is Pearson's correlation, w = δ²/(s_x·s_y) and p = 1 − C².
import type { Limits } from '../intervals/profileLimits';
import { dot, sum } from '../sums';
import { FISHER_Z, jackknifeSe, tLimits, unitsOf, widen, type Units } from './jackknife';
import { SMALLEST_SPREAD, type Pairs } from './pairs';
import { less } from './sumsOfSquares';

export interface Concordance {
  value: number;
  /** Lin's interval with t in place of z, widened by the jackknife. */
  limits?: Limits;
  isWidened: boolean;
}

/** Of the pairs' means and differences, on divisor n. */
interface Moments {
  n: number;
  centre: number;
  bias: number;
  ofMeans: number;
  ofDifferences: number;
  covariance: number;
}

function momentsOf({ mean, difference, count }: Pairs): Moments {
  const n = sum(count);
  const [centre, bias] = [dot(mean, count) / n, dot(difference, count) / n];
  const moments = { n, centre, bias, ofMeans: 0, ofDifferences: 0, covariance: 0 };
  count.forEach((items, row) => {
    moments.ofMeans += (items / n) * (mean[row] - centre) ** 2;
    moments.ofDifferences += (items / n) * (difference[row] - bias) ** 2;
    moments.covariance += (items / n) * (mean[row] - centre) * (difference[row] - bias);
  });
  return moments;
}

function valueFrom(ofMeans: number, ofDifferences: number, bias: number): number {
  return (2 * ofMeans - ofDifferences / 2) / (2 * ofMeans + ofDifferences / 2 + bias ** 2);
}

function linSe({ n, bias, ofMeans, ofDifferences, covariance }: Moments, value: number): number {
  const meanVariance = ofMeans + ofDifferences / 4;
  const sdProduct = Math.sqrt(meanVariance ** 2 - covariance ** 2);
  // C/r, which stays defined where both are 0.
  const accuracy = (2 * sdProduct) / (2 * meanVariance + bias ** 2);
  const [r, w, p] = [value / accuracy, bias ** 2 / sdProduct, 1 - value ** 2];
  const variance =
    ((1 - r ** 2) * accuracy ** 2) / p +
    (2 * value ** 2 * accuracy * (1 - value) * w - (value * accuracy * w) ** 2 / 2) / p ** 2;
  return Math.sqrt(variance / (n - 2));
}

/** C without each unit. */
function leaveOneOut(pairs: Pairs, all: Moments, units: Units): Float64Array {
  const { n, centre, bias } = all;
  return units.copies.map((_, unit) => {
    const own = { items: 0, means: 0, differences: 0, meanSquares: 0, differenceSquares: 0 };
    units.forEachRow(unit, (row, items) => {
      own.items += items;
      own.means += items * (pairs.mean[row] - centre);
      own.differences += items * (pairs.difference[row] - bias);
      own.meanSquares += items * (pairs.mean[row] - centre) ** 2;
      own.differenceSquares += items * (pairs.difference[row] - bias) ** 2;
    });
    const left = n - own.items;
    return valueFrom(
      less(n * all.ofMeans, own.meanSquares + own.means ** 2 / left) / left,
      less(n * all.ofDifferences, own.differenceSquares + own.differences ** 2 / left) / left,
      bias - own.differences / left,
    );
  });
}

export function concordance(pairs: Pairs, confidence: number): Concordance | undefined {
  const moments = momentsOf(pairs);
  const { n, bias, ofMeans, ofDifferences } = moments;
  if (!(ofMeans + ofDifferences > SMALLEST_SPREAD ** 2)) return undefined;
  const value = valueFrom(ofMeans, ofDifferences, bias);
  const modelSe = linSe(moments, value);
  if (n < 3 || !(modelSe > 0 && modelSe < Infinity)) return { value, isWidened: false };
  const limits = tLimits(value, modelSe, n - 2, FISHER_Z, confidence);
  const units = unitsOf(pairs);
  const se = jackknifeSe(units, leaveOneOut(pairs, moments, units), FISHER_Z);
  if (se === undefined) return { value, limits, isWidened: false };
  const jackknifed = tLimits(value, se, units.df, FISHER_Z, confidence);
  return { value, limits: widen(value, limits, jackknifed), isWidened: true };
}
