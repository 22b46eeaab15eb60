// Two raters' k×k table, with cell shares p and distances d = 1 − w. The observed disagreement is Σ p·d. Chance gives
// cell (x, y) the mean of a term for its row and one for its column, and the expected disagreement is their mean
// over the items. For kappa, the standard error that follows is that of Fleiss, Cohen and Everitt (1969).
import type { Chance } from '../coefficients/coefficient';
import { metricOfWeights } from '../metric';
import { codeOf, pairTable, type Ratings, type Table } from '../ratings';
import type { Statistic } from '../statistic';
import { dot, flatten, sum } from '../sums';
import { kappaErrors } from '../tables/kappaErrors';
import type { WeightMatrix } from '../weights';
import { fitDisagreement, withoutReplacement, type DisagreementCells, type Fit } from './fit';

type MarginTerms = (rows: Float64Array, columns: Float64Array) => [Float64Array, Float64Array];

/** The distance from each rating of one rater to a random rating of the other. */
function ownMarginTerms(distances: Float64Array, k: number): MarginTerms {
  const [byRow, byColumn] = [new Float64Array(k), new Float64Array(k)];
  return (rows, columns) => {
    byRow.fill(0);
    byColumn.fill(0);
    for (let x = 0, cell = 0; x < k; x++) {
      for (let y = 0; y < k; y++, cell++) {
        byRow[x] += distances[cell] * columns[y];
        byColumn[y] += distances[cell] * rows[x];
      }
    }
    return [byRow, byColumn];
  };
}

function expectedFrom(termsOf: MarginTerms, k: number): Statistic {
  const [rows, columns] = [new Float64Array(k), new Float64Array(k)];
  return (shares, gradient) => {
    rows.fill(0);
    columns.fill(0);
    for (let x = 0, cell = 0; x < k; x++) {
      for (let y = 0; y < k; y++, cell++) {
        rows[x] += shares[cell];
        columns[y] += shares[cell];
      }
    }
    const [byRow, byColumn] = termsOf(rows, columns);
    const expected = (dot(rows, byRow) + dot(columns, byColumn)) / 2;
    for (let x = 0, cell = 0; gradient && x < k; x++) {
      for (let y = 0; y < k; y++, cell++) gradient[cell] = byRow[x] + byColumn[y] - 2 * expected;
    }
    return expected;
  };
}

export function tableCells(chance: Chance, table: Table, weights: WeightMatrix): DisagreementCells {
  const k = weights.length;
  const distances = flatten(weights).map((weight) => 1 - weight);
  const pooledTerms = chance.from === 'pooled' && chance.terms(metricOfWeights(weights));
  const termsOf: MarginTerms = pooledTerms
    ? (rows, columns) => {
        const terms = pooledTerms(rows.map((share, x) => (share + columns[x]) / 2));
        return [terms, terms];
      }
    : ownMarginTerms(distances, k);
  return {
    counts: flatten(table),
    cellOfRow: new Int32Array(0),
    // A table is always solved in full.
    cost: 0,
    observed(shares, gradient) {
      const observed = dot(shares, distances);
      for (let cell = 0; gradient && cell < gradient.length; cell++)
        gradient[cell] = distances[cell] - observed;
      return observed;
    },
    expected: expectedFrom(termsOf, k),
  };
}

/** Undefined when the table is empty, or chance alone gives full agreement. */
export function fitTable(chance: Chance, table: Table, weights: WeightMatrix): Fit | undefined {
  const fit = fitDisagreement(tableCells(chance, table, weights));
  if (!fit) return undefined;
  if (chance.from !== 'pooled') return { ...fit, simpleSe: () => kappaErrors(table, weights).simpleSe };
  return chance.perRating ? withoutReplacement(fit, 2 * sum(fit.counts)) : fit;
}

type Pair = readonly [number, number];

/** The cell of two raters' table that each row of the ratings falls in. */
export function tableCellOfRow(ratings: Ratings, [first, second]: Pair, k: number): Int32Array {
  return Int32Array.from(ratings.count, (items, row) => {
    const [x, y] = [codeOf(ratings, row, first), codeOf(ratings, row, second)];
    return x < 0 || y < 0 || items === 0 ? -1 : x * k + y;
  });
}

export function fitPair(
  chance: Chance,
  ratings: Ratings,
  pair: Pair,
  weights: WeightMatrix,
): Fit | undefined {
  const fit = fitTable(chance, pairTable(ratings, weights.length, ...pair), weights);
  return fit && { ...fit, cellOfRow: tableCellOfRow(ratings, pair, weights.length) };
}
