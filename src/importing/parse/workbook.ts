import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import Papa from 'papaparse';
import readWorkbook from 'read-excel-file/universal';
import { InputError, LIMITS } from '../../study/limits';
import type { Input } from '../../study/reading';
import { plural } from '../../text/format';

export type Unpacked = Omit<Input, 'id'>;

/** The reader fills in every cell up to the farthest value, and more than this would exhaust the browser. */
const MOST_CELLS = 50e6;
const FILLED_CELL = /<(?:\w+:)?c [^>]*?\br="([A-Z]+)(\d+)"[^>]*(?<!\/)>(?!<\/)/g;
const RELATIONS = 'xl/_rels/workbook.xml.rels';

function checkExtent(name: string, sheet: string): void {
  let [rows, columns] = [0, 0];
  for (const [, letters, row] of sheet.matchAll(FILLED_CELL)) {
    let column = 0;
    for (let at = 0; at < letters.length; at++) column = 26 * column + letters.charCodeAt(at) - 64;
    rows = Math.max(rows, Number(row));
    columns = Math.max(columns, column);
    if (columns <= LIMITS.columns && rows * columns <= MOST_CELLS) continue;
    const limit = columns > LIMITS.columns ? plural(LIMITS.columns, 'column') : plural(MOST_CELLS, 'cell');
    throw new InputError(
      `Cell ${letters}${row} takes a sheet of ${name} over the limit of ${limit}. Clear any stray cells, or save the sheet as CSV.`,
    );
  }
}

/** The workbook's XML, checked for size, with its chart sheets made empty since the reader fails on them. */
function prepared(name: string, bytes: Uint8Array): Uint8Array<ArrayBuffer> {
  const parts = unzipSync(bytes, { filter: (entry) => /\.(xml|rels)$/.test(entry.name) });
  for (const [path, part] of Object.entries(parts)) {
    if (path.startsWith('xl/chartsheets/')) parts[path] = strToU8('<worksheet><sheetData/></worksheet>');
    else if (path === RELATIONS)
      parts[path] = strToU8(strFromU8(part).replaceAll('/chartsheet"', '/worksheet"'));
    else checkExtent(name, strFromU8(part));
  }
  return zipSync(parts, { level: 0 });
}

function cellText(cell: unknown): string {
  if (cell instanceof Date)
    return Number.isNaN(cell.getTime()) ? '' : cell.toISOString().replace('T00:00:00.000Z', '');
  // Excel keeps 15 digits; the rest is noise from formulas, which would split one label in two.
  if (typeof cell === 'number') return String(Number.isInteger(cell) ? cell : Number(cell.toPrecision(15)));
  if (typeof cell === 'boolean') return cell ? 'TRUE' : 'FALSE';
  return typeof cell === 'string' ? cell.replace(/[\r\n]+/g, ' ') : '';
}

/** Sheets leave as text, which crosses to the other worker without passing through the page. */
export async function sheetsOf(name: string, bytes: Uint8Array<ArrayBuffer>): Promise<Unpacked[]> {
  const sheets = (await readWorkbook(prepared(name, bytes).buffer)).filter(({ data }) => data.length > 0);
  if (sheets.length === 0) throw new InputError(`${name} is empty.`);
  return sheets.map(({ sheet, data }) => {
    const rows = data.map((row) => row.map(cellText));
    return {
      name,
      sheet,
      content: new Blob(['\uFEFF', Papa.unparse(rows, { delimiter: '\t', newline: '\n' })]),
    };
  });
}
