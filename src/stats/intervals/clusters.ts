// The sandwich variance of Yang and Zhou (2014). An estimate's error is a sum of the items' influence values u/n. The
// M clusters' own sums are independent, so its variance is M/(M − 1)·Σ (a cluster's sum)².
import { spreadOf, type Fit } from '../fits/fit';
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

/** The fit with the standard error of these terms, unless there is only one. `rows` are given if they hold the clusters. */
export function withErrorTerms(fit: Fit, terms: ErrorTerms, rows?: Ratings): Fit {
  const count = sum(terms.count);
  if (count < 2) return fit;
  const se = withoutNoise(Math.sqrt((count / (count - 1)) * powerSum(terms, 2)));
  const independent = spreadOf(fit.influence, fit.counts) ** 2 / sum(fit.counts);
  const designEffect = independent > 0 ? se ** 2 / independent : null;
  return {
    ...fit,
    se,
    simpleSe: undefined,
    criticalT: (confidence) => criticalT(confidence, count - 1),
    clusters: { count, designEffect, rows },
  };
}
