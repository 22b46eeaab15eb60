import type { Ratings } from '../ratings';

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
  for (const one of candidates.toSorted((a, b) => a - b)) {
    for (const [other, items] of shared[one]?.entries() ?? []) {
      if (other === one || (best && items <= best.items)) continue;
      best = { pair: one < other ? [one, other] : [other, one], items };
    }
  }
  return best ?? { pair: [0, 1], items: 0 };
}
