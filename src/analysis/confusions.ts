import type { Table } from '../stats/ratings';
import { listOf, whole } from '../text/format';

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

export function confusionSentence(table: Table, labels: readonly string[], most = 3): string {
  const named = confusionsOf(table)
    .slice(0, most)
    .map(({ categories: [i, j], count }) => `“${labels[i]}” with “${labels[j]}” (${whole(count)})`);
  return named.length === 0 ? 'No two categories were confused.' : `Most often confused: ${listOf(named)}.`;
}
