import { margins, sum, type Margins } from '../stats/sums';
import type { Table } from '../study/study';

export interface Totals extends Margins {
  agreed: number;
  largest: number;
}

export function totalsOf(table: Table): Totals {
  return {
    ...margins(table),
    agreed: sum(table.map((row, index) => row[index])),
    largest: Math.max(0, ...table.map((row) => Math.max(...row))),
  };
}
