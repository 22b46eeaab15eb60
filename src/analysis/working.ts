import { squareOf } from '../stats/ratings';
import { pairEstimate } from './pairCoefficient';
import type { PairData } from './pairHeadline';
import { totalsOf, type Totals } from './totals';

/** One cell's part in observed and chance agreement. */
export interface Term {
  weight: number;
  count: number;
  expected: number;
}

export interface Working extends Totals {
  expected: number[][];
  /** The cells that earn any credit. */
  terms: Term[];
  po: number;
  pe: number;
  kappa: number | null;
  se: number | null;
}

export function workingOf(data: PairData): Working {
  const totals = totalsOf(data.table);
  const expected = squareOf(data.table.length, (i, j) => (totals.rows[i] * totals.columns[j]) / totals.total);
  const terms = data.weighting.matrix
    .flatMap((row, i) =>
      row.map((weight, j) => ({ weight, count: data.table[i][j], expected: expected[i][j] })),
    )
    .filter(({ weight }) => weight > 0);
  const { value, se, po = 1, pe = 1 } = pairEstimate('cohen', data);
  return { ...totals, expected, terms, po, pe, kappa: value, se };
}

/** Null where chance agreement is total. */
export function kappaFromAgreement(po: number, pe: number): number | null {
  return pe < 1 ? (po - pe) / (1 - pe) : null;
}
