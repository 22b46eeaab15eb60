import { codeOf } from '../stats/ratings';
import type { Pair } from '../study/settings';
import type { Study } from '../study/study';
import { select } from './fitter';
import type { Part } from './part';
import type { Selection } from './selection';

export interface DisagreementQuery {
  study: Study;
  part: Part;
  /** Only the items in one cell of one pair's table. */
  cell?: { pair: Pair; row: number; column: number };
}

/**
 * How far apart a row's ratings lie: the range of measurements, or the share of pairs that differ. For a model, only
 * its own pairs count.
 */
function disputeOf(
  { ratings, variable, between, subject = -1 }: Selection,
  row: number,
  tally: Uint32Array,
): number {
  const { measurements } = variable;
  const codes = ratings.code.subarray(ratings.start[row], ratings.start[row + 1]);
  if (codes.length < 2) return 0;
  let [agreeing, lowest, highest] = [0, Infinity, -Infinity];
  for (const one of codes) {
    agreeing += tally[one]++;
    lowest = Math.min(lowest, measurements?.[one] ?? 0);
    highest = Math.max(highest, measurements?.[one] ?? 0);
  }
  const withModel = between === 'model' && tally[codeOf(ratings, row, subject)] - 1;
  for (const one of codes) tally[one] = 0;
  if (measurements) return highest - lowest;
  if (withModel !== false) return 1 - withModel / (codes.length - 1);
  return 1 - (2 * agreeing) / (codes.length * (codes.length - 1));
}

/** The positions of the items on which the part's raters differ: the most disputed first, then in the file's order. */
export function disagreementsOf({ study, part, cell }: DisagreementQuery): Uint32Array {
  const selection = select(study, part);
  const { ratings, measurements, sets, categories } = selection.variable;
  const { rowOfItem = new Uint32Array() } = study.variables[part.variable];
  const tally = new Uint32Array((measurements ?? sets ?? categories).length);
  const dispute = ratings.count.map((items, row) => {
    if (items === 0) return 0;
    if (cell)
      return Number(
        codeOf(ratings, row, cell.pair[0]) === cell.row && codeOf(ratings, row, cell.pair[1]) === cell.column,
      );
    const compared = selection.rowOf[row];
    return compared < 0 || selection.ratings.count[compared] === 0
      ? 0
      : disputeOf(selection, compared, tally);
  });
  return rowOfItem
    .map((_, item) => item)
    .filter((item) => dispute[rowOfItem[item]] > 0)
    .sort((a, b) => dispute[rowOfItem[b]] - dispute[rowOfItem[a]] || a - b);
}
