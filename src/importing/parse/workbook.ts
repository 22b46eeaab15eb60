import { cellRef, type Sheet as BookSheet, type Workbook } from 'hucre';
import { InputError } from '../../study/limits';
import { emptyFile, uncalculatedFormulas } from '../../text/messages/files';
import type { UnpackedBook, UnpackedSheet } from './source';
import { tabSeparated } from './tabSeparated';

const isFilled = (cell: unknown): boolean => cell !== null && cell !== undefined && cell !== '';

/** Copies each merged cell's value over its range, as far as the sheet has data. */
function fillMerges({ rows, merges = [] }: BookSheet): UnpackedSheet['merges'] {
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  return merges.flatMap(({ startRow, startCol, endRow, endCol }) => {
    const value = rows[startRow]?.[startCol];
    if (!isFilled(value)) return [];
    const [lastRow, lastColumn] = [Math.min(endRow, rows.length - 1), Math.min(endCol, width - 1)];
    for (let row = startRow; row <= lastRow; row++) {
      for (let column = startCol; column <= lastColumn; column++) (rows[row] ??= [])[column] = value;
    }
    return [[startRow, startCol, lastRow, lastColumn] as const];
  });
}

/** Scripts that write workbooks cannot work out formulas, and leave them without a value. */
function formulaWarning(name: string, sheets: BookSheet[]): string | undefined {
  for (const sheet of sheets) {
    for (const [place, { formula, value }] of sheet.cells ?? []) {
      if (!formula || value !== null) continue;
      const [row, column] = place.split(',').map(Number);
      return uncalculatedFormulas(name, sheet.name, cellRef(row, column));
    }
  }
  return undefined;
}

export function unpackBook(name: string, book: Workbook): UnpackedBook {
  const warning = formulaWarning(name, book.sheets);
  const sheets = book.sheets
    .filter(({ rows }) => rows.some((row) => row.some(isFilled)))
    .map((sheet) => {
      const merges = fillMerges(sheet);
      const hidden = sheet.hidden === true || sheet.veryHidden === true;
      return { name: sheet.name, hidden, merges, text: tabSeparated(sheet.rows) };
    });
  if (sheets.length === 0) throw new InputError(warning ?? emptyFile(name));
  return { name, sheets, warning };
}
