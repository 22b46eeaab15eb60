import { Column } from './column';

/** Enough for the most raters or categories allowed. */
const MOST_VALUES = 6000;
const MOST_CHARACTERS = 500_000;
/** Comparing with a few values is quicker than hashing a new string. */
const SCANNED_VALUES = 8;

export function withRoom<T extends Uint16Array | Uint32Array>(array: T, size: number): T {
  if (size <= array.length) return array;
  const larger = new (array.constructor as new (size: number) => T)(Math.max(size, 2 * array.length));
  larger.set(array);
  return larger;
}

/** Keeps a column as codes while its values are few, and as packed text once they prove many. */
export class ColumnBuilder {
  private codes = new Uint16Array(0);
  private readonly values = [''];
  private readonly codeOfValue = new Map([['', 0]]);
  private characters = 0;
  private end?: Uint32Array;
  private readonly pieces: string[] = [];

  /** With `shorten`, long texts keep only their ends, which still tell them apart. */
  constructor(private readonly shorten: boolean) {}

  /** Takes this column's cell from each row, and counts it in `filled` unless it is blank. */
  add(rows: string[][], column: number, offset: number, filled: Uint16Array): void {
    let row = 0;
    if (!this.end) {
      const codes = (this.codes = withRoom(this.codes, offset + rows.length));
      for (; row < rows.length; row++) {
        const code = column < rows[row].length ? this.codeOf(rows[row][column].trim()) : 0;
        if (code < 0) break;
        codes[offset + row] = code;
        if (code > 0) filled[offset + row]++;
      }
      if (row === rows.length) return;
      const { text, end } = this.finish(offset + row).packed();
      this.pieces.push(text);
      this.end = end;
    }
    const end = (this.end = withRoom(this.end, offset + rows.length));
    const cells: string[] = [];
    for (let length = end[offset + row - 1] ?? 0; row < rows.length; row++) {
      let cell = column < rows[row].length ? rows[row][column].trim() : '';
      // Braces mark data inside a text, such as Rayyan's votes in its notes.
      if (this.shorten && cell.length > 240 && !cell.includes('{'))
        cell = `${cell.slice(0, 90)}...${cell.slice(-30)}`;
      if (cell !== '') filled[offset + row]++;
      end[offset + row] = length += cell.length;
      cells.push(cell);
    }
    this.pieces.push(cells.join(''));
  }

  finish(size: number): Column {
    if (this.end) return Column.ofText({ text: this.pieces.join(''), end: this.end.subarray(0, size) });
    return Column.ofDictionary({ codes: this.codes.subarray(0, size), values: this.values });
  }

  /** −1 when there is no room for another value. */
  private codeOf(cell: string): number {
    const { values } = this;
    const known = values.length <= SCANNED_VALUES ? values.indexOf(cell) : (this.codeOfValue.get(cell) ?? -1);
    if (known >= 0 || values.length > MOST_VALUES || this.characters > MOST_CHARACTERS) return known;
    // A long substring would keep the whole piece of the file that it was cut from in memory.
    const copy = cell.length > 12 ? structuredClone(cell) : cell;
    this.characters += copy.length;
    this.codeOfValue.set(copy, values.length);
    return values.push(copy) - 1;
  }
}
