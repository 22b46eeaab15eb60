import type { ColumnUse, Layout } from '../study/readingOptions';
import type { Study } from '../study/study';
import { Column, rowsWhere } from './parse/column';
import { plainWords } from './vocabulary';

/** The data rows of a table, under its headers. Headers may be blank or repeat, so columns go by position. */
export interface Frame {
  name: string;
  headers: string[];
  columns: Column[];
  size: number;
  /** Columns put before the file's own, which do not count when a column is named by its number. */
  addedColumns?: number;
  /** Rows with fewer cells than the header, if there are any. */
  shortRows?: { rows: number[]; widths: number[]; firstLine: number; unusual: boolean };
}

/** A frame, and what its columns mean. */
export interface Plan {
  frame: Frame;
  layout: Layout;
  uses: ColumnUse[];
  /** How to settle repeated ratings without asking, where the tool's export makes that clear. */
  repeats?: 'first' | 'last';
  /** The program sets the labels, so all raters share them and a blank is an unrated item. */
  fixedLabels?: boolean;
  /** The categories that a table of counts declares, in its order. */
  order?: string[];
  /** What the tool adds to the study. */
  finish?: (study: Study) => Study;
}

export function frameOf(name: string, columns: [string, Column][]): Frame {
  const size = columns[0]?.[1].size ?? 0;
  const headers = columns.map(([header]) => header);
  return { name, headers, columns: columns.map(([, column]) => column), size };
}

export function frameOfRows(name: string, headers: string[], rows: string[][]): Frame {
  return frameOf(
    name,
    headers.map((header, at) => [header, Column.of(rows.map((row) => row[at] ?? ''))]),
  );
}

export function selectRows(frame: Frame, rows: Uint32Array): Frame {
  if (rows.length === frame.size && rows.every((row, at) => row === at)) return frame;
  const columns = frame.columns.map((column) => column.select(rows));
  return { ...frame, columns, size: rows.length, shortRows: undefined };
}

export function keepRows(frame: Frame, keep: (row: number) => boolean): Frame {
  return selectRows(frame, rowsWhere(frame.size, keep));
}

/** The position of the first of these headers that the frame has, in any case or punctuation, or −1. */
export function findColumn(frame: Frame, ...names: string[]): number {
  const headers = frame.headers.map(plainWords);
  return names.map((name) => headers.indexOf(plainWords(name))).find((at) => at >= 0) ?? -1;
}

export function columnNamed(frame: Frame, ...names: string[]): Column | undefined {
  return frame.columns[findColumn(frame, ...names)];
}

export function columnName(frame: Frame, column: number): string {
  return frame.headers[column] || `Column ${column + 1 - (frame.addedColumns ?? 0)}`;
}

export function withRole(uses: readonly ColumnUse[], role: ColumnUse['role']): number[] {
  return uses.flatMap((use, column) => (use.role === role ? [column] : []));
}
