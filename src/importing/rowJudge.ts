import { labelKey, numberIn } from '../study/labels';
import { matchWordScale } from '../study/wordScales';
import { ratingKey } from './cells';
import { sampleRows } from './profile';
import { cellsOf, type Sheet } from './parse/sheet';
import { namesId, namesItem, namesRater, namesRating, namesTitle } from './vocabulary';

/** The header is looked for this far down. */
export const TOP_ROWS = 40;
const LONGEST_LABEL = 40;

export function soundsLikeHeader(cell: string): boolean {
  const tests = [namesRater, namesId, namesItem, namesTitle, namesRating];
  return cell.length < 60 && !matchWordScale([labelKey(cell)]) && tests.some((test) => test(cell));
}

/** Single letters keep their case, so that the header "A, B" differs from the ratings a and b. */
const comparable = (cell: string): string => (cell.length === 1 ? cell : cell.slice(0, 200).toLowerCase());
const shapeOf = (cell: string): string => cell.replace(/\p{Lu}/gu, 'A').replace(/\d+/g, '9');
const isNumber = (cell: string): boolean => numberIn(cell) !== undefined;
const holdsSomething = (cell: string): boolean => cell.length > LONGEST_LABEL || ratingKey(cell) !== '';

function isCounting(cells: string[]): boolean {
  return cells.length > 1 && cells.every((cell, at) => cell !== '' && Number(cell) === Number(cells[0]) + at);
}

/** What most of a column's cells have in common. */
interface Habits {
  numbers: boolean;
  words: boolean;
  digits: boolean;
  repeats: boolean;
  /** Its label keys, if they are few enough to be a scale. */
  scale?: string[];
  /** The pattern of a column of many codes, such as A9 for F32. */
  shapes?: Set<string>;
}

function habitsOf(cells: string[]): Habits {
  const shareOf = (test: (cell: string) => boolean): number =>
    cells.filter(test).length / (cells.length || 1);
  const distinct = [...new Set(cells)];
  const numeric = shareOf(isNumber);
  const digits = cells.length > 4 && shareOf((cell) => /\d/.test(cell)) > 0.9;
  const keys = distinct.length < 20 ? [...new Set(distinct.map(labelKey))] : [];
  return {
    numbers: numeric > 0.8,
    words: numeric < 0.15 && cells.length > 9,
    digits,
    repeats: distinct.length <= 0.7 * cells.length,
    scale: keys.length > 0 && keys.length < 7 ? keys : undefined,
    shapes: digits && distinct.length > 10 ? new Set(distinct.slice(0, 50).map(shapeOf)) : undefined,
  };
}

/** Judges rows by how their cells compare with the rest of the sheet. */
export class RowJudge {
  private readonly sample: string[][];
  private readonly columns: Habits[];
  /** For each text, the distinct rows that it comes in and how often each of them comes. */
  private readonly rowsWith = new Map<string, Map<number, number>>();

  constructor(private readonly sheet: Sheet) {
    const most = Math.max(2 * TOP_ROWS, Math.min(600, Math.floor(20_000 / sheet.columns.length)));
    const rows = new Set([...sampleRows(Math.min(sheet.size, TOP_ROWS)), ...sampleRows(sheet.size, most)]);
    this.sample = [...rows].filter((row) => sheet.filled[row] > 0).map((row) => cellsOf(sheet, row));
    const firstWith = new Map<string, number>();
    this.sample.forEach((cells, at) => {
      const keys = cells.map(comparable);
      const kind = firstWith.get(keys.join('\t')) ?? at;
      firstWith.set(keys.join('\t'), kind);
      for (const key of new Set(keys)) {
        const kinds = this.rowsWith.get(key) ?? new Map<number, number>();
        this.rowsWith.set(key, kinds.set(kind, (kinds.get(kind) ?? 0) + 1));
      }
    });
    const body = this.sample.slice(Math.min(TOP_ROWS, Math.ceil(this.sample.length / 5)));
    this.columns = sheet.columns.map((_, column) =>
      habitsOf(body.map((row) => row[column]).filter(holdsSomething)),
    );
  }

  /** Some column has a value of its own in most rows. */
  get hasIds(): boolean {
    return (
      this.columns.length > 1 && this.sample.length > 12 && this.columns.some((column) => !column.repeats)
    );
  }

  /** Whether a cell is like the others in its column (1), unlike them (−1), or tells nothing (0). */
  fit(cell: string, column: number): number {
    const { numbers, words, digits, repeats, scale, shapes } = this.columns[column];
    if (!holdsSomething(cell)) return 0;
    if (numbers) return isNumber(cell) ? 1 : this.recurs(cell) ? 0 : -1;
    if ((digits && !/\d/.test(cell)) || (words && repeats && isNumber(cell))) return -1;
    if (this.recurs(cell) || (scale && matchWordScale([...new Set([labelKey(cell), ...scale])]))) return 1;
    if (soundsLikeHeader(cell)) return shapes?.has(shapeOf(cell)) ? 0 : -1;
    return shapes?.has(shapeOf(cell)) ? 1 : repeats ? -1 : 0;
  }

  isData(row: number): boolean {
    const cells = cellsOf(this.sheet, row);
    const fits = cells.map((cell, column) => this.fit(cell, column));
    if (this.headsNumberedColumns(cells, fits)) return false;
    const hasHeading = (): boolean => cells.some((cell, at) => fits[at] < 0 && soundsLikeHeader(cell));
    const balance = fits.reduce((sum, fit) => sum + fit, 0);
    // Raters may agree on a label that never comes again.
    const isAgreement =
      cells.length > 1 &&
      cells[0] !== '' &&
      cells.every((cell) => cell === cells[0]) &&
      this.columns[0].words;
    return balance > 0 || ((isAgreement || (balance === 0 && fits.includes(1))) && !hasHeading());
  }

  /** Words or dashes over columns of numbers, and nothing like data beside them. */
  isUnits(row: number): boolean {
    const fits = cellsOf(this.sheet, row).map((cell, column) => this.fit(cell, column));
    return !fits.includes(1) && fits.filter((fit, at) => fit < 0 && this.columns[at].numbers).length > 1;
  }

  /** Raters or items may be called 1, 2 and 3, but the heading of the IDs beside them gives the header away. */
  private headsNumberedColumns(cells: string[], fits: number[]): boolean {
    const isId = (column: number): boolean => this.columns[column].digits && !this.columns[column].repeats;
    if (cells.some((cell, column) => isId(column) && fits[column] < 0 && soundsLikeHeader(cell))) return true;
    const [corner, ...others] = cells;
    if (!isCounting(others) || /\d/.test(corner)) return false;
    return isId(0) || (others.length > 3 && (corner === '' || soundsLikeHeader(corner)));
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
