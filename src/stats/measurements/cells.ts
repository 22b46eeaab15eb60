// The item × rater cells of a study: each holds the mean of that rater's repeated measurements of that item.
import type { Ratings } from '../ratings';

export interface Cells {
  /** The rows are those of the ratings. */
  start: Uint32Array;
  rater: Uint16Array;
  /** In multiples of `unit`, counted from the smallest measurement. */
  value: Float64Array;
  /** The items that each row stands for: 0 for a row with no measurement. */
  count: Float64Array;
  cluster?: Uint32Array;
  /** One more than the highest rater's number. */
  raterSlots: number;
  unit: number;
  /** For each cell, its number of measurements and their sum of squares about its mean. */
  repeats?: { size: Uint8Array; squares: Float64Array };
}

/** A power of two near `largest`. Dividing by it is exact, and keeps the squares of 1e200 and 1e−200 in range. */
export function unitFor(largest: number): number {
  return largest > 0 ? 2 ** Math.min(1023, Math.floor(Math.log2(largest))) : 1;
}

function averageRepeats(cells: Cells): Cells {
  const start = new Uint32Array(cells.start.length);
  const rater = new Uint16Array(cells.rater.length);
  const value = new Float64Array(rater.length);
  const repeats = { size: new Uint8Array(rater.length), squares: new Float64Array(rater.length) };
  let cell = -1;
  for (let row = 0; row < cells.count.length; row++) {
    for (let at = cells.start[row]; at < cells.start[row + 1]; at++) {
      if (at === cells.start[row] || cells.rater[at] !== rater[cell]) rater[++cell] = cells.rater[at];
      // Welford's (1962) running mean and sum of squares.
      const step = cells.value[at] - value[cell];
      value[cell] += step / ++repeats.size[cell];
      repeats.squares[cell] += step * (cells.value[at] - value[cell]);
    }
    start[row + 1] = cell + 1;
  }
  return { ...cells, start, rater, value, repeats };
}

export function cellsOf(ratings: Ratings, values: Float64Array): Cells {
  const { start, rater, code, cluster } = ratings;
  const count = ratings.count.map((items, row) => (start[row + 1] > start[row] ? items : 0));
  let [lowest, highest, raterSlots] = [Infinity, -Infinity, 0];
  for (let row = 0; row < count.length; row++) {
    if (count[row] === 0) continue;
    for (let at = start[row]; at < start[row + 1]; at++) {
      lowest = Math.min(lowest, values[code[at]]);
      highest = Math.max(highest, values[code[at]]);
      raterSlots = Math.max(raterSlots, rater[at] + 1);
    }
  }
  const unit = unitFor(Math.max(-lowest, highest));
  const value = new Float64Array(code.length);
  for (let at = 0; at < code.length; at++) value[at] = values[code[at]] / unit - lowest / unit;
  const cells = { start, rater, value, count, cluster, raterSlots, unit };
  return ratings.session ? averageRepeats(cells) : cells;
}
