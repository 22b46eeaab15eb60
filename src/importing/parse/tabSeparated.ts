import Papa from 'papaparse';
import { cellText } from './json';

function typedCellText(cell: unknown): string {
  if (cell instanceof Date)
    return Number.isNaN(cell.getTime()) ? '' : cell.toISOString().replace('T00:00:00.000Z', '');
  // Excel keeps 15 digits; the rest is noise from formulas, which would split one label in two.
  if (typeof cell === 'number') return String(Number.isInteger(cell) ? cell : Number(cell.toPrecision(15)));
  if (typeof cell === 'boolean') return cell ? 'TRUE' : 'FALSE';
  // Without line breaks, a row's line number is its number in the spreadsheet.
  return cellText(cell).replace(/[\r\n]+/g, ' ');
}

/** Rows of numbers, dates and text, as tab-separated text. */
export function tabSeparated(rows: (unknown[] | undefined)[]): string {
  const cells = Array.from(rows, (row = []) => Array.from(row, typedCellText));
  return Papa.unparse(cells, { delimiter: '\t', newline: '\n' });
}
