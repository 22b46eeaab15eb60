import { mean, min, range } from 'd3-array';
import { labelKey, numberIn } from '../../study/labels';
import { matchWordScale } from '../../study/wordScales';
import { cellsOf, type Sheet } from '../parse/sheet';
import { SAMPLE, SHARE, SIZE } from '../thresholds';
import { ratingKey, sampleRows } from './cells';

/** A word among numbers says more about its row than a label that fits. */
const CLEAR_MISFIT = -3;
const HEADER_ROWS = 3;

/** Single letters keep their case, so that the header "A, B" differs from the ratings a and b. */
const comparable = (cell: string): string => (cell.length === 1 ? cell : labelKey(cell.slice(0, 200)));
const isNumber = (cell: string): boolean => numberIn(cell.replace(/[%\s]|,(?=\d{3})/g, '')) !== undefined;
const hasDigit = (cell: string): boolean => /\d/.test(cell);
const holdsSomething = (cell: string): boolean => cell.length > SIZE.labelLength || ratingKey(cell) !== '';

/** What most of a column's cells have in common. */
interface Habits {
  numbers: boolean;
  wordsOnly: boolean;
  digits: boolean;
  repeats: boolean;
  /** Hardly any are blank. */
  full: boolean;
  long: boolean;
  /** Its label keys, if they are few enough to be a scale. */
  scale?: string[];
}

function habitsOf(all: string[]): Habits {
  const cells = all.filter(holdsSomething);
  const distinct = [...new Set(cells.map(comparable))];
  const repeats = cells.length > 0 && distinct.length <= SHARE.most * cells.length;
  const numeric = mean(cells, (cell) => Number(isNumber(cell))) ?? 0;
  return {
    numbers: numeric > SHARE.most,
    wordsOnly: numeric < SHARE.few && cells.length >= SIZE.enoughRows,
    digits: (mean(cells, (cell) => Number(hasDigit(cell))) ?? 0) > SHARE.nearlyAll,
    long: (mean(cells, (cell) => cell.length) ?? 0) > SIZE.labelLength,
    repeats,
    full: cells.length >= SHARE.nearlyAll * all.length,
    scale: repeats && distinct.length <= SIZE.shortScale ? distinct.map(labelKey) : undefined,
  };
}

/** Tells rows of data from headers, notes and totals, by how their cells compare with the rest of the sheet. */
export class RowFit {
  private readonly columns: Habits[];
  /** For each text, the different rows that it comes in, and how often each of those comes. */
  private readonly rowsWith = new Map<string, Map<string, number>>();
  private readonly sampled: number;

  constructor(private readonly sheet: Sheet) {
    const most = Math.max(SAMPLE.edgeRows, Math.min(SAMPLE.cells, SAMPLE.keyRows / sheet.columns.length) | 0);
    const top = range(Math.min(sheet.size, SAMPLE.edgeRows));
    const rows = [...new Set([...top, ...sampleRows(sheet.size, most)])].filter((row) => sheet.filled[row]);
    const sample = rows.map((row) => cellsOf(sheet, row));
    // "Study", merged over the rows of a header, is written only once.
    const tall = sheet.merges?.filter(([first, , last]) => last > first) ?? [];
    const headerTop = min(tall, ([first]) => first);
    const inHeader = tall.filter(([first, , last]) => first === headerTop && last - first < HEADER_ROWS);
    const isCopy = (row: number, column: number): boolean =>
      inHeader.some(
        ([first, left, last, right]) => row > first && row <= last && column >= left && column <= right,
      );
    for (const [at, cells] of sample.entries()) {
      const keys = cells.map(comparable);
      const whole = keys.join('\t');
      for (const key of new Set(keys.filter((_, column) => !isCopy(rows[at], column)))) {
        const kinds = this.rowsWith.get(key) ?? new Map<string, number>();
        this.rowsWith.set(key, kinds.set(whole, (kinds.get(whole) ?? 0) + 1));
      }
    }
    this.sampled = sample.length;
    const body = sample.slice(Math.min(SAMPLE.edgeRows, Math.ceil(SHARE.few * sample.length)));
    this.columns = sheet.columns.map((_, at) => habitsOf(body.map((row) => row[at])));
  }

  /** Whether a column has a value of its own in most rows. */
  isIdColumn(column: number): boolean {
    const { repeats, digits, long } = this.columns[column];
    return !repeats && (digits || long);
  }

  /** Where every other row starts with an ID, one that has none is a row of totals or means. */
  lacksId(row: number): boolean {
    return this.isIdColumn(0) && this.columns[0].full && this.sheet.columns[0].at(row) === '';
  }

  /** For each cell of a row: like the others in its column (above 0), unlike them (below 0), or neither. */
  fits(row: number): number[] {
    return cellsOf(this.sheet, row).map((cell, column) => this.fit(cell, this.columns[column]));
  }

  private fit(cell: string, { numbers, wordsOnly, digits, repeats, long, scale }: Habits): number {
    if (!holdsSomething(cell)) return 0;
    if (numbers && isNumber(cell)) return 1;
    if (wordsOnly && isNumber(cell)) return -1;
    if (this.recurs(cell)) return numbers ? 0 : 1;
    if (numbers) return CLEAR_MISFIT;
    if (scale && !hasDigit(cell) && matchWordScale([...new Set([labelKey(cell), ...scale])])) return 1;
    if (repeats || (digits && !hasDigit(cell))) return -1;
    return long ? Math.sign(cell.length - SIZE.labelLength / 2) : 0;
  }

  /** A header that is printed again further down does not count as recurring. */
  private recurs(cell: string): boolean {
    const kinds = this.rowsWith.get(comparable(cell));
    if (kinds?.size !== 1) return kinds !== undefined;
    const [[whole, count]] = kinds;
    return count > 1 && (count > SHARE.few * this.sampled + 1 || new Set(whole.split('\t')).size === 1);
  }
}
