// hucre reads all three formats. Each function first clears away what it would trip over or leave out.
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { parseCellRef, readOds, readXls, readXlsx, type Workbook } from 'hucre';
import { InputError, LIMITS } from '../../study/limits';
import { protectedFile, strayCell } from '../../text/messages/files';
import type { RawFile } from './source';

/** The reader fills in every cell up to the farthest one, and takes no more than this. */
const MOST_CELLS = 20e6;
const CELL = /<(?:\w+:)?c [^>]*?\br="([A-Z]+\d+)"/g;
/** Formatting often runs far past the data. A cell without an address is placed by counting, so it stays. */
const EMPTY_CELL = /<(?:\w+:)?c r="[^>]*(?:\/>|><\/(?:\w+:)?c>)/g;
const NOT_NEEDED = /^xl\/(media|drawings|charts|pivot\w+|externalLinks|embeddings)\//;
/** The reader insists on these, which some programs leave out. */
const PACKAGE_PARTS = {
  '[Content_Types].xml': strToU8('<Types/>'),
  '_rels/.rels': strToU8(
    '<Relationships><Relationship Id="book" Type="/officeDocument" Target="xl/workbook.xml"/></Relationships>',
  ),
};

function checkExtent(name: string, sheet: string): void {
  let [rows, columns] = [0, 0];
  for (const [, cell] of sheet.matchAll(CELL)) {
    const { row, col } = parseCellRef(cell);
    rows = Math.max(rows, row + 1);
    columns = Math.max(columns, col + 1);
    if (columns > LIMITS.columns) throw new InputError(strayCell(name, cell, LIMITS.columns, 'column'));
    if (rows * columns > MOST_CELLS) throw new InputError(strayCell(name, cell, MOST_CELLS, 'cell'));
  }
}

export function xlsxBook({ name, bytes }: RawFile): Promise<Workbook> {
  const parts = unzipSync(bytes, { filter: (entry) => !NOT_NEEDED.test(entry.name) });
  for (const [path, part] of Object.entries(parts)) {
    if (path === 'xl/_rels/workbook.xml.rels') {
      // Chart and dialog sheets then read as sheets with no cells.
      parts[path] = strToU8(strFromU8(part).replace(/\/(chart|dialog|xl\w*Macro)sheet"/g, '/worksheet"'));
    } else if (/^xl\/worksheets\/[^/]+$/.test(path)) {
      const sheet = strFromU8(part).replace(EMPTY_CELL, '');
      checkExtent(name, sheet);
      parts[path] = strToU8(sheet);
    }
  }
  return readXlsx(zipSync({ ...PACKAGE_PARTS, ...parts }, { level: 0 }));
}

const ROW_GROUP = /<\/?table:table-(?:header-rows|row-group|rows)\b[^>]*>/g;
const CELL_STYLE = /(<table:table-cell\b[^>]*?) table:style-name="[^"]*"/g;
const HIDDEN_STYLE =
  /<style:style style:name="([^"]*)"[^>]*>\s*<style:table-properties [^>]*display="false"/g;

export async function odsBook({ name, bytes }: RawFile): Promise<Workbook> {
  const parts = unzipSync(bytes, { filter: (entry) => /^mimetype$|\.xml$/.test(entry.name) });
  const textOf = (path: string): string => strFromU8(parts[path] ?? new Uint8Array());
  if (textOf('META-INF/manifest.xml').includes('encryption-data')) throw new InputError(protectedFile(name));
  // The reader skips rows inside a group, and counts a formatted empty cell as data.
  const content = textOf('content.xml').replace(ROW_GROUP, '').replace(CELL_STYLE, '$1');
  const book = await readOds(zipSync({ ...parts, 'content.xml': strToU8(content) }, { level: 0 }));
  const hiddenStyles = Array.from(content.matchAll(HIDDEN_STYLE), ([, style]) => `style-name="${style}"`);
  content.match(/<table:table [^>]*>/g)?.forEach((tag, at) => {
    if (hiddenStyles.some((style) => tag.includes(style))) book.sheets[at].hidden = true;
  });
  return book;
}

/** The name of the stream that holds an encrypted .xlsx ([MS-OFFCRYPTO] 2.3.4.4). */
const ENCRYPTED_XLSX = 'EncryptedPackage'.split('').join('\0');

export async function xlsBook({ name, bytes }: RawFile): Promise<Workbook> {
  const raw = strFromU8(bytes, true);
  const start = raw.indexOf('\x09\x08\x10\0\0\x06\x05\0');
  // A password record ([MS-XLS] 2.4.117) comes straight after the 20 bytes that begin the workbook.
  if (raw.includes(ENCRYPTED_XLSX) || (start >= 0 && raw.startsWith('\x2f\0', start + 20)))
    throw new InputError(protectedFile(name));
  const book = await readXls(bytes);
  for (const sheet of book.sheets) {
    // A sheet's record (2.4.28) ends in its state, its type and its name, in one or two bytes a letter.
    const length = String.fromCharCode(sheet.name.length);
    const wide = strFromU8(new Uint8Array(Uint16Array.from(sheet.name, (c) => c.charCodeAt(0)).buffer), true);
    const at = Math.max(raw.indexOf(`\0${length}\0${sheet.name}`), raw.indexOf(`\0${length}\x01${wide}`));
    sheet.hidden = raw[at - 9] === '\x85' && raw[at - 1] !== '\0';
  }
  return book;
}
