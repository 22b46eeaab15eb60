import { codeOf } from '../stats/ratings';
import type { Pair } from '../study/settings';
import type { Variable } from '../study/study';

export interface DisagreementQuery {
  variable: Variable;
  /** Only the items in one cell of one pair's table. */
  cell?: { pair: Pair; row: number; column: number };
}

/** How far apart a pattern's ratings lie: the range of measurements, or the share of pairs that differ. */
function disputeOf(
  { ratings: { start, code }, measurements }: Variable,
  row: number,
  tally: Uint32Array,
): number {
  const codes = code.subarray(start[row], start[row + 1]);
  if (codes.length < 2) return 0;
  let [agreeing, lowest, highest] = [0, Infinity, -Infinity];
  for (const one of codes) {
    agreeing += tally[one]++;
    lowest = Math.min(lowest, measurements?.[one] ?? 0);
    highest = Math.max(highest, measurements?.[one] ?? 0);
  }
  for (const one of codes) tally[one] = 0;
  return measurements ? highest - lowest : 1 - (2 * agreeing) / (codes.length * (codes.length - 1));
}

/** The positions of the items on which raters differ: the most disputed first, then in the file's order. */
export function disagreementsOf({ variable, cell }: DisagreementQuery): Uint32Array {
  const { ratings, rowOfItem = new Uint32Array(), measurements, categories } = variable;
  const tally = new Uint32Array(measurements?.length ?? categories.length);
  const dispute = ratings.count.map((_, row) =>
    cell
      ? Number(
          codeOf(ratings, row, cell.pair[0]) === cell.row &&
            codeOf(ratings, row, cell.pair[1]) === cell.column,
        )
      : disputeOf(variable, row, tally),
  );
  return rowOfItem
    .map((_, item) => item)
    .filter((item) => dispute[rowOfItem[item]] > 0)
    .sort((a, b) => dispute[rowOfItem[b]] - dispute[rowOfItem[a]] || a - b);
}
