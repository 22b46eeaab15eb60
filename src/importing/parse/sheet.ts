import { InputError, LIMITS } from '../../study/limits';
import type { Column } from './column';
import { overColumns, overRows } from '../../text/messages/files';
import { ColumnBuilder, withRoom } from './columnBuilder';

/** Every row as it stands, titles and blank rows included. Cells are trimmed, and merged ones filled in. */
export interface Sheet {
  /** The name on a workbook's tab. Other files have one sheet, which takes the file's name. */
  name: string;
  hidden?: boolean;
  /** Merged ranges: first row, first column, last row, last column. Each of their cells holds the value. */
  merges?: (readonly [number, number, number, number])[];
  size: number;
  columns: Column[];
  /** For each row, how many cells it has, and how many of them are not blank. */
  widths: Uint16Array;
  filled: Uint16Array;
  /** The line on which a row starts, counted from 1. */
  lineOf: (row: number) => number;
  /** The first row is certainly the header, as in JSON records. */
  hasHeader?: boolean;
}

/** The header does not count towards the limit. */
const SPARE_ROWS = 1;

export class SheetBuilder {
  private size = 0;
  private readonly columns: ColumnBuilder[] = [];
  private widths = new Uint16Array(0);
  private filled = new Uint16Array(0);
  /** The row of each line break inside a cell. */
  private readonly breaks: number[] = [];

  constructor(
    private readonly name: string,
    private readonly shorten = false,
  ) {}

  add(rows: string[][]): void {
    const size = this.size + rows.length;
    if (size > LIMITS.rows + SPARE_ROWS) throw new InputError(overRows(this.name));
    this.widths = withRoom(this.widths, size);
    this.filled = withRoom(this.filled, size);
    let width = 0;
    for (let row = 0; row < rows.length; row++) {
      this.widths[this.size + row] = rows[row].length;
      width = Math.max(width, rows[row].length);
    }
    if (width > LIMITS.columns) throw new InputError(overColumns(this.name));
    while (this.columns.length < width) this.columns.push(new ColumnBuilder(this.shorten));
    this.columns.forEach((column, index) => column.add(rows, index, this.size, this.filled));
    this.size = size;
  }

  /** Call it before adding the same rows. */
  noteLineBreaks(rows: string[][]): void {
    rows.forEach((cells, row) => {
      for (const cell of cells) {
        for (let at = cell.indexOf('\n'); at >= 0; at = cell.indexOf('\n', at + 1)) {
          this.breaks.push(this.size + row);
        }
      }
    });
  }

  get nextLine(): number {
    return this.size + this.breaks.length + 1;
  }

  finish(): Sheet {
    const { name, size, breaks } = this;
    return {
      name,
      size,
      columns: this.columns.map((column) => column.finish(size)),
      widths: this.widths.subarray(0, size),
      filled: this.filled.subarray(0, size),
      lineOf: lineFinder(breaks),
    };
  }
}

function lineFinder(breaks: number[]): Sheet['lineOf'] {
  return (row) => row + 1 + breaks.filter((at) => at < row).length;
}

export function sheetOfRows(name: string, rows: string[][]): Sheet {
  const builder = new SheetBuilder(name);
  builder.add(rows);
  return builder.finish();
}

export function cellsOf({ columns }: { columns: Column[] }, row: number): string[] {
  return columns.map((column) => column.at(row));
}
