import { Column } from '../parse/column';
import type { Context } from '../context';
import { columnName, type Frame } from '../frame';
import { profileOf } from '../profile';
import { rowSets } from '../rowSets';
import { quoted } from '../wording';

/** Merged cells are made by hand, in the first columns. */
const MOST_ROWS = 50_000;
const FIRST_COLUMNS = 3;

/** Merged cells name a study on its first row only, above a row for each rater or domain. */
export function filledDown(frame: Frame, { reading }: Context): Frame {
  if (frame.size > MOST_ROWS) return frame;
  for (const [at, column] of frame.columns.slice(0, FIRST_COLUMNS).entries()) {
    const { filledShare, filled, varied } = profileOf(column);
    if (column.at(0) === '' || filledShare > 0.6 || filled < 3 || !varied) continue;
    let last = '';
    const cells = Array.from({ length: frame.size }, (_, row) => (last = column.at(row) || last));
    const whole = {
      ...frame,
      columns: frame.columns.with(at, Column.ofDictionary(Column.of(cells).dictionary())),
    };
    const listsParts = (other: Column, position: number): boolean =>
      profileOf(other).filledShare > 0.95 &&
      profileOf(other).labels.size <= Math.min(frame.size / 3, 4 / filledShare) &&
      rowSets(whole, [at, position]).size === frame.size;
    if (!frame.columns.some(listsParts)) continue;
    reading.clauses.push(`blanks under ${quoted(columnName(frame, at))} filled from above`);
    return whole;
  }
  return frame;
}
