// The delta method: a statistic's influence is its centred gradient u, and its variance is Σ n·u²/n².
import type { Ratings } from '../ratings';
import { withoutNoise } from '../rounding';
import { chanceCorrected, type Disagreement, type Statistic } from '../statistic';
import { dot, sum } from '../sums';

/** The items, sorted into the cells of a table or into rating patterns. */
export interface Cells {
  counts: Float64Array;
  /** The cell of each row of the ratings, or −1 for a row that plays no part. */
  cellOfRow: Int32Array;
  /** Roughly the steps that the statistic takes on them. */
  cost: number;
}

export type DisagreementCells = Cells & Disagreement;

/** Past this cost a call, hundreds of calls of a statistic take too long, and its tangent plane stands in for it. */
export const MOST_COST = 300_000;

/** For the solver, dependent items count as `deflation` times fewer, and `critical` takes the place of z. */
export interface Allowance {
  deflation: number;
  critical: number;
}

/** A coefficient on one set of ratings, with all that intervals and comparisons need. */
export interface Fit extends Cells {
  value: number;
  /** Null when there is a single item. */
  se: number | null;
  po?: number;
  pe?: number;
  statistic: Statistic;
  /** The derivative of the statistic along each cell's share. Its mean over the items is 0. */
  influence: Float64Array;
  /** The statistic is nearly linear, so the solver need not look for a second peak. */
  hasOnePeak?: boolean;
  /** Turns a value of `statistic` into one of the coefficient, where they differ. */
  finish?: (value: number) => number;
  /** Student's t for a confidence, where that and not the normal goes with `se`. */
  criticalT?: (confidence: number) => number;
  /** Cohen's approximation to `se`, which only his kappa of one table has. */
  simpleSe?: () => number;
  /** The bootstrap limits, where the cells can be resampled. */
  resample?: (confidence: number, onProgress?: (fraction: number) => void) => [number, number];
  /** Of measurements, whose patterns do not repeat: the mean number that an item has. */
  ratingsPerItem?: number;
  /** For a mean over pairs of raters: how many it is of, out of how many. With `summed`, their tables were added. */
  pairs?: { used: number; all: number; summed?: boolean };
  /** Present when `se` allows for clusters. The design effect is null when the items all have one influence. */
  clusters?: {
    count: number;
    designEffect: number | null;
    rows?: Ratings;
    allowance: (confidence: number) => Allowance;
  };
}

export function sharesOf(counts: Float64Array): Float64Array {
  const [total, shares] = [sum(counts), new Float64Array(counts.length)];
  for (let cell = 0; cell < counts.length; cell++) shares[cell] = counts[cell] / total;
  return shares;
}

/** √(Σ count·term²/n), the spread over the items of terms that average 0. */
export function spreadOf(terms: Float64Array, counts: Float64Array): number {
  const squares = terms.reduce((total, term, cell) => total + counts[cell] * term ** 2, 0);
  return withoutNoise(Math.sqrt(squares / sum(counts)));
}

/** Undefined without items, and where the statistic is. */
export function fitStatistic({ counts, cellOfRow, cost }: Cells, statistic: Statistic): Fit | undefined {
  const items = sum(counts);
  if (items === 0) return undefined;
  const shares = sharesOf(counts);
  const gradient = new Float64Array(counts.length);
  const value = withoutNoise(statistic(shares, gradient));
  if (!Number.isFinite(value)) return undefined;
  const mean = dot(shares, gradient);
  const influence = gradient.map((slope) => slope - mean);
  const se = spreadOf(influence, counts) / Math.sqrt(items);
  return { value, se, counts, cellOfRow, cost, statistic, influence };
}

export function fitDisagreement(cells: DisagreementCells): Fit | undefined {
  const fit = fitStatistic(cells, chanceCorrected(cells, cells.counts.length));
  const shares = sharesOf(cells.counts);
  return fit && { ...fit, po: 1 - cells.observed(shares), pe: 1 - cells.expected(shares) };
}

/** The fit with its chance pairs drawn from so many ratings without replacement: π + (1 − π)/N. */
export function withoutReplacement(fit: Fit, ratings: number): Fit {
  const finish = (pi: number): number => pi + (1 - pi) / ratings;
  return { ...fit, value: finish(fit.value), finish };
}
