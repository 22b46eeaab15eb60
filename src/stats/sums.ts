import type { Table } from './ratings';

export function sum(values: ArrayLike<number>): number {
  let total = 0;
  for (let index = 0; index < values.length; index++) total += values[index];
  return total;
}

export function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let total = 0;
  for (let index = 0; index < a.length; index++) total += a[index] * b[index];
  return total;
}

export interface Margins {
  rows: number[];
  columns: number[];
  total: number;
}

export function margins(table: Table): Margins {
  const rows = table.map(sum);
  const columns = rows.map(() => 0);
  for (const row of table) for (let column = 0; column < row.length; column++) columns[column] += row[column];
  return { rows, columns, total: sum(rows) };
}

/** The cells row by row. */
export function flatten(table: Table): Float64Array {
  const cells = new Float64Array(table.length ** 2);
  table.forEach((row, index) => cells.set(row, index * table.length));
  return cells;
}

export const tableTotal = (table: Table): number => sum(table.map(sum));

export const diagonalTotal = (table: Table): number => sum(table.map((row, index) => row[index]));
