// Distances between sets of labels. With J = |A ∩ B|/|A ∪ B|, Jaccard's is 1 − J. MASI (Passonneau 2006) is 1 − J·m,
// where m is 1 for equal sets, 2/3 when one holds the other, and 1/3 when they only overlap.
import type { Metric } from './metric';
import { sum } from './sums';

export type SetDistance = 'masi' | 'jaccard';

/** `sets` holds each code's labels. */
export function setMetric(sets: readonly (readonly number[])[], distance: SetDistance): Metric {
  const sizes = Uint16Array.from(sets, ({ length }) => length);
  const similarity = (shared: number, first: number, second: number): number => {
    if (shared === first && shared === second) return 1;
    const nesting = shared === first || shared === second ? 2 / 3 : 1 / 3;
    return (shared / (first + second - shared)) * (distance === 'masi' ? nesting : 1);
  };
  const between = (x: number, y: number): number =>
    1 - similarity(sets[x].filter((label) => sets[y].includes(label)).length, sizes[x], sizes[y]);

  // Most pairs of sets share nothing and lie 1 apart, so only the sets that share a label are visited.
  const setsWith: number[][] = [];
  sets.forEach((labels, x) => labels.forEach((label) => (setsWith[label] ??= []).push(x)));
  const empty = Array.from(sizes.keys()).filter((x) => sizes[x] === 0);
  const sumsOverAll = (amounts: Float64Array): Float64Array => {
    const alike = amounts.slice();
    const shared = new Uint16Array(sets.length);
    const met = new Uint32Array(sets.length);
    for (let x = 0; x < sets.length; x++) {
      let found = 0;
      for (const label of sets[x]) {
        const others = setsWith[label];
        for (let at = 0; others[at] < x; at++) if (shared[others[at]]++ === 0) met[found++] = others[at];
      }
      for (const y of met.subarray(0, found)) {
        const credit = similarity(shared[y], sizes[x], sizes[y]);
        alike[x] += credit * amounts[y];
        alike[y] += credit * amounts[x];
        shared[y] = 0;
      }
    }
    for (const x of empty) alike[x] = sum(empty.map((y) => amounts[y]));
    const total = sum(amounts);
    return alike.map((credit) => total - credit);
  };

  return {
    size: sets.length,
    cost: setsWith.reduce((steps, { length }) => steps + length ** 2, 0),
    between,
    sums: (amounts, codes) =>
      codes
        ? amounts.map((_, x) =>
            amounts.reduce((all, amount, y) => all + amount * between(codes[x], codes[y]), 0),
          )
        : sumsOverAll(amounts),
  };
}
