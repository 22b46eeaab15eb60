import { LIMITS } from '../../study/limits';
import { plural } from '../format';

const SAVE_AS = 'Save the ratings as .xlsx or CSV, and open that.';

/** What a file is, and how to get one that can be read. */
const UNSUPPORTED = {
  spss: ['an SPSS data file', 'In SPSS, choose File, Export, CSV Data, and open that.'],
  references: [
    'a list of references',
    'Export the screening decisions from your review tool as CSV, and open that.',
  ],
  statistics: ['a statistics program’s own file', SAVE_AS],
  pdf: ['a PDF', 'Copy the table from it and paste it here.'],
  image: ['a picture', 'Type its counts into the table, or open the spreadsheet that it was made from.'],
  markup: ['a web page or XML', SAVE_AS],
  document: ['a text document or slides', 'Copy the table from it and paste it here.'],
  numbers: ['an Apple Numbers file', 'In Numbers, choose File, Export To, Excel, and open that.'],
  binary: ['a binary file of an unknown kind', SAVE_AS],
};

export type UnsupportedKind = keyof typeof UNSUPPORTED;

export function unsupportedFile(name: string, kind: UnsupportedKind): string {
  const [what, advice] = UNSUPPORTED[kind];
  return `${name} is ${what}, which cannot be read here. ${advice}`;
}

export const emptyFile = (name: string): string => `${name} is empty.`;

export const damagedFile = (name: string, cause: string): string =>
  `${name} is damaged, or saved in a way that cannot be read here (${cause}). ${SAVE_AS}`;

export const protectedFile = (name: string): string =>
  `${name} is protected by a password. Save a copy without the password, and open that.`;

export const nothingInZip = (name: string): string =>
  `${name} is a zip with no CSV, JSON, Parquet or workbook file in it. ${SAVE_AS}`;

export const proseFile = (name: string): string =>
  `${name} reads as sentences, not as a table of ratings. Give each item a row, and each rater a column.`;

export const uncalculatedFormulas = (name: string, sheet: string, cell: string): string =>
  `${name} has formulas with no stored values, from cell ${cell} of sheet ${sheet} on, so those cells read as empty. ` +
  'Open it in Excel or LibreOffice and save it, which stores the values.';

export const overBytes = (name: string): string =>
  `${name} is over the limit of ${LIMITS.fileBytes / 1e6} MB.`;

export const overUnpackedBytes = (name: string): string =>
  `${name} unpacks to more than the limit of ${LIMITS.unpackedBytes / 1e6} MB.`;

export const overRows = (name: string): string =>
  `${name} is over the limit of ${plural(LIMITS.rows, 'row')}.`;

export const overColumns = (name: string): string =>
  `${name} is over the limit of ${plural(LIMITS.columns, 'column')}.`;

export const strayCell = (name: string, cell: string, limit: number, unit: 'column' | 'cell'): string =>
  `Cell ${cell} takes a sheet of ${name} over the limit of ${plural(limit, unit)}. ` +
  'Clear any stray cells, or save the sheet as CSV.';

export const brokenQuote = (name: string, line: number): string =>
  `A quotation mark on line ${line} of ${name} opens a cell and does not close it, so the rows after it ` +
  'cannot be told apart. Correct that line, or read quotation marks as ordinary text.';

export const unknownEncoding = (name: string): string =>
  `${name} does not say how its letters are stored. Check that they look right.`;

export const invalidJson = (name: string, cause: string, line?: number): string =>
  `${line === undefined ? name : `Line ${line} of ${name}`} is not valid JSON: ${cause}.`;

export const jsonWithoutRecords = (name: string): string =>
  `${name} is JSON, but holds no list of records. Export the ratings as CSV, and open that.`;

export const alreadyOpen = (name: string): string =>
  `${name} has the same content as a file that is open already. Open the other rater’s file.`;

export const readingFailed = (cause: string): string => `The ratings could not be read. ${cause}`;
