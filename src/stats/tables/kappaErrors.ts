import type { Table } from '../ratings';
import { dot, margins } from '../sums';
import { withoutNoise } from '../rounding';
import type { WeightMatrix } from '../weights';

export interface KappaErrors {
  /** Under independent raters: for testing kappa = 0 only (Fleiss, Cohen and Everitt 1969). */
  nullSe: number;
  /** Cohen's (1960, 1968) approximation, which McHugh (2012) teaches. It treats chance agreement as fixed. */
  simpleSe: number;
}

/** The two other standard errors in common use. Kappa must be defined for the table. */
export function kappaErrors(table: Table, weights: WeightMatrix): KappaErrors {
  const { rows, columns, total } = margins(table);
  const distances = weights.map((row) => row.map((weight) => 1 - weight));
  const byRow = distances.map((row) => dot(row, columns) / total);
  const byColumn = columns.map(
    (_, j) => rows.reduce((term, row, i) => term + row * distances[i][j], 0) / total,
  );
  const expected = dot(rows, byRow) / total;
  const observed = table.reduce((term, row, i) => term + dot(row, distances[i]), 0) / total;
  let nullVariance = 0;
  let simpleVariance = 0;
  table.forEach((row, i) =>
    row.forEach((count, j) => {
      const residual = withoutNoise(byRow[i] + byColumn[j] - distances[i][j] - expected);
      nullVariance += (rows[i] / total) * (columns[j] / total) * residual ** 2;
      simpleVariance += (count / total) * withoutNoise(distances[i][j] - observed) ** 2;
    }),
  );
  return {
    nullSe: Math.sqrt(nullVariance / total) / expected,
    simpleSe: Math.sqrt(simpleVariance / total) / expected,
  };
}
