import type { Table } from './ratings';
import { dot, flatten, sum, tableTotal } from './sums';
import type { WeightMatrix } from './weights';

/**
 * Every coefficient is (po − pe)/(1 − pe) = 1 − observed/expected disagreement, and differs only in its chance
 * term. Disagreements keep their digits when po and pe are both close to 1.
 */
export type ChanceModel = 'cohen' | 'scott' | 'gwet' | 'bp' | 'percent';

/** A smooth function of cell shares. It returns its value (NaN if undefined) and fills in its gradient. */
export type Statistic = (shares: Float64Array, gradient?: Float64Array) => number;

export interface TableEstimate {
  value: number;
  se: number;
  po: number;
  pe: number;
  /** Each cell's influence on the value, row by row. Its mean over the items is 0. */
  influence: Float64Array;
}

/** The chance disagreement of cell (i, j) is the mean of a term for row i and one for column j. */
type ChanceTerms = (rows: Float64Array, columns: Float64Array) => [Float64Array, Float64Array];

function chanceTerms(model: ChanceModel, distances: Float64Array, k: number): ChanceTerms {
  const byRow = new Float64Array(k);
  const byColumn = new Float64Array(k);
  const totalWeight = k * k - sum(distances);
  const cross: ChanceTerms = (rows, columns) => {
    byColumn.fill(0);
    for (let i = 0, cell = 0; i < k; i++) {
      let term = 0;
      for (let j = 0; j < k; j++, cell++) {
        term += distances[cell] * columns[j];
        byColumn[j] += distances[cell] * rows[i];
      }
      byRow[i] = term;
    }
    return [byRow, byColumn];
  };
  const shared = (term: (index: number) => number): ReturnType<ChanceTerms> => {
    for (let index = 0; index < k; index++) byRow[index] = term(index);
    return [byRow, byRow];
  };
  const terms: Record<ChanceModel, ChanceTerms> = {
    cohen: cross,
    scott: (rows, columns) => {
      const pooled = rows.map((share, index) => (share + columns[index]) / 2);
      cross(pooled, pooled);
      return shared((index) => (byRow[index] + byColumn[index]) / 2);
    },
    gwet: (rows, columns) =>
      shared((index) => 1 - (totalWeight / (k * (k - 1))) * (1 - (rows[index] + columns[index]) / 2)),
    bp: () => shared(() => 1 - totalWeight / k ** 2),
    percent: () => shared(() => 1),
  };
  return terms[model];
}

type Disagreements = (shares: Float64Array, gradient: Float64Array) => [observed: number, expected: number];

function disagreements(model: ChanceModel, weights: WeightMatrix): Disagreements {
  const k = weights.length;
  const distances = flatten(weights);
  for (let cell = 0; cell < distances.length; cell++) distances[cell] = 1 - distances[cell];
  const terms = chanceTerms(model, distances, k);
  const rows = new Float64Array(k);
  const columns = new Float64Array(k);
  return (shares, gradient) => {
    let observed = 0;
    columns.fill(0);
    for (let i = 0, cell = 0; i < k; i++) {
      let rowShare = 0;
      for (let j = 0; j < k; j++, cell++) {
        rowShare += shares[cell];
        columns[j] += shares[cell];
        observed += shares[cell] * distances[cell];
      }
      rows[i] = rowShare;
    }
    const [byRow, byColumn] = terms(rows, columns);
    const expected = (dot(rows, byRow) + dot(columns, byColumn)) / 2;
    const ratio = observed / expected;
    for (let i = 0, cell = 0; i < k; i++) {
      for (let j = 0; j < k; j++, cell++) {
        gradient[cell] = (ratio * (byRow[i] + byColumn[j]) - distances[cell] - observed) / expected;
      }
    }
    return [observed, expected];
  };
}

export function tableStatistic(model: ChanceModel, weights: WeightMatrix): Statistic {
  const evaluate = disagreements(model, weights);
  return (shares, gradient = new Float64Array(shares.length)) => {
    const [observed, expected] = evaluate(shares, gradient);
    return 1 - observed / expected;
  };
}

/**
 * The estimate with its delta-method standard error (for kappa, that of Fleiss, Cohen and Everitt 1969).
 * Undefined when the table is empty or chance alone gives full agreement.
 */
export function tableCoefficient(
  model: ChanceModel,
  table: Table,
  weights: WeightMatrix,
): TableEstimate | undefined {
  const shares = flatten(table);
  const n = sum(shares);
  for (let cell = 0; cell < shares.length; cell++) shares[cell] /= n;
  const influence = new Float64Array(shares.length);
  const [observed, expected] = disagreements(model, weights)(shares, influence);
  if (!(expected > 0)) return undefined;
  let variance = 0;
  for (let cell = 0; cell < shares.length; cell++) variance += shares[cell] * influence[cell] ** 2;
  return {
    value: withoutNoise(1 - observed / expected),
    se: withoutNoise(Math.sqrt(variance)) / Math.sqrt(n),
    po: 1 - observed,
    pe: 1 - expected,
    influence,
  };
}

/** Rounding leaves about 1e-16 where the algebra gives exactly 0, as when one rater is constant. */
export function withoutNoise(value: number): number {
  return Math.abs(value) < 1e-14 ? 0 : value;
}

/** The lowest value the coefficient can take under the named weight schemes. */
export function lowestValue(model: ChanceModel, weights: WeightMatrix): number {
  if (model === 'percent') return 0;
  if (model === 'cohen' || model === 'scott') return -1;
  return 1 - 1 / (1 - tableTotal(weights) / weights.length ** 2);
}

/** Krippendorff's alpha is Scott's pi (or Fleiss' kappa) with chance pairs drawn without replacement. */
export function alphaFromPi(pi: number, pairableRatings: number): number {
  return pi + (1 - pi) / pairableRatings;
}
