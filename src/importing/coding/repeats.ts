import type { Choice } from '../../study/reading';

import type { Codes } from '../parse/column';
import { Ask, type Context } from '../context';
import { columnName, withRole, type Plan } from '../frame';
import { occurrences, partitionBy, type Partition } from '../pairIndex';
import { counted, listed, quoted, shortened } from '../wording';
import { changingRows } from '../rowSets';

const KEEP: Choice = { label: 'Count every row as its own item', change: { repeats: 'keep' } };

/** Rows whose rating differs from an earlier one for the same item and rater, one for each such set. */
function conflictingRows({ frame, uses }: Plan, sets: Partition): number[] {
  const rows = withRole(uses, 'rating').flatMap((column) => [...changingRows(frame, column, sets)]);
  return [...new Map(rows.map((row) => [sets.codes[row], row])).values()];
}

function askAboutRepeats(plan: Plan, sets: Partition): Ask {
  const { frame, uses } = plan;
  const ids = withRole(uses, 'item');
  const idOf = (row: number): string =>
    ids.map((column) => shortened(frame.columns[column].at(row))).join(' · ');
  const conflicts = conflictingRows(plan, sets);
  if (conflicts.length === 0) {
    const example = idOf(occurrences(sets).indexOf(1));
    return new Ask(
      `${counted(frame.size - sets.size, 'row')} repeat an earlier ${quoted(columnName(frame, ids[0]))} (such as ${example}) with the same ratings. Should each be counted once?`,
      [{ label: 'Count each once', change: { repeats: 'first' } }, KEEP],
    );
  }
  const [rater] = withRole(uses, 'rater');
  const by =
    rater === undefined
      ? ''
      : conflicts.length > 1
        ? ' from one rater'
        : ` from ${shortened(frame.columns[rater].at(conflicts[0]))}`;
  const records = [...new Set(conflicts.slice(0, 1000).map(idOf))];
  return new Ask(
    `${records.length > 1 ? 'Records' : 'Record'} ${listed(records)} ${records.length > 1 ? 'have' : 'has'} conflicting ratings${by}. Which should be used?`,
    [
      { label: 'Use the first', change: { repeats: 'first' } },
      { label: 'Use the last', change: { repeats: 'last' } },
      { label: 'Drop them', change: { repeats: 'drop' } },
      ...(rater === undefined ? [KEEP] : []),
    ],
  );
}

/** Decides what rows with the same item mean, when they are also equal in each list of `within`. */
export function settleRepeats(
  plan: Plan,
  items: Partition,
  within: Codes[],
  { options, reading }: Context,
): { items: Partition; repeats: 'first' | 'last' | 'drop' } {
  const sets = within.length > 0 ? partitionBy(items.codes, ...within) : items;
  const extra = plan.frame.size - sets.size;
  if (extra === 0) return { items, repeats: 'first' };
  if (plan.repeats) return { items, repeats: plan.repeats };
  reading.hasRepeats = true;
  const { repeats } = options;
  if (!repeats) throw askAboutRepeats(plan, sets);
  const fate = {
    keep: 'counted as further items',
    first: 'left out for the first',
    last: 'used in place of the earlier',
    drop: 'merged, and conflicting ratings dropped',
  };
  reading.clauses.push(`${counted(extra, 'repeated row')} ${fate[repeats]}`);
  return repeats === 'keep'
    ? { items: partitionBy(items.codes, occurrences(sets)), repeats: 'first' }
    : { items, repeats };
}
