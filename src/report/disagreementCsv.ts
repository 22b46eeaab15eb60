import type { Study } from '../study/study';
import { csvOf } from './csv';
import { itemRows } from './itemRows';

const MOST_RATER_COLUMNS = 50;

/** The listed items, with an empty column for the meeting's decision. */
export function disagreementCsv({ study, items }: { study: Study; items: Uint32Array }): string {
  const { head, rowOf } = itemRows(study, MOST_RATER_COLUMNS);
  // A negative number is no formula, and must not be escaped as one.
  const asNumber = (text: string): string | number =>
    text[0] === '-' && String(Number(text)) === text ? Number(text) : text;
  return csvOf([[...head, 'Consensus'], ...Array.from(items, (item) => [...rowOf(item).map(asNumber), ''])]);
}
