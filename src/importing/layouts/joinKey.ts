import { InputError } from '../../study/limits';
import { itemKey } from '../cells';
import type { Column } from '../parse/column';
import type { Context } from '../context';
import type { Frame } from '../frame';
import { equalShare, profileOf, sampleRows } from '../profile';
import { namesNote, namesTitle, plainWords } from '../vocabulary';
import { figure, listed, quoted } from '../wording';
import { isEverywhere, overlap, present, type Slot } from './stack';

export function isRowNumber(slot: Slot): boolean {
  return present(slot).every((part) => profileOf(part).rising && profileOf(part).range[0] <= 2);
}

/** Columns that could name the items, the likeliest first. */
function keyCandidates(slots: Slot[]): Slot[] {
  const identifies = (slot: Slot, part: Column): boolean => {
    const { varied, kind, hasDecimals, filledShare } = profileOf(part);
    return (
      filledShare > 0.8 &&
      (slot.isId || (varied && kind !== 'dates' && !hasDecimals && !namesNote(slot.header)))
    );
  };
  const leavesRatings = (slot: Slot): boolean =>
    slots.some((other) => other !== slot && other.mayRate && present(other).length > 1);
  const rank = (slot: Slot): number => {
    const { labels, filled, filledShare, kind } = profileOf(present(slot)[0]);
    const isUnique = (labels.size / filled) * filledShare;
    return (
      10 * Math.min(isUnique, 0.9) +
      isUnique +
      2 * Number(slot.isId) -
      Number(isRowNumber(slot) && !slot.isId) -
      Number(slot.mayRate && kind === 'numbers')
    );
  };
  return slots
    .filter(
      (slot) =>
        isEverywhere(slot) &&
        present(slot).every((part) => identifies(slot, part)) &&
        leavesRatings(slot) &&
        (!slot.mayRate ||
          present(slot).every((part) => profileOf(part).labels.size > 0.9 * profileOf(part).filled)),
    )
    .sort((a, b) => rank(b) - rank(a));
}

/** Whether rows that the key pairs have different texts, which shows that they are different items. */
function textsDisagree(text: Slot, keyOf: (file: number, row: number) => string): boolean {
  const [first, ...others] = present(text);
  const gist = (cell: string): string =>
    plainWords(cell)
      .replace(/[^a-z\d]/g, '')
      .slice(0, 40) || cell;
  const gists = new Map(sampleRows(first.size).map((row) => [keyOf(0, row), gist(first.at(row))]));
  return others.some((other, at) => {
    let [paired, different] = [0, 0];
    for (let row = 0; row < other.size; row++) {
      const expected = gists.get(keyOf(at + 1, row));
      if (!expected || other.at(row) === '') continue;
      paired++;
      if (gist(other.at(row)) !== expected) different++;
    }
    return different > 0.1 * paired;
  });
}

/** Whether two files hold the very same many values, but seldom on the same row. */
function isShuffled(slot: Slot): boolean {
  const [one, other = one] = present(slot);
  const [{ labels, kind }, theirs] = [profileOf(one), profileOf(other).labels];
  return (
    kind === 'words' &&
    labels.size > 11 &&
    one.size === other.size &&
    [...labels].every(([key, count]) => theirs.get(key) === count) &&
    equalShare(one, other) < 0.5
  );
}

function lengthOf(frame: Frame): number {
  let length = frame.size;
  while (frame.columns.every((column) => column.at(length - 1) === '')) length--;
  return length;
}

/** The column to join on; none when rows are paired by position. */
export function findJoinKey(frames: Frame[], slots: Slot[], { reading }: Context): Slot | undefined {
  const candidates = keyCandidates(slots);
  const isText = (slot: Slot): boolean =>
    isEverywhere(slot) &&
    !namesNote(slot.header) &&
    profileOf(present(slot)[0]).filledShare > 0.9 &&
    (namesTitle(slot.header) || profileOf(present(slot)[0]).kind === 'prose');
  const shared = (slot: Slot): number =>
    Math.max(
      ...present(slot)
        .slice(1)
        .map((part) => overlap(present(slot)[0], part)),
    );
  // Names that the files share, such as "Smith 2019", vouch for a row as well as a title does.
  const text =
    slots.find((slot) => isText(slot) && namesTitle(slot.header)) ??
    slots.find(isText) ??
    candidates.find(
      (slot) => profileOf(present(slot)[0]).kind === 'words' && !slot.mayRate && shared(slot) > 0.5,
    );
  let refused: Slot | undefined;
  for (const slot of candidates) {
    if (shared(slot) <= (slot.isId ? 0 : 0.1)) continue;
    const parts = present(slot);
    if (text && text !== slot && textsDisagree(text, (file, row) => itemKey(parts[file].at(row))))
      refused ??= slot;
    else {
      if (refused)
        reading.warnings.push(
          `${quoted(refused.header)} stands for different items in each file, so it was not used.`,
        );
      return slot;
    }
  }
  const names = listed(frames.map((frame) => frame.name));
  if (text && (refused || (candidates.length === 0 && textsDisagree(text, (_, row) => String(row))))) {
    throw new InputError(
      `Rows with the same number in ${names} have different texts under ${quoted(text.header)}, so they are not the same items. Add a column of IDs that the files share.`,
    );
  }
  const id = candidates.find((slot) => slot.isId || slot === text || !slot.mayRate);
  if (id)
    throw new InputError(
      `${names} share no item: no value of ${quoted(id.header)} is in more than one of them.`,
    );
  const shuffled = slots.find(isShuffled);
  if (shuffled)
    throw new InputError(
      `${names} have the same values under ${quoted(shuffled.header)} in different orders, so their rows cannot be paired. Add a column of IDs that the files share.`,
    );
  const lengths = frames.map(lengthOf);
  if (new Set(lengths).size > 1 && frames.some((frame) => frame.size !== frames[0].size)) {
    throw new InputError(
      `The lists have different lengths (${listed(lengths.map(figure))} ratings) and no column of IDs, so their rows cannot be paired.`,
    );
  }
  return undefined;
}
