// The sandwich variance of Yang and Zhou (2014). An estimate's error is a sum of the items' influence values u/n. The
// M clusters' own sums are independent, so its variance is M/(M − 1)·Σ (a cluster's sum)².
import { MOST_COST, sharesOf, spreadOf, type Allowance, type Fit } from '../fits/fit';
import { criticalT } from '../quantiles';
import type { Ratings } from '../ratings';
import { withoutNoise } from '../rounding';
import { sum } from '../sums';

/** Independent terms whose sum is an estimate's error. `count` says how many there are of each. */
export interface ErrorTerms {
  term: Float64Array;
  count: Float64Array;
  /** Only this many, the first, can be of the same units as another estimate's terms. By default all are. */
  shared?: number;
}

/** A term for each item of each row. */
export function rowTerms({ cellOfRow, influence, counts }: Fit, count: Float64Array): ErrorTerms {
  const n = sum(counts);
  return {
    term: count.map((_, row) => (cellOfRow[row] < 0 ? 0 : influence[cellOfRow[row]] / n)),
    count: count.map((items, row) => (cellOfRow[row] < 0 ? 0 : items)),
  };
}

/** The rows' terms added up by unit. */
export function unitTerms({ term, count }: ErrorTerms, unitOfRow: Uint32Array): ErrorTerms {
  const units = unitOfRow.reduce((last, one) => Math.max(last, one), 0) + 1;
  const terms = { term: new Float64Array(units), count: new Float64Array(units) };
  unitOfRow.forEach((unit, row) => {
    terms.term[unit] += count[row] * term[row];
    if (count[row] > 0) terms.count[unit] = 1;
  });
  return terms;
}

/** The independent terms of a fit: those of its clusters, or else those of its recurring items and then the others. */
export function errorTerms(fit: Fit, { count, cluster, recurring }: Ratings): ErrorTerms {
  const byRow = rowTerms(fit, count);
  if (cluster) return unitTerms(byRow, cluster);
  if (!recurring) return { ...byRow, shared: 0 };
  const byItem = unitTerms(byRow, recurring);
  const others = byRow.count.map((items, row) => (recurring[row] === 0 ? items : 0));
  return {
    term: Float64Array.from([...byItem.term.subarray(1), ...byRow.term]),
    count: Float64Array.from([...byItem.count.subarray(1), ...others]),
    shared: byItem.term.length - 1,
  };
}

export const powerSum = ({ term, count }: ErrorTerms, power: number): number =>
  term.reduce((total, one, unit) => total + count[unit] * one ** power, 0);

/** The number of terms that matter, (Σ u²)²/Σ u⁴. It is small when a handful carry the whole error. */
const effectiveTerms = (terms: ErrorTerms): number => powerSum(terms, 2) ** 2 / powerSum(terms, 4);

const MOST_LEFT_OUT = 30;

/**
 * The delete-one-cluster jackknife variance over the sandwich one. A cluster that weighs heavily draws the estimate to
 * itself and so hides its own error, which leaving it out reveals. Only the largest terms can differ much.
 */
function jackknifeRatio(fit: Fit, terms: ErrorTerms, { count, cluster }: Ratings): number {
  const clusters = sum(terms.count);
  const largest = Array.from(terms.term.keys())
    .sort((a, b) => Math.abs(terms.term[b]) - Math.abs(terms.term[a]))
    .slice(0, MOST_LEFT_OUT);
  const without = new Map(largest.map((one) => [one, fit.counts.slice()]));
  cluster?.forEach((one, row) => {
    const counts = without.get(one);
    if (counts && fit.cellOfRow[row] >= 0) counts[fit.cellOfRow[row]] -= count[row];
  });
  const value = fit.statistic(sharesOf(fit.counts));
  const term = terms.term.slice();
  for (const [one, counts] of without) {
    const change = value - fit.statistic(sharesOf(counts));
    if (Number.isFinite(change)) term[one] = (change * (clusters - 1)) / clusters;
  }
  return powerSum({ ...terms, term }, 2) / powerSum(terms, 2);
}

interface Dependence {
  /** The ratings, if their clusters are the units of the terms. */
  rows?: Ratings;
  /** The design effect to assume when perfect agreement leaves it unknown. */
  ifUnknown?: number;
}

/** The fit with the standard error of these terms, unless there is only one. */
export function withErrorTerms(fit: Fit, terms: ErrorTerms, { rows, ifUnknown = 1 }: Dependence): Fit {
  const count = sum(terms.count);
  if (count < 2) return fit;
  const se = withoutNoise(Math.sqrt((count / (count - 1)) * powerSum(terms, 2)));
  const independent = spreadOf(fit.influence, fit.counts) ** 2 / sum(fit.counts);
  const designEffect = independent > 0 ? se ** 2 / independent : null;

  const allowance = (confidence: number): Allowance => {
    const t = criticalT(confidence, count - 1);
    const ratio = rows && se > 0 && fit.cost <= MOST_COST ? jackknifeRatio(fit, terms, rows) : 1;
    const deflation = (designEffect ?? ifUnknown) * Math.max(1, ratio);
    // A design effect under 1 is more often luck than real, and is not allowed to narrow the interval.
    if (!(deflation > 1)) return { deflation: 1, critical: t };
    // The variance that the clusters add is known only as well as the few that carry it allow, so each part of the
    // variance gets its own t (docs/coverage.md).
    const added = criticalT(confidence, Math.min(count - 1, Math.max(2, effectiveTerms(terms) || count)));
    return { deflation, critical: Math.sqrt((t ** 2 + (deflation - 1) * added ** 2) / deflation) };
  };
  return {
    ...fit,
    se,
    simpleSe: undefined,
    criticalT: (confidence) => criticalT(confidence, count - 1),
    clusters: { count, designEffect, rows, allowance },
  };
}
