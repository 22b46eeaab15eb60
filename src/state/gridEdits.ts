import { cleared, withTable } from '../study/countEdits';
import { readCount } from '../study/numberEntry';
import { pairTable } from '../stats/ratings';
import type { Pair } from '../study/settings';
import { openVariable } from '../study/study';
import { commit, useStore, type Draft } from './store';

export type Entry = Omit<Draft, 'problem'>;

/** Writes typed or pasted text into cells. Typing into an example starts an empty table. */
export function enterCounts(pair: Pair, entries: readonly Entry[], stepKey?: string): void {
  const { document } = useStore.getState();
  const study = document.study.example ? cleared(document.study, pair) : document.study;
  const { ratings, categories } = openVariable(study);
  const table = pairTable(ratings, categories.length, ...pair);
  for (const { row, column } of entries) table[row][column] = 0;
  let total = table.flat().reduce((sum, count) => sum + count, 0);
  const drafts = document.drafts.filter(
    (draft) => !entries.some(({ row, column }) => row === draft.row && column === draft.column),
  );
  for (const entry of entries) {
    const read = readCount(entry.text, total);
    if ('problem' in read) drafts.push({ ...entry, ...read });
    else total += table[entry.row][entry.column] = read.value;
  }
  commit({ ...document, study: withTable(study, pair, table), drafts, edited: true }, stepKey);
}

export function clearTable(pair: Pair): void {
  commit({ study: cleared(useStore.getState().document.study, pair), drafts: [] });
}
