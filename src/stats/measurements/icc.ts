import type { Limits } from '../intervals/profileLimits';
import { fQuantile, fUpperTail } from '../quantiles';
import type { MeanSquares } from './meanSquares';

/** Shrout and Fleiss' (1979) cases: 1 one-way, 2 two-way absolute agreement, 3 two-way consistency. */
export type IccCase = 1 | 2 | 3;

export interface Icc {
  value: number;
  /** The lower one is −Infinity where the mean of k ratings has no lower bound. */
  limits: Limits;
  /** Of ICC = 0. Absent when there is no error variance to divide by. */
  test?: { f: number; df1: number; df2: number; p: number };
}

/** Satterthwaite's degrees of freedom for case 2, whose denominator mixes the raters' and the error mean square. */
function mixedDf({ n, k, columns, error }: MeanSquares, icc: number): number {
  const byRaters = k * icc * columns;
  const byError = (n * (1 + (k - 1) * icc) - k * icc) * error;
  return ((k - 1) * (n - 1) * (byRaters + byError) ** 2) / ((n - 1) * byRaters ** 2 + byError ** 2);
}

/** An intraclass correlation of one rating, or of the mean of all k, with its F limits. */
export function icc(
  squares: MeanSquares,
  form: IccCase,
  ofMean: boolean,
  confidence: number,
): Icc | undefined {
  const { n, k, rows } = squares;
  const noise = form === 1 ? squares.within : squares.error;
  const bias = form === 2 ? (squares.columns - squares.error) / n : 0;
  // Every limit is the estimate's own formula with the items' mean square scaled by a quantile of F.
  const at = (between: number, single = !ofMean): number => {
    const total = single ? between + (k - 1) * noise + k * bias : between + bias;
    return total > 0 ? (between - noise) / total : -Infinity;
  };
  const value = at(rows);
  if (!Number.isFinite(value)) return undefined;
  const df1 = n - 1;
  const df2 = form === 1 ? n * (k - 1) : (n - 1) * (k - 1);
  const df = form === 2 ? mixedDf(squares, at(rows, true)) : df2;
  const tail = (1 + confidence) / 2;
  const limits: Limits =
    rows > 0 && df > 1e-2
      ? [at(rows / fQuantile(tail, df1, df)), at(rows * fQuantile(tail, df, df1))]
      : [value, value];
  const f = rows / noise;
  return { value, limits, test: noise > 0 ? { f, df1, df2, p: fUpperTail(f, df1, df2) } : undefined };
}
