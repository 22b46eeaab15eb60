import { median, range, sum } from 'd3-array';
import type { Names, Role, TablePlace } from '../../study/reading';
import type { Notice, RowsLeftOut } from '../../study/readingOutcome';
import { rowsWhere, type Column } from '../parse/column';
import type { ParsedFile } from '../parse/parseFile';
import { cellsOf, sheetOfRows, type Sheet } from '../parse/sheet';
import { SAMPLE, SHARE, SIZE } from '../thresholds';
import { cached } from './cells';
import { findHeader, headerCells } from './header';
import { everyRow } from './partition';
import { RowFit } from './rowFit';
import { namesTotal } from './words';

/** A header and its rows of data. */
export interface Table {
  place: Required<TablePlace>;
  fileName: string;
  /** Absent for a file that has no sheets of its own. */
  sheetName?: string;
  headers: string[];
  columns: Column[];
  size: number;
  lineOf: (row: number) => number;
  /** The lines of the sheet that are not in the table. */
  skipped: { why: RowsLeftOut['why']; lines: number[] }[];
  /** Rows with more or fewer cells than the others, and how many the first of them has. */
  ragged?: { rows: number[]; cells: number };
  /** Finding the data took a choice. */
  doubtful?: boolean;
  /** The roles that a tool's export is known to have. */
  known?: (Role | undefined)[];
  /** What a tool's headers say of their columns. */
  names?: (Names | undefined)[];
  /** The categories, where the export or table of counts lists them itself. */
  categories?: string[];
  notices?: Notice[];
}

const RULE = /^(:?[-=]{3,}:?)?$/;
/** Qualtrics writes the questions under the header, and then their IDs. */
const QUALTRICS_HEADING = /^(Start Date$|\{"ImportId")/;
const fitOf = cached((sheet: Sheet) => new RowFit(sheet));

/** A line of units or a key to the codes under the header, or a ruled line. */
function isHeading(sheet: Sheet, row: number): boolean {
  if (QUALTRICS_HEADING.test(sheet.columns[0].at(row))) return true;
  const fits = fitOf(sheet).fits(row);
  // Two raters may agree on a label that never comes again.
  const isAgreement = new Set(cellsOf(sheet, row)).size === 1;
  const isOdd = !isAgreement && !fits.includes(1) && fits.filter((fit) => fit < 0).length > 1;
  return isOdd || cellsOf(sheet, row).every((cell) => RULE.test(cell));
}

/** The number of rows down to the last of the data. Totals, notes and small tables may follow. */
function findLastRow(sheet: Sheet, from: number): number {
  const fit = fitOf(sheet);
  let last = sheet.filled.findLastIndex(Boolean) + 1;
  for (let row = last - 1; row > Math.max(from + 1, last - SAMPLE.edgeRows); row--) {
    if (sheet.filled[row] === 0) continue;
    const [cells, fits] = [cellsOf(sheet, row), fit.fits(row)];
    const first = cells.findIndex(Boolean);
    const isOdd = sum(fits) < 0 || (sum(fits) === 0 && Math.min(...fits) < 0);
    const isAlone = sheet.filled[row] === 1 && sheet.columns.length > 1;
    const isNote =
      isAlone && fits[first] < 1 && (sheet.widths[row] === 1 || /\S \S+ \S|[:#]/.test(cells[first]));
    const isTotal =
      (namesTotal(cells[first]) && fits[first] < 1) || (fit.lacksId(row) && /\d/.test(cells[first]));
    if (isNote || isTotal || (isOdd && sheet.filled[row - 1] === 0)) last = row;
    else if (!isOdd && !isAlone && !namesTotal(cells[first])) break;
  }
  while (last > from && sheet.filled[last - 1] === 0 && sheet.columns.length > 1) last--;
  return last;
}

/** Where the data begin when there is no header: below any titles. */
function findFirstRow(sheet: Sheet): number {
  const isTitle = (row: number): boolean =>
    sheet.filled[row] === 0 ||
    (new Set(cellsOf(sheet, row).filter(Boolean)).size === 1 &&
      sum(fitOf(sheet).fits(row)) <= 0 &&
      /\s/.test(cellsOf(sheet, row).join('')));
  const first = range(Math.min(sheet.size, SAMPLE.edgeRows)).find((row) => !isTitle(row)) ?? 0;
  return sheet.filled.subarray(0, first).some(Boolean) ? first : 0;
}

function dataRows(sheet: Sheet, headerRow: number, from: number, to: number): [Uint32Array, number[]] {
  const printed = headerRow > 0 ? cellsOf(sheet, headerRow - 1) : [];
  const fits = headerRow > 0 ? fitOf(sheet).fits(headerRow - 1) : [];
  const telling = Array.from(fits.keys()).filter((at) => fits[at] < 0);
  const telltale = telling.find((at) => sheet.columns[at].isCoded) ?? telling.at(0);
  const column = telltale === undefined ? undefined : sheet.columns[telltale];
  const coded = column?.isCoded ? column.dictionary() : undefined;
  const code = coded?.values.indexOf(printed[telltale ?? 0]);
  const isHeaderAgain = (row: number): boolean =>
    (coded ? coded.codes[row] === code : column !== undefined && column.at(row) === printed[telltale ?? 0]) &&
    cellsOf(sheet, row).every((cell, at) => cell === printed[at]);
  // Where no column names the items, a row of empty cells is an item that nobody rated.
  const keepsBlanks =
    sheet.columns.length === 1 || !sheet.columns.some((_, at) => fitOf(sheet).isIdColumn(at));
  // A title merged across the table would otherwise be a label on which all the raters agree.
  const titles = new Set(
    sheet.merges?.flatMap(([top, left, bottom, right]) =>
      right > left &&
      sheet.filled[top] === right - left + 1 &&
      fitOf(sheet)
        .fits(top)
        .some((fit) => fit < 0)
        ? range(top, bottom + 1)
        : [],
    ),
  );
  const headings: number[] = [];
  let gaps = 0;
  const rows = rowsWhere(to, (row) => {
    if (row < from) return false;
    if (sheet.filled[row] === 0) return keepsBlanks && sheet.widths[row] >= sheet.columns.length;
    const followsHeader = headerRow > 0 && !sheet.hasHeader && row === from + headings.length;
    // A second table may start under a gap or a title, with a header of its own.
    const followsGap =
      row > from &&
      sheet.filled[row - 1] <= 1 &&
      sheet.filled[row] > 1 &&
      !sheet.hasHeader &&
      gaps++ < SAMPLE.cells;
    const mayBeHeading = followsHeader || followsGap;
    if (!titles.has(row) && !isHeaderAgain(row) && !(mayBeHeading && isHeading(sheet, row))) return true;
    headings.push(row);
    return false;
  });
  return [rows, headings];
}

/** People who type a file leave off the last separators, so short rows are odd only where they are rare. */
function findRagged(sheet: Sheet, rows: Uint32Array, width: number): Table['ragged'] {
  const [long, short]: number[][] = [[], []];
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at];
    if (sheet.widths[row] === width || sheet.filled[row] === 0) continue;
    if (sheet.widths[row] > width && cellsOf(sheet, row).slice(width).some(Boolean)) long.push(at);
    // Pasting trims the last line.
    if (sheet.widths[row] < width && (at < rows.length - 1 || at < width)) short.push(at);
  }
  const odd = long.length > 0 ? long : short.length === 1 ? short : [];
  return odd.length > 0 ? { rows: odd, cells: sheet.widths[rows[odd[0]]] } : undefined;
}

function cutOut(file: ParsedFile, sheet: Sheet, place: TablePlace): Table {
  const found = sheet.hasHeader ? { headerRow: 1, headerRows: 1 as const } : findHeader(sheet, fitOf(sheet));
  const headerRow = Math.min(place.headerRow ?? found.headerRow, sheet.size);
  const headerRows = place.headerRows ?? (headerRow === found.headerRow ? found.headerRows : 1);
  const from = headerRow || (place.headerRow === 0 ? 0 : findFirstRow(sheet));
  const lastRow = Math.min(
    sheet.size,
    place.lastRow ?? (sheet.hasHeader ? sheet.size : findLastRow(sheet, from)),
  );
  const [rows, headings] = dataRows(sheet, headerRow, from, lastRow);

  let headers = headerCells(sheet, { headerRow, headerRows });
  const widths = Array.from(rows.subarray(0, SAMPLE.cells), (row) => sheet.widths[row]);
  const own = headerRow > 0 ? sheet.widths[headerRow - 1] : 0;
  // R writes no heading over its row names.
  const lacksCorner =
    own > 0 && widths.every((one) => one === own + 1) && sheet.columns[own]?.at(rows[0] ?? 0);
  if (lacksCorner) headers = ['', ...headers];
  const width = Math.max(
    own,
    Math.ceil(median(widths) ?? 0),
    own || widths.length > SIZE.enoughRows ? 0 : Math.max(...widths),
  );

  const linesIn = (start: number, end: number): number[] =>
    range(start, end)
      .filter((row) => sheet.filled[row] > 0)
      .map(sheet.lineOf);
  const below = range(lastRow, sheet.size).filter((row) => sheet.filled[row] > 0);
  const cutsRatings = below.some((row) => sheet.filled[row] > SHARE.half * width);
  return {
    place: { file: place.file, sheet: place.sheet, headerRow, headerRows, lastRow },
    fileName: file.name,
    sheetName: sheet.name === file.name ? undefined : sheet.name,
    headers: headers.slice(0, width),
    columns: sheet.columns.slice(0, width).map((column) => column.select(rows)),
    size: rows.length,
    lineOf: (row) => sheet.lineOf(rows[row]),
    skipped: [
      { why: 'aboveHeader', lines: linesIn(0, headerRow > 0 ? headerRow - headerRows : from) },
      { why: 'heading', lines: headings.map(sheet.lineOf) },
      { why: 'belowData', lines: below.map(sheet.lineOf) },
    ],
    ragged: findRagged(sheet, rows, width),
    doubtful: cutsRatings || headings.length > 0 || ('doubtful' in found && found.doubtful),
  };
}

/** One line with repeats in it is a list of ratings, and no header. */
function upright(sheet: Sheet): Sheet {
  const row = sheet.filled.findIndex(Boolean);
  const cells = row >= 0 && row === sheet.filled.findLastIndex(Boolean) ? cellsOf(sheet, row) : [];
  const isList = cells.length > 2 && new Set(cells).size < cells.length;
  return isList
    ? sheetOfRows(
        sheet.name,
        cells.map((cell) => [cell]),
      )
    : sheet;
}

const tablesOfSheet = cached((_sheet: Sheet) => new Map<string, Table>());

/** The same place gives the same table, so that what is known of its columns is worked out once. */
export function tableAt(files: ParsedFile[], place: TablePlace): Table {
  const file = files[place.file];
  const sheet = file.sheets[place.sheet];
  const tables = tablesOfSheet(sheet);
  const key = String([place.file, place.headerRow, place.headerRows, place.lastRow]);
  if (!tables.has(key)) tables.set(key, cutOut(file, upright(sheet), place));
  return tables.get(key) as Table;
}

/** Columns laid out afresh from a tool's export or a table of counts, each with its role if that is known. */
export function tableOfColumns(
  source: Pick<Table, 'place' | 'fileName'> & Partial<Table>,
  columns: [header: string, cells: Column, role?: Role][],
): Table {
  return {
    lineOf: (row) => row + 1,
    skipped: [],
    ...source,
    headers: columns.map(([header]) => header),
    columns: columns.map(([, cells]) => cells),
    known: columns.map(([, , role]) => role),
    size: columns[0][1].size,
  };
}

export function tableOfRows(
  { place, fileName, sheetName }: Pick<Table, 'place' | 'fileName' | 'sheetName'>,
  roles: [header: string, role?: Role][],
  rows: string[][],
): Table {
  const { columns } = sheetOfRows(fileName, [roles.map(([header]) => header), ...rows]);
  const body = everyRow(rows.length + 1).subarray(1);
  return tableOfColumns(
    { place, fileName, sheetName },
    roles.map(([header, role], at) => [header, columns[at].select(body), role]),
  );
}

export function keepRows(table: Table, rows: Uint32Array): Table {
  if (rows.length === table.size) return table;
  return {
    ...table,
    columns: table.columns.map((column) => column.select(rows)),
    size: rows.length,
    lineOf: (row) => table.lineOf(rows[row]),
    ragged: undefined,
  };
}
