import type { ColumnUse } from '../../study/readingOptions';
import { defaultRaterName } from '../../study/study';
import { Column } from '../parse/column';
import { Ask, type Context } from '../context';
import { showFrame } from '../describe';
import { withRole, type Frame, type Plan } from '../frame';
import { profileOf, shareScale } from '../profile';
import { distinctNames, quoted } from '../wording';
import { allColumns, openColumns, unusedColumns } from './columnKinds';
import { findJoinKey, isRowNumber } from './joinKey';
import { guessLong, namedRaterColumn } from './long';
import { markLongKey } from './longRatings';
import { isEverywhere, matchColumns, overlap, present, stack, type Slot } from './stack';
import { guessWide } from './wide';
import { differsWithin, rowSets } from '../rowSets';

/** File names without their endings, and without the words that they all start with. */
function raterNames(frames: Frame[]): string[] {
  const names = frames.map((frame) => frame.name.replace(/\.\w{2,6}$/, ''));
  if (new Set(names).size === 1) return names.map((_, at) => defaultRaterName(at));
  const start = /^.*[\s_/-]/.exec(names[0])?.[0] ?? '';
  const canTrim = names.every((name) => name.startsWith(start) && /\p{L}{2}/u.test(name.slice(start.length)));
  return distinctNames(canTrim ? names.map((name) => name.slice(start.length)) : names);
}

/** An ID with several rows in each file needs a second column, such as the domain or the outcome. */
function completeKey(frame: Frame, uses: ColumnUse[], item: number): number[] {
  if (!frame.columns[item].isCoded || rowSets(frame, [0, item]).size > 0.75 * frame.size) return [item];
  const open = openColumns(uses);
  const parts = allColumns(frame)
    .slice(1, -1)
    .filter((column) => column !== item && open.some((other) => other !== column));
  const part = parts.find(
    (column) =>
      rowSets(frame, [0, item, column]).size > 0.95 * frame.size &&
      rowSets(frame, [item, column]).size < 0.7 * frame.size,
  );
  return part === undefined ? [item] : [item, part];
}

/** Files that each hold all the raters are batches of one table. */
function planBatches(frame: Frame, frames: Frame[], slots: Slot[], { options }: Context): Plan | undefined {
  if (options.layout === 'files') return undefined;
  const rater = namedRaterColumn(frame);
  const variesInFile =
    rater !== undefined && present(slots[rater - 1]).some((part) => profileOf(part).labels.size > 1);
  const long = variesInFile || options.layout === 'long' ? guessLong(frame, rater) : undefined;
  if (long && options.layout !== 'wide') return { frame, layout: 'long', uses: long };
  const wide = guessWide(frame);
  if (!wide) return undefined;
  const [item] = withRole(wide.uses, 'item');
  const parts = item > 0 ? present(slots[item - 1]) : [];
  const areApart = parts.length === frames.length && overlap(parts[0], parts[1]) === 0;
  const isComplete = withRole(wide.uses, 'rating').every(
    (column) => column > 0 && isEverywhere(slots[column - 1]),
  );
  return (isComplete && (wide.explicit || areApart)) || options.layout === 'wide'
    ? { frame, layout: 'wide', uses: wide.uses }
    : undefined;
}

/** The second rater may have added a column to the first one's file, which would then agree with itself. */
function checkNotCopied(frame: Frame, uses: ColumnUse[], slots: Slot[]): void {
  const rated = withRole(uses, 'rating');
  const added = slots.find(
    (slot) =>
      slot.mayRate &&
      present(slot).length === 1 &&
      rated.some((column) => shareScale(present(slot)[0], frame.columns[column])),
  );
  if (!added) return;
  const items = rowSets(frame, withRole(uses, 'item'));
  if (rated.some((column) => differsWithin(frame, column, items))) return;
  throw new Ask(
    `The files have the same ratings throughout, and only one has ${quoted(added.header)}. If that file holds both raters, open it alone. Or:`,
    [{ label: 'Compare the files as they are', change: { layout: 'files', columns: uses } }],
  );
}

/** One file for each rater, joined into a long table in which the file names the rater. */
export function planFiles(frames: Frame[], context: Context): Plan {
  const slots = matchColumns(frames, context);
  const ownNames = frames.map((frame) => (frame.columns.length === 1 ? frame.headers[0] : ''));
  const names =
    ownNames.every(Boolean) && new Set(ownNames).size === frames.length ? ownNames : raterNames(frames);
  const stacked = stack(frames, names, slots);
  const positions = Column.concat(
    frames.map((frame) => Column.computed(frame.size, (row) => String(row + 1))),
  );
  const frame = {
    ...stacked,
    headers: [...stacked.headers, 'Row'],
    columns: [...stacked.columns, positions],
  };
  const { layout, columns } = context.options;
  if (columns?.length === frame.columns.length) return { frame, layout: layout ?? 'files', uses: columns };
  const batches = planBatches(stacked, frames, slots, context);
  if (batches) return { ...batches, frame, uses: [...batches.uses, { role: 'unused', why: 'row numbers' }] };

  const uses: ColumnUse[] = unusedColumns(frame)
    .with(0, { role: 'rater' })
    .with(-1, { role: 'unused', why: 'row numbers' });
  context.reading.layout = 'files';
  showFrame(frame, uses, context);
  const key = findJoinKey(frames, slots, context);
  slots.forEach((slot, at) => {
    if (present(slot).length < 2) uses[at + 1] = { role: 'unused', why: 'it is in one file only' };
    else if (slot !== key && (slot.isId || (isRowNumber(slot) && frame.size > 40)))
      uses[at + 1] = { role: 'unused', why: 'IDs' };
  });
  const item = key ? slots.indexOf(key) + 1 : uses.length - 1;
  const marked = markLongKey(frame, uses, key ? completeKey(frame, uses, item) : [item]);
  checkNotCopied(frame, marked, slots);
  return { frame, layout: 'files', uses: marked };
}
