// The mean difference, and the limits bias ± 1.96·SD that hold 95% of differences (Bland and Altman 1999).
// In M clusters of sᵢ items (Zou 2013), the bias is the mean of the clusters' mean differences, D is their variance, and
//   SD² = D + (1 − mean(1/sᵢ)) × the pooled variance within clusters.
// A limit's interval then reaches 1.96·√(D/M + (SD's limit − SD)²) on each side (MOVER).
import type { Limits } from '../intervals/profileLimits';
import { criticalT, normalQuantile } from '../quantiles';
import { dot, sum } from '../sums';
import { mlsSumLimits } from './intervalRules';
import { unitsOf } from './jackknife';
import { SMALLEST_SPREAD, type Pairs } from './pairs';

export interface Located {
  value: number;
  /** Absent when the differences do not vary, or lie in one cluster. */
  limits?: Limits;
}

export interface LimitsOfAgreement {
  items: number;
  clusters?: number;
  sd: number;
  bias: Located;
  lower: Located;
  upper: Located;
}

/** The variance of the differences in two parts, between and within the units, with their degrees of freedom. */
function spreadOf(pairs: Pairs): { bias: number; units: number; parts: number[]; dfs: number[] } {
  const { difference, count } = pairs;
  const { copies, total, forEachRow } = unitsOf(pairs);
  let [within, inverseSizes] = [0, 0];
  const means = copies.map((times, unit) => {
    if (times === 0) return 0;
    let size = 0;
    let mean = 0;
    forEachRow(unit, (row, items) => {
      const step = difference[row] - mean;
      size += items;
      mean += step * (items / size);
      within += items * step * (difference[row] - mean);
    });
    inverseSizes += times / size;
    return mean;
  });
  const bias = dot(means, copies) / total;
  const squares = means.map((mean) => (mean - bias) ** 2);
  const withinDf = sum(count) - total;
  const parts = [total > 1 ? dot(squares, copies) / (total - 1) : 0];
  if (withinDf > 0) parts.push(((1 - inverseSizes / total) * within) / withinDf);
  return { bias, units: total, parts, dfs: [total - 1, withinDf].slice(0, parts.length) };
}

export function limitsOfAgreement(pairs: Pairs, confidence: number): LimitsOfAgreement | undefined {
  const items = sum(pairs.count);
  if (items < 2) return undefined;
  const { bias, units, parts, dfs } = spreadOf(pairs);
  const sd = sum(parts) > SMALLEST_SPREAD ** 2 ? Math.sqrt(sum(parts)) : 0;
  const biasVariance = parts[0] / units;

  /** How far the interval of bias + z·SD reaches below and above it. */
  const reach = (z: number): number[] => {
    if (z === 0 || !pairs.cluster) {
      const both = criticalT(confidence, dfs[0]) * Math.sqrt(biasVariance + (z * sd) ** 2 / (2 * dfs[0]));
      return [both, both];
    }
    const ofBias = normalQuantile((1 + confidence) / 2) * Math.sqrt(biasVariance);
    const sides = mlsSumLimits(parts, dfs, confidence).map((variance) =>
      Math.hypot(ofBias, z * (Math.sqrt(variance) - sd)),
    );
    return z > 0 ? sides : [sides[1], sides[0]];
  };
  const locate = (z: number): Located => {
    const value = bias + z * sd;
    if (sd === 0 || units < 2) return { value: value * pairs.unit };
    const [below, above] = reach(z);
    return {
      value: value * pairs.unit,
      limits: [(value - below) * pairs.unit, (value + above) * pairs.unit],
    };
  };
  const z = normalQuantile(0.975);
  const clusters = pairs.cluster && units;
  return { items, clusters, sd: sd * pairs.unit, bias: locate(0), lower: locate(-z), upper: locate(z) };
}
