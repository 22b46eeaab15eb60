import { packText, textAt, type TextColumn } from '../../study/items';

export type Codes = Uint16Array | Uint32Array;

/** Each row's cell as an index into `values`. Some values may be in no row. */
export interface Dictionary {
  codes: Codes;
  values: string[];
}

/** Numbers strings in the order in which they first come. */
export class Interner {
  readonly values: string[] = [];
  private readonly codes = new Map<string, number>();

  codeOf(value: string): number {
    let code = this.codes.get(value);
    if (code === undefined) this.codes.set(value, (code = this.values.push(value) - 1));
    return code;
  }
}

export function mapCodes(codes: Codes, to: ArrayLike<number>): Uint32Array {
  const mapped = new Uint32Array(codes.length);
  for (let row = 0; row < codes.length; row++) mapped[row] = to[codes[row]];
  return mapped;
}

export function countCodes(codes: Codes, size: number): Uint32Array {
  const counts = new Uint32Array(size);
  for (let row = 0; row < codes.length; row++) counts[codes[row]]++;
  return counts;
}

/** The numbers below `size` that pass `keep`. */
export function rowsWhere(size: number, keep: (row: number) => boolean): Uint32Array {
  const rows = new Uint32Array(size);
  let kept = 0;
  for (let row = 0; row < size; row++) if (keep(row)) rows[kept++] = row;
  return rows.subarray(0, kept);
}

function isRange(rows: Uint32Array): boolean {
  for (let at = 1; at < rows.length; at++) if (rows[at] !== rows[at - 1] + 1) return false;
  return rows.length > 0;
}

/** Cells of text. Costly forms, such as the dictionary of a million IDs, are made only when asked for. */
export class Column {
  private counted?: Uint32Array;

  private constructor(
    readonly size: number,
    readonly at: (row: number) => string,
    private coded?: Dictionary,
    private text?: TextColumn,
  ) {}

  static computed(size: number, at: (row: number) => string): Column {
    return new Column(size, at);
  }

  static of(cells: readonly string[]): Column {
    return new Column(cells.length, (row) => cells[row]);
  }

  static ofDictionary({ codes, values }: Dictionary): Column {
    return new Column(codes.length, (row) => values[codes[row]], { codes, values });
  }

  static ofText(text: TextColumn): Column {
    return new Column(text.end.length, (row) => textAt(text, row), undefined, text);
  }

  static constant(size: number, value: string): Column {
    return Column.ofDictionary({ codes: new Uint16Array(size), values: [value] });
  }

  static concat(parts: readonly Column[]): Column {
    const size = parts.reduce((sum, part) => sum + part.size, 0);
    if (!parts.every((part) => part.coded)) {
      return new Column(size, (row) => {
        let part = 0;
        while (row >= parts[part].size) row -= parts[part++].size;
        return parts[part].at(row);
      });
    }
    const interner = new Interner();
    const codes = new Uint32Array(size);
    let offset = 0;
    for (const { codes: own, values } of parts.map((part) => part.dictionary())) {
      const shared = values.map((value) => interner.codeOf(value));
      codes.set(mapCodes(own, shared), offset);
      offset += own.length;
    }
    return Column.ofDictionary({ codes, values: interner.values });
  }

  /** Whether the dictionary is there already, at no cost. */
  get isCoded(): boolean {
    return this.coded !== undefined;
  }

  dictionary(): Dictionary {
    if (this.coded) return this.coded;
    const interner = new Interner();
    const codes = new Uint32Array(this.size);
    for (let row = 0; row < this.size; row++) codes[row] = interner.codeOf(this.at(row));
    return (this.coded = { codes, values: interner.values });
  }

  /** How many rows hold each value of the dictionary. */
  counts(): Uint32Array {
    const { codes, values } = this.dictionary();
    return (this.counted ??= countCodes(codes, values.length));
  }

  packed(): TextColumn {
    if (this.text) return this.text;
    const cells: string[] = [];
    for (let row = 0; row < this.size; row++) cells.push(this.at(row));
    return packText(cells);
  }

  /** Changes each distinct value once, where those are known. */
  map(change: (value: string) => string): Column {
    if (!this.coded)
      return Column.ofDictionary(new Column(this.size, (row) => change(this.at(row))).dictionary());
    const { codes, values } = this.coded;
    const interner = new Interner();
    const changed = values.map((value) => interner.codeOf(change(value)));
    const merges = interner.values.length < values.length;
    return Column.ofDictionary({ codes: merges ? mapCodes(codes, changed) : codes, values: interner.values });
  }

  select(rows: Uint32Array): Column {
    if (isRange(rows)) return this.slice(rows[0], rows[0] + rows.length);
    if (!this.coded) return new Column(rows.length, (row) => this.at(rows[row]));
    return Column.ofDictionary({ codes: mapCodes(rows, this.coded.codes), values: this.coded.values });
  }

  private slice(from: number, to: number): Column {
    if (to - from === this.size) return this;
    if (this.coded) return Column.ofDictionary({ ...this.coded, codes: this.coded.codes.subarray(from, to) });
    if (!this.text) return new Column(to - from, (row) => this.at(from + row));
    const offset = from === 0 ? 0 : this.text.end[from - 1];
    const end = this.text.end.slice(from, to);
    for (let row = 0; row < end.length; row++) end[row] -= offset;
    return Column.ofText({ text: this.text.text.slice(offset, this.text.end[to - 1]), end });
  }
}
