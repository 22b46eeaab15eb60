import { confusionsOf } from '../../analysis/confusions';
import type { Table } from '../../stats/ratings';
import { listOf, quoted, whole } from '../format';

export function confusionSentence(table: Table, labels: readonly string[], most = 3): string {
  const named = confusionsOf(table)
    .slice(0, most)
    .map(
      ({ categories: [i, j], count }) => `${quoted(labels[i])} with ${quoted(labels[j])} (${whole(count)})`,
    );
  return named.length === 0 ? 'No two categories were confused.' : `Most often confused: ${listOf(named)}.`;
}
