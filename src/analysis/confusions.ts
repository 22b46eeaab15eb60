import type { Table } from '../stats/ratings';

export interface Confusion {
  categories: [number, number];
  /** Items on which the raters split between the two, either way round. */
  count: number;
}

/** Commonest first. */
export function confusionsOf(table: Table): Confusion[] {
  const confusions: Confusion[] = [];
  table.forEach((row, i) => {
    for (let j = i + 1; j < row.length; j++) {
      if (row[j] + table[j][i] > 0) confusions.push({ categories: [i, j], count: row[j] + table[j][i] });
    }
  });
  return confusions.sort((a, b) => b.count - a.count);
}
