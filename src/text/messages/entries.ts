import { listOf, quoted, whole, wordFor } from '../format';

/** Why what was typed into a field cannot be used. */
export const PROBLEMS = {
  notCount: 'This is not a number',
  negativeCount: 'A count cannot be negative',
  brokenCount: 'A count must be a whole number',
  fullStop: 'Write the count without a full stop',
  strayComma: 'A comma in a count must be followed by three digits',
  tooManyItems: 'The limit is 10¹² items in a table',
  notNumber: 'Enter a number',
  notWhole: 'Enter a whole number',
  unclearComma: 'Use a full stop for decimals, and no comma for thousands',
  below: (least: number): string => `The least is ${least}`,
  above: (most: number): string => `The most is ${most}`,
  noName: 'Enter a name',
  nameTaken: 'That name is taken',
  equalScores: 'The scores must differ',
};

export const PASTE_NOT_LOADED =
  'The part of the page that reads a paste could not be loaded. Please try again.';

export const cellProblem = (problem: string, text: string, cell: string): string =>
  `${problem}: ${quoted(text)} at ${cell}.`;

export function skippedLevels(labels: string[]): { question: string; action: string } {
  return {
    question: `Did the scale also offer ${listOf(labels.map(quoted))}? A level that nobody used still counts as a step.`,
    action: `Add ${wordFor(labels.length, 'this level', 'these levels')}`,
  };
}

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
