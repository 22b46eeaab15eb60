import { group, pairs } from 'd3-array';
import { InputError } from '../../study/limits';
import type { Notice } from '../../study/readingOutcome';
import { READING_PROBLEMS } from '../../text/messages/reading';
import { itemKey, sampleRows } from '../tables/cells';
import type { Table } from '../tables/table';
import { SAMPLE, SHARE, SIZE } from '../thresholds';
import { hasItemsInHeaders } from './items';
import type { Placed } from './place';
import { withRoleOf, type Source } from './rows';

// Checks that ratings from different tables or rows really are of the same items.

/** A few short rows may well be equal by agreement, but not a whole file. */
function isCopy(one: Table, other: Table): boolean {
  const isSame = (at: number): boolean => {
    for (let row = 0; row < one.size; row++)
      if (one.columns[at].at(row) !== other.columns[at].at(row)) return false;
    return true;
  };
  return (
    one.size === other.size &&
    one.size >= SIZE.enoughRows &&
    String(one.headers) === String(other.headers) &&
    one.headers.every((_, at) => isSame(at))
  );
}

/** Titles that differ show that the key pairs the wrong rows. */
function differingTitles(sources: Source[], { key }: Placed): Notice | undefined {
  const titles = new Map<number, string>();
  const differing: string[] = [];
  let [offset, compared] = [0, 0];
  for (const source of sources) {
    const [column] = withRoleOf(source, 'title').map((at) => source.table.columns[at]);
    for (const row of column ? sampleRows(Math.min(column.size, SAMPLE.keyRows), SAMPLE.keyRows) : []) {
      const earlier = titles.get(key[offset + row]);
      const title = itemKey(column.at(row));
      if (!earlier) titles.set(key[offset + row], title);
      else if (title && ++compared && title !== earlier) differing.push(column.at(row));
    }
    offset += source.table.size;
  }
  return differing.length > SHARE.few * compared
    ? { about: 'titlesDiffer', count: differing.length, item: differing[0] }
    : undefined;
}

/** Refuses what cannot be paired, and gives what the user should know of the rest. */
export function checkPairing(sources: Source[], placed: Placed): Notice[] {
  const hasKey = withRoleOf(sources[0], 'item').length > 0;
  const { ragged, size, columns, headers } = sources[0].table;
  if (!hasKey && hasItemsInHeaders(sources[0]) && ragged && size === 2 && !headers.some(Boolean)) {
    const other = withRoleOf(sources[0], 'rater').length;
    throw new InputError(READING_PROBLEMS.unequalLengths([ragged.cells - other, columns.length - other]));
  }
  // Tables of different stages or batches hold different items.
  const sideBySide = [...group(sources, ({ names }) => String([names.group, names.item])).values()].filter(
    (same) => same.length > 1,
  );
  if (sideBySide.length === 0) return [];
  const notices: (Notice | undefined)[] = sideBySide.length === 1 ? [differingTitles(sources, placed)] : [];
  for (const [one, other] of sideBySide.flatMap((same) => pairs(same))) {
    const raters = [one, other].map(({ names, table }) => names.rater ?? table.fileName);
    if (one.names.rater !== other.names.rater && isCopy(one.table, other.table))
      notices.push({ about: 'identicalRaters', raters });
    if (hasKey || hasItemsInHeaders(one)) continue;
    const lengths = [one, other].map(({ position }) => (position.at(-1) ?? -1) + 1);
    const isFiltered = [one, other].some(({ uses }) => uses.some(({ keep }) => keep));
    if (lengths[0] !== lengths[1] && !isFiltered)
      throw new InputError(READING_PROBLEMS.unequalLengths(lengths));
  }
  if (!hasKey) notices.push({ about: 'byPosition' });
  return notices.filter((notice) => notice !== undefined);
}
