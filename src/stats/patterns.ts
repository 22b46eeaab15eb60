import type { Ratings } from './ratings';
import { dot } from './sums';
import type { Metric } from './metric';

/** Rating patterns without the raters' names. */
export type Patterns = Pick<Ratings, 'start' | 'code' | 'count'>;

export const NO_PATTERNS: Patterns = {
  start: new Uint32Array(1),
  code: new Uint32Array(0),
  count: new Float64Array(0),
};

export const sizeOf = ({ start }: Patterns, row: number): number => start[row + 1] - start[row];

/** The number of items with at least so many ratings. */
export function itemsWith(patterns: Patterns, ratings: number): number {
  let items = 0;
  for (let row = 0; row < patterns.count.length; row++) {
    if (sizeOf(patterns, row) >= ratings) items += patterns.count[row];
  }
  return items;
}

/** How many items have each number of ratings, items with none aside. */
export function itemsBySize(patterns: Patterns): Map<number, number> {
  const items = new Map<number, number>();
  patterns.count.forEach((count, row) => {
    const size = sizeOf(patterns, row);
    if (count > 0 && size > 0) items.set(size, (items.get(size) ?? 0) + count);
  });
  return items;
}

/** The number of ratings in each category. */
export function codeTotals({ start, code, count }: Patterns, codes: number): Float64Array {
  const totals = new Float64Array(codes);
  for (let row = 0; row < count.length; row++) {
    for (let at = start[row]; at < start[row + 1]; at++) totals[code[at]] += count[row];
  }
  return totals;
}

/** Adds rows after the existing ones. */
export function appendPatterns(patterns: Patterns, rows: readonly ArrayLike<number>[]): Patterns {
  const first = patterns.count.length;
  const start = new Uint32Array(first + rows.length + 1);
  start.set(patterns.start);
  rows.forEach((row, index) => (start[first + index + 1] = start[first + index] + row.length));
  const code = new Uint32Array(start[first + rows.length]);
  code.set(patterns.code);
  rows.forEach((row, index) => code.set(row, start[first + index]));
  const count = new Float64Array(first + rows.length);
  count.set(patterns.count);
  return { start, code, count };
}

/** Up to this many ratings an item, visiting every pair is quicker than counting the codes first. */
const FEW_RATINGS = 16;

/** Each row's mean distance between two of its ratings; 0 for a row with fewer than two. */
export function rowDisagreements({ start, code, count }: Patterns, metric: Metric): Float64Array {
  return count.map((_, row) => {
    const [from, to] = [start[row], start[row + 1]];
    const size = to - from;
    let total = 0;
    if (size > FEW_RATINGS) {
      const tally = new Map<number, number>();
      for (let at = from; at < to; at++) tally.set(code[at], (tally.get(code[at]) ?? 0) + 1);
      const amounts = Float64Array.from(tally.values());
      total = dot(amounts, metric.sums(amounts, [...tally.keys()]));
    } else {
      for (let i = from; i < to; i++) {
        for (let j = i + 1; j < to; j++) total += 2 * metric.between(code[i], code[j]);
      }
    }
    return size < 2 ? 0 : total / (size * (size - 1));
  });
}

/**
 * The chance that another rating of the same item agrees with one in this category: Σ m(m − 1)/Σ m(n − 1) over items
 * with m of their n ratings in it. For two raters that is 2a/(2a + b + c) (Cicchetti and Feinstein 1990).
 */
export function specificAgreement({ start, code, count }: Patterns, category: number): number | null {
  let [agreeing, possible] = [0, 0];
  for (let row = 0; row < count.length; row++) {
    let uses = 0;
    for (let at = start[row]; at < start[row + 1]; at++) if (code[at] === category) uses++;
    agreeing += count[row] * uses * (uses - 1);
    possible += count[row] * uses * (start[row + 1] - start[row] - 1);
  }
  return possible > 0 ? agreeing / possible : null;
}
