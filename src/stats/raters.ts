// Who rated how much, and with whom.
import { sizeOf } from './patterns';
import type { Ratings } from './ratings';

export interface ActiveRaters {
  /** Those who rated anything, in rising order. */
  raters: number[];
  /** By rater: their position in that list, and the number of items that they rated. */
  positionOf: Uint16Array;
  items: Float64Array;
}

export function activeRaters({ start, rater, count }: Ratings): ActiveRaters {
  let last = 0;
  for (const one of rater) last = Math.max(last, one);
  const items = new Float64Array(last + 1);
  for (let row = 0; row < count.length; row++) {
    for (let at = start[row]; at < start[row + 1]; at++) items[rater[at]] += count[row];
  }
  const raters = Array.from(items.keys()).filter((one) => items[one] > 0);
  const positionOf = new Uint16Array(items.length);
  raters.forEach((one, position) => (positionOf[one] = position));
  return { raters, positionOf, items };
}

/** Up to `most` of those who rated the most items, in rising order. */
export function busiestRaters({ raters, items }: ActiveRaters, most: number): number[] {
  return raters
    .toSorted((a, b) => items[b] - items[a])
    .slice(0, most)
    .sort((a, b) => a - b);
}

/** Roughly the steps in one pass over every pair of raters. */
export function everyPairCost(ratings: Ratings, raters: number, codes: number): number {
  const visits = ratings.count.reduce((total, _, row) => total + sizeOf(ratings, row) ** 2, 0);
  return visits + raters ** 2 * Math.max(50, codes ** 2 / 10);
}

export interface Overlap {
  pair: [number, number];
  items: number;
}

/** The pair who share the most items, among pairs that hold one of `candidates`. Ties go to the earlier raters. */
export function bestOverlap(ratings: Ratings, raters: number, candidates: readonly number[]): Overlap {
  const { start, rater, count } = ratings;
  const shared: (Float64Array | undefined)[] = Array.from({ length: raters });
  for (const candidate of candidates) shared[candidate] = new Float64Array(raters);
  for (let row = 0; row < count.length; row++) {
    for (let i = start[row]; i < start[row + 1]; i++) {
      const withOthers = shared[rater[i]];
      for (let j = start[row]; withOthers && j < start[row + 1]; j++) withOthers[rater[j]] += count[row];
    }
  }
  let best: Overlap | undefined;
  for (const one of candidates) {
    for (const [other, items] of shared[one]?.entries() ?? []) {
      if (other === one || (best && items <= best.items)) continue;
      best = { pair: one < other ? [one, other] : [other, one], items };
    }
  }
  return best ?? { pair: [0, 1], items: 0 };
}
