import type { Limits } from '../intervals/profileLimits';
import { criticalT, normalQuantile } from '../quantiles';
import { codeOf, type Ratings } from '../ratings';
import { dot, sum } from '../sums';

/** For each pair of measurements, its mean, its difference (first − second) and how many items share it. */
export interface Differences {
  mean: Float64Array;
  difference: Float64Array;
  count: Float64Array;
}

export function differencesOf(
  ratings: Ratings,
  values: Float64Array,
  first: number,
  second: number,
): Differences {
  const rows = ratings.count.length;
  const [mean, difference, count] = [new Float64Array(rows), new Float64Array(rows), new Float64Array(rows)];
  let size = 0;
  for (let row = 0; row < rows; row++) {
    const [x, y] = [codeOf(ratings, row, first), codeOf(ratings, row, second)];
    if (x < 0 || y < 0 || ratings.count[row] === 0) continue;
    mean[size] = (values[x] + values[y]) / 2;
    difference[size] = values[x] - values[y];
    count[size++] = ratings.count[row];
  }
  return { mean: mean.slice(0, size), difference: difference.slice(0, size), count: count.slice(0, size) };
}

export interface Located {
  value: number;
  se: number;
  limits: Limits;
}

export interface LimitsOfAgreement {
  n: number;
  sd: number;
  bias: Located;
  lower: Located;
  upper: Located;
}

/** The mean difference and the range that holds 95% of differences, with t intervals (Bland and Altman 1999). */
export function limitsOfAgreement(
  { difference, count }: Differences,
  confidence: number,
): LimitsOfAgreement | undefined {
  const n = sum(count);
  if (n < 2) return undefined;
  const bias = dot(difference, count) / n;
  const squares = difference.map((one) => (one - bias) ** 2);
  const spread = Math.sqrt(dot(squares, count) / (n - 1));
  const sd = spread > 1e-11 * Math.abs(bias) ? spread : 0;
  const t = criticalT(confidence, n - 1);
  const locate = (z: number): Located => {
    const value = bias + z * sd;
    const se = sd * Math.sqrt(1 / n + z ** 2 / (2 * (n - 1)));
    return { value, se, limits: [value - t * se, value + t * se] };
  };
  const z = normalQuantile(0.975);
  return { n, sd, bias: locate(0), lower: locate(-z), upper: locate(z) };
}
