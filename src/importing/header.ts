import { labelKey, numberIn } from '../study/labels';
import { matchWordScale } from '../study/wordScales';
import { ratingKey } from './cells';
import { sampleRows } from './profile';
import { cellsOf, type Sheet } from './reading/sheet';
import { namesId, namesItem, namesRater, namesRating, namesTitle } from './vocabulary';

const TOP_ROWS = 40;

export function soundsLikeHeader(cell: string): boolean {
  const tests = [namesRater, namesId, namesItem, namesTitle, namesRating];
  return cell.length < 60 && !matchWordScale([labelKey(cell)]) && tests.some((test) => test(cell));
}

const shareOf = <T>(values: T[], test: (value: T) => boolean): number =>
  values.filter(test).length / (values.length || 1);

/** Judges rows by how their cells compare with the rest of the sheet. */
export class RowJudge {
  private readonly sample: string[][];
  private readonly columns: { numbers: boolean; words: boolean; digits: boolean; repeats: boolean }[];
  /** For each short text, the distinct rows that it comes in and how often each of them comes. */
  private readonly rowsWith = new Map<string, Map<number, number>>();

  constructor(private readonly sheet: Sheet) {
    const most = Math.max(2 * TOP_ROWS, Math.min(600, Math.floor(20_000 / sheet.columns.length)));
    const rows = new Set([...sampleRows(Math.min(sheet.size, TOP_ROWS)), ...sampleRows(sheet.size, most)]);
    this.sample = [...rows].filter((row) => sheet.filled[row] > 0).map((row) => cellsOf(sheet, row));
    const texts = this.sample.map((cells) => cells.map((cell) => cell.slice(0, 200)).join('\t'));
    this.sample.forEach((cells, at) => {
      const kind = texts.indexOf(texts[at]);
      for (const key of new Set(cells.map(comparable))) {
        const kinds = this.rowsWith.get(key) ?? new Map<number, number>();
        this.rowsWith.set(key, kinds.set(kind, (kinds.get(kind) ?? 0) + 1));
      }
    });
    const body = this.sample.slice(Math.min(TOP_ROWS, Math.ceil(this.sample.length / 5)));
    this.columns = sheet.columns.map((_, column) => {
      const cells = body
        .map((row) => row[column])
        .filter((cell) => cell.length > 40 || ratingKey(cell) !== '');
      const numeric = shareOf(cells, (cell) => numberIn(cell) !== undefined);
      return {
        numbers: numeric > 0.8,
        words: numeric < 0.15 && cells.length > 9,
        digits: cells.length > 4 && shareOf(cells, (cell) => /\d/.test(cell)) > 0.9,
        repeats: new Set(cells).size <= 0.7 * cells.length,
      };
    });
  }

  /** Some column has a value of its own in most rows. */
  get hasIds(): boolean {
    return this.columns.some((column) => !column.repeats) && this.sample.length > 12;
  }

  /** Whether a cell is like the others in its column (1), unlike them (−1), or tells nothing (0). */
  fit(cell: string, column: number): number {
    const { numbers, words, digits, repeats } = this.columns[column];
    if (cell.length <= 40 && ratingKey(cell) === '') return 0;
    if (numbers) return numberIn(cell) !== undefined ? 1 : this.recurs(cell) ? 0 : -1;
    if ((digits && !/\d/.test(cell)) || (words && repeats && numberIn(cell) !== undefined)) return -1;
    if (this.recurs(cell) || (repeats && matchWordScale([labelKey(cell)]) && cell.length > 1)) return 1;
    return repeats || soundsLikeHeader(cell) ? -1 : 0;
  }

  isData(row: number): boolean {
    const cells = cellsOf(this.sheet, row);
    const fits = cells.map((cell, column) => this.fit(cell, column));
    // Raters may be called 1, 2 and 3, but the column of IDs beside them then gives the header away.
    const heads = (cell: string, column: number): boolean => {
      const { repeats, digits } = this.columns[column];
      if (repeats || !digits) return false;
      return cell === ''
        ? column === 0 && isCounting(cells.slice(1))
        : fits[column] < 0 && (soundsLikeHeader(cell) || isCounting(cells.slice(1)));
    };
    const numbersItems =
      cells.length > 4 &&
      isCounting(cells.slice(1)) &&
      (cells[0] === '' || soundsLikeHeader(cells[0])) &&
      !/\d/.test(cells[0]);
    if (numbersItems || cells.some(heads)) return false;
    const balance = fits.reduce((sum, fit) => sum + fit, 0);
    return (
      balance > 0 ||
      (balance === 0 && fits.includes(1) && !cells.some((cell, at) => fits[at] < 0 && soundsLikeHeader(cell)))
    );
  }

  /** A header that is printed again further down does not count as recurring. */
  private recurs(cell: string): boolean {
    const kinds = this.rowsWith.get(comparable(cell));
    if (!kinds) return false;
    const [[kind, count]] = kinds;
    const isAgreement = this.sample[kind].filter((other) => other === cell).length > 1;
    return kinds.size > 1 || (count > 1 && (isAgreement || count > this.sample.length / 8));
  }
}

/** Single letters keep their case, so that the header "A, B" differs from the ratings a and b. */
function comparable(cell: string): string {
  return cell.length === 1 ? cell : cell.slice(0, 200).toLowerCase();
}

function isCounting(cells: string[]): boolean {
  return cells.length > 1 && cells.every((cell, at) => cell !== '' && Number(cell) === Number(cells[0]) + at);
}

export interface Header {
  cells: string[];
  /** The header's last row, or −1 when there is none. */
  row: number;
  firstDataRow: number;
}

/** Merged cells leave blanks after the name that they span. */
function joinRows(upper: string[], lower: string[]): string[] {
  let spanning = '';
  return lower.map((cell, column) => {
    spanning = upper[column] || spanning;
    return cell ? `${spanning} ${cell}`.trim() : upper[column];
  });
}

/** Two rows are one header when the lower repeats its names under two or more names in the upper. */
function spans(upper: string[], lower: string[]): boolean {
  const names = lower.filter((cell) => /[\p{L}\d]/u.test(cell));
  const firstRepeat = lower.findIndex((cell, at) => cell !== '' && lower.indexOf(cell) < at);
  return (
    new Set(names).size > 1 &&
    new Set(names).size < names.length &&
    upper.filter(Boolean).length > 1 &&
    upper.slice(1, firstRepeat + 1).some(Boolean)
  );
}

function headerAt(sheet: Sheet, row: number): Header {
  if (row < 0) return { cells: sheet.columns.map(() => ''), row, firstDataRow: 0 };
  const cells = cellsOf(sheet, row);
  const upper = row > 0 ? cellsOf(sheet, row - 1) : [];
  return { cells: spans(upper, cells) ? joinRows(upper, cells) : cells, row, firstDataRow: row + 1 };
}

/** Finds the header below any titles, or finds that there is none. `chosen` counts from 1. */
export function findHeader(sheet: Sheet, judge: RowJudge, chosen?: number): Header {
  if (sheet.hasHeader) return headerAt(sheet, 0);
  if (chosen !== undefined) return headerAt(sheet, Math.min(chosen, sheet.size) - 1);
  const rows = sampleRows(Math.min(sheet.size, TOP_ROWS)).filter((row) => sheet.filled[row] > 0);
  const fills = sampleRows(sheet.size, 200)
    .map((row) => sheet.filled[row])
    .filter(Boolean)
    .sort((a, b) => a - b);
  const usual = fills[Math.floor(0.75 * fills.length)] ?? 0;
  const isPreamble = (row: number): boolean =>
    /^#\s*\S|:$|^sep=/.test(sheet.columns[0].at(row)) && sheet.filled[row] <= 2;
  const score = (row: number): number => {
    const cells = cellsOf(sheet, row);
    const standsApart = sheet.filled[row + 1] === 0 ? 0.25 : 0;
    return sheet.filled[row] + Math.min(2, cells.filter(soundsLikeHeader).length) * 0.4 - standsApart;
  };

  let best = -1;
  for (const row of rows) {
    if (isPreamble(row)) continue;
    const corner = Number(sheet.columns[0].at(row) === '' && sheet.columns.length === 2);
    const isWide = sheet.filled[row] + corner >= Math.min(usual, Math.max(2, usual / 2));
    if (judge.isData(row)) {
      // A line of the preamble, such as a year or a key to the codes, can look like data.
      const endsPreamble = rows.some(
        (next) =>
          next > row &&
          next < row + 12 &&
          sheet.filled[next] > sheet.filled[row] &&
          !judge.isData(next) &&
          cellsOf(sheet, next).filter(soundsLikeHeader).length > 1,
      );
      if ((isWide || best >= 0) && !endsPreamble) break;
    } else if (isWide) {
      const isLowerRow = best === row - 1 && best >= 0 && spans(cellsOf(sheet, best), cellsOf(sheet, row));
      if (best < 0 || isLowerRow || score(row) > score(best)) best = row;
    }
  }
  if (best >= 0) return headerAt(sheet, best);
  // With no header, rows above the first full one are titles unless they hold a rating.
  const first = rows.find((row) => !isPreamble(row) && judge.isData(row)) ?? rows[0];
  return { ...headerAt(sheet, -1), firstDataRow: first === rows[0] ? 0 : first };
}
