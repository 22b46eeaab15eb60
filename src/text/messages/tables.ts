import { quoted, whole } from '../format';

/** A row or column of a pasted table: its label, or else its position from 0. */
export type Line = string | number;

const lineName = (line: Line): string => (typeof line === 'number' ? String(line + 1) : quoted(line));
const cellName = (row: Line, column: Line): string => `row ${lineName(row)}, column ${lineName(column)}`;

export const notACount = (text: string, row: Line, column: Line): string =>
  `This looks like a table of counts, but ${quoted(text)} in ${cellName(row, column)} is not a whole number from 0 up. Correct that cell.`;

export interface WrongTotal {
  row: Line;
  column: Line;
  stated: number;
  sum: number;
}

/** Two wrong totals cross at the count that may be the mistyped one, so both are named. */
export function totalsDoNotAdd(wrong: WrongTotal[]): string {
  const faults = wrong
    .slice(0, 2)
    .map(
      ({ row, column, stated, sum }) =>
        `${cellName(row, column)} says ${whole(stated)} where the counts add up to ${whole(sum)}`,
    );
  return `This table’s totals do not match its counts: ${faults.join('; ')}. Correct the table, or give it without its totals.`;
}
