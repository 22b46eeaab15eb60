import { InputError } from '../study/limits';
import { rowsWhere } from './parse/column';
import { Ask, type Context } from './context';
import type { Frame } from './frame';
import { findHeader, type Header } from './header';
import { cellsOf, type Sheet } from './parse/sheet';
import { RowJudge } from './rowJudge';
import { namesTotal } from './vocabulary';
import { counted, listed } from './wording';

/** Notes and totals are looked for this near the end, and notes under the header too. */
const EDGE_ROWS = 25;
/** A key to the codes, printed under each rater's name: "1=include 0=exclude" or "Yes/No". */
const CODE_KEY = /\w ?=.+\w ?=|^\w+( ?\/ ?\w+)+$/;

function isNote(sheet: Sheet, judge: RowJudge, row: number): boolean {
  const cells = cellsOf(sheet, row);
  const first = cells.findIndex(Boolean);
  if (cells.every((cell) => /^(:?[-=]{3,}:?)?$/.test(cell) || cell.startsWith('{"ImportId"'))) return true;
  const isKey = (cell: string, at: number): boolean => CODE_KEY.test(cell) && judge.fit(cell, at) < 0;
  if (cells.filter(isKey).length > 1) return true;
  if (sheet.filled[row] > 1 || sheet.columns.length === 1) return false;
  // A label that comes once may stand alone too, but is seldom a sentence or on a line without separators.
  const isProse =
    /\S \S+ \S|[:#]/.test(cells[first]) || sheet.widths[row] === 1 || sheet.filled[row - 1] === 0;
  return isProse && judge.fit(cells[first], first) < (sheet.widths[row] === 1 ? 1 : 0);
}

/** The first row of the totals, notes or small tables under the data. */
function footerStart(sheet: Sheet, judge: RowJudge, from: number): number {
  const last = sheet.filled.findLastIndex(Boolean);
  let start = sheet.size;
  for (let row = last, seen = 0; row > from + 1 && seen < EDGE_ROWS; row--) {
    if (sheet.filled[row] === 0) {
      // The gap above a footer is part of it.
      if (start === row + 1 && start <= last) start = row;
      continue;
    }
    seen++;
    const cells = cellsOf(sheet, row);
    const first = cells.findIndex(Boolean);
    const hasStrayNumber = cells.some((cell, at) => /^[\d.,%]+$/.test(cell) && judge.fit(cell, at) < 0);
    const isOdd = hasStrayNumber || (!judge.isData(row) && cells.some((cell, at) => judge.fit(cell, at) < 0));
    // "Total" alone marks a summary; "Total hip replacement" and "Cohen 2019" are items.
    const isSummary =
      namesTotal(cells[first]) &&
      judge.fit(cells[first], first) < 1 &&
      (isOdd || !/[\s\d]/.test(cells[first]));
    if (isSummary || (isOdd && sheet.filled[row - 1] === 0)) start = row;
    else if (!isOdd && sheet.filled[row] > 1) break;
  }
  return start;
}

/** The usual number of cells in a row, which is more than the header's when R has written row names. */
function alignHeader(sheet: Sheet, header: Header, rows: Uint32Array): { cells: string[]; width: number } {
  const widths = Array.from(rows.subarray(0, 200), (row) => sheet.widths[row]).sort((a, b) => a - b);
  const usual = widths[Math.floor(widths.length / 2)];
  const own = header.row < 0 ? 0 : sheet.widths[header.row];
  const firsts = new Set(Array.from(rows.subarray(0, 200), (row) => sheet.columns[0].at(row)));
  const lacksCorner =
    widths[0] === own + 1 &&
    header.cells[0] !== '' &&
    firsts.size === widths.length &&
    sheet.columns[own].at(rows[0]) !== '';
  if (lacksCorner) return { cells: ['', ...header.cells.slice(0, -1)], width: own + 1 };
  return {
    cells: header.cells,
    width:
      header.row < 0
        ? Math.max(usual, widths[0] < usual ? widths[widths.length - 1] : 0)
        : Math.max(own, usual),
  };
}

function withoutLongRows(
  sheet: Sheet,
  rows: Uint32Array,
  width: number,
  { options, reading }: Context,
): Uint32Array {
  if (sheet.columns.length <= width || options.ragged === 'keep') return rows;
  const isLong = (row: number): boolean =>
    sheet.widths[row] > width && cellsOf(sheet, row).slice(width).some(Boolean);
  const long = rows.filter(isLong);
  if (long.length === 0) return rows;
  if (options.ragged === 'drop') {
    reading.clauses.push(`${counted(long.length, 'row')} with too many cells left out`);
    return rows.filter((row) => !isLong(row));
  }
  const others = long.length > 1 ? ` So do ${counted(long.length - 1, 'other line')}.` : '';
  throw new Ask(
    `Line ${sheet.lineOf(long[0])} of ${sheet.name} has ${sheet.widths[long[0]]} cells where the others have ${width}, ` +
      `so its ratings may be in the wrong columns.${others} Correct the file, or:`,
    [
      { label: 'Leave such rows out', change: { ragged: 'drop' } },
      { label: 'Ignore the extra cells', change: { ragged: 'keep' } },
    ],
  );
}

function findShortRows(sheet: Sheet, rows: Uint32Array, width: number): Frame['shortRows'] {
  const short = Array.from(
    rowsWhere(rows.length, (at) => sheet.widths[rows[at]] < width && sheet.filled[rows[at]] > 0),
  );
  if (short.length === 0) return undefined;
  // People who type a file leave off the last separators; programs write them all, and pasting trims the last line.
  const writesBlanks = rows.some(
    (row) => sheet.widths[row] >= width && sheet.filled[row] > 0 && sheet.columns[width - 1].at(row) === '',
  );
  const unusual = short[0] < rows.length - 1 && (writesBlanks || short.length === 1);
  return {
    rows: short,
    widths: short.map((at) => sheet.widths[rows[at]]),
    firstLine: sheet.lineOf(rows[short[0]]),
    unusual,
  };
}

/** The rows of a sheet that hold data: not titles, blank rows, notes, totals or the header printed again. */
export function frameOfSheet(sheet: Sheet, context: Context): Frame {
  const { options, reading } = context;
  if (!sheet.filled.some(Boolean)) throw new InputError(`${sheet.name} is empty.`);
  const judge = new RowJudge(sheet);
  const header = findHeader(sheet, judge, options.headerRow);
  if (!sheet.hasHeader) reading.headerRow ??= header.row + 1;
  const from = header.firstDataRow;
  const to = sheet.hasHeader ? sheet.size : footerStart(sheet, judge, from);

  const printed = header.row < 0 ? [] : cellsOf(sheet, header.row);
  const telling = printed.findIndex((cell, column) => judge.fit(cell, column) < 0);
  const telltale =
    sheet.columns.find((column, at) => column.isCoded && printed[at]) ?? sheet.columns[telling];
  const telltaleName = printed[sheet.columns.indexOf(telltale)];
  const isHeader = (row: number): boolean =>
    telling >= 0 &&
    telltale.at(row) === telltaleName &&
    cellsOf(sheet, row).every((cell, at) => cell === printed[at]);
  // Where no column names the items, a row of empty cells is an item that nobody rated.
  const keepsBlanks = !judge.hasIds;
  const skipped: number[] = [];
  let rows = rowsWhere(to, (row) => {
    if (row < from) return false;
    if (sheet.filled[row] === 0) return keepsBlanks && sheet.widths[row] >= sheet.columns.length;
    const mayBeNote =
      !sheet.hasHeader &&
      (row < from + 3 || (sheet.filled[row] === 1 && (sheet.size < 50_000 || row > to - EDGE_ROWS)));
    const isUnits = row === from && !sheet.hasHeader && judge.isUnits(row);
    if (!isHeader(row) && !isUnits && !(mayBeNote && isNote(sheet, judge, row))) return true;
    skipped.push(row);
    return false;
  });
  if (!rows.some((row) => sheet.filled[row] > 0))
    throw new InputError(`${sheet.name} has no rows of ratings.`);

  for (let row = to; row < sheet.size; row++) if (sheet.filled[row] > 0) skipped.push(row);
  const titles = sheet.filled.subarray(0, header.row < 0 ? from : header.row).filter(Boolean).length;
  if (titles > 0)
    reading.details.push(`${counted(titles, 'line')} above the table in ${sheet.name} skipped.`);
  if (skipped.length > 0) {
    const lines = listed(skipped.map((row, at) => (at < 5 ? String(sheet.lineOf(row)) : '')));
    reading.clauses.push(
      `${skipped.length > 1 ? 'lines' : 'line'} ${lines} skipped as notes, totals or headings`,
    );
  }

  const { cells, width } = alignHeader(
    sheet,
    header,
    rows.subarray(0, 400).filter((row) => sheet.filled[row] > 0 || row === rows[0]),
  );
  rows = withoutLongRows(sheet, rows, width, context);
  return {
    name: sheet.name,
    headers: cells.slice(0, width),
    columns: sheet.columns.slice(0, width).map((column) => column.select(rows)),
    size: rows.length,
    shortRows: findShortRows(sheet, rows, width),
  };
}
