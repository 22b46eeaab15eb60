import { diagonalTotal, margins, type Margins } from '../stats/sums';
import type { Table } from '../stats/ratings';

export interface Totals extends Margins {
  agreed: number;
  largest: number;
}

export function totalsOf(table: Table): Totals {
  return {
    ...margins(table),
    agreed: diagonalTotal(table),
    largest: Math.max(0, ...table.map((row) => Math.max(...row))),
  };
}

export const hasCounts = (table: Table): boolean => table.some((row) => row.some(Boolean));
