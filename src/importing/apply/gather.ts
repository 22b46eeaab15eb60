import type { Ratings } from '../../stats/ratings';
import type { Repeats } from '../../study/reading';
import { Interner } from '../parse/column';
import type { Tally } from './labels';
import { positionsIn } from './manyNumbers';
import type { RatingColumn } from './place';
import type { Scale } from './scales';

/** One variable's ratings with a row for each item. */
export type ByItem = Pick<Ratings, 'start' | 'rater' | 'code'> & { session: Uint8Array };

/** Numbers sets of labels. */
export class SetList {
  private readonly keys = new Interner();

  codeOf(labels: number[]): number {
    return this.keys.codeOf([...new Set(labels)].sort((a, b) => a - b).join());
  }

  at(code: number): number[] {
    return this.keys.values[code].split(',').filter(Boolean).map(Number);
  }
}

/** For each column, the code of each value in its dictionary, or −1 for no rating. */
export function cellCodes(
  { labelsOf, kind, numbers }: Tally,
  { codeOf, measurements }: Scale,
  sets: SetList,
): Int32Array[] {
  return labelsOf.map((values, ratingColumn) => {
    const unlabelled = numbers && measurements && positionsIn(measurements, numbers[ratingColumn]);
    return Int32Array.from(values, (labels, at) => {
      if (kind !== 'sets') return codeOf.get(labels[0]) ?? unlabelled?.[at] ?? -1;
      const codes = labels.flatMap((label) => codeOf.get(label) ?? []);
      return codes.length > 0 || labels.some(({ use }) => use === 'category') ? sets.codeOf(codes) : -1;
    });
  });
}

/** How many ratings, and how many cells without one, each rater has. */
export interface RaterCounts {
  ratings: Float64Array;
  missing: Float64Array;
}

/** Sorts each item's ratings by rater and session, and leaves repeats in the order of the file. */
function sortWithinItems({ start, rater, session, code }: ByItem): void {
  const order = (a: number, b: number): number => rater[a] - rater[b] || session[a] - session[b];
  for (let item = 0; item + 1 < start.length; item++) {
    const [from, to] = [start[item], start[item + 1]];
    let at = from + 1;
    while (at < to && order(at - 1, at) <= 0) at++;
    if (at >= to) continue;
    const places: number[] = [];
    for (let place = from; place < to; place++) places.push(place);
    places.sort(order);
    for (const list of [rater, session, code])
      list.set(
        places.map((place) => list[place]),
        from,
      );
  }
}

/** Adds one to `sizes` for each item that the column rates. */
function countByItem({ cells, item }: RatingColumn, codeOf: Int32Array, sizes: Uint32Array): void {
  const values = cells.dictionary().codes;
  for (let row = 0; row < values.length; row++) if (codeOf[values[row]] >= 0) sizes[item[row]]++;
}

/** Writes each of the column's ratings at its item's `next` place. */
function copyByItem(
  { cells, item, rater, session }: RatingColumn,
  codeOf: Int32Array,
  raterOf: Int32Array,
  next: Uint32Array,
  { rater: raters, session: sessions, code: codes }: ByItem,
): void {
  const values = cells.dictionary().codes;
  for (let row = 0; row < values.length; row++) {
    const code = codeOf[values[row]];
    if (code < 0) continue;
    const place = next[item[row]]++;
    raters[place] = raterOf[typeof rater === 'number' ? rater : rater[row]];
    sessions[place] = typeof session === 'number' ? session : session[row];
    codes[place] = code;
  }
}

/** `raterOf` gives each rater's number in the study. */
export function gather(
  { ratingColumns }: Tally,
  codes: Int32Array[],
  items: number,
  raterOf: Int32Array,
): ByItem {
  const start = new Uint32Array(items + 1);
  ratingColumns.forEach((column, at) => countByItem(column, codes[at], start.subarray(1)));
  for (let item = 0; item < items; item++) start[item + 1] += start[item];
  const size = start[items];
  const byItem = {
    start,
    rater: new Uint16Array(size),
    session: new Uint8Array(size),
    code: new Uint32Array(size),
  };
  const next = start.slice();
  ratingColumns.forEach((column, at) => copyByItem(column, codes[at], raterOf, next, byItem));
  return byItem;
}

export function countRatings({ ratingColumns }: Tally, codes: Int32Array[], counts: RaterCounts): void {
  ratingColumns.forEach(({ cells, rater }, at) => {
    const countsFor = (value: number): Float64Array =>
      codes[at][value] < 0 ? counts.missing : counts.ratings;
    if (typeof rater === 'number') cells.counts().forEach((rows, value) => (countsFor(value)[rater] += rows));
    else cells.dictionary().codes.forEach((value, row) => countsFor(value)[rater[row]]++);
  });
}

/** Where a rater rated an item more than once. */
export interface RepeatCounts {
  /** Pairs of an item and a rater: all, those with several ratings, those whose ratings differ, and all differ. */
  pairs: number;
  count: number;
  conflicting: number;
  allDifferent: number;
  /** The first conflict, or else the first repeat. */
  example?: { item: number; rater: number };
}

/** Each item's ratings are in rising order of rater and session, with no repeat, as a column for each rater gives them. */
function isSettled({ start, rater, session }: ByItem): boolean {
  for (let item = 0; item + 1 < start.length; item++) {
    for (let at = start[item] + 1, end = start[item + 1]; at < end; at++)
      if ((rater[at] - rater[at - 1] || session[at] - session[at - 1]) <= 0) return false;
  }
  return true;
}

/** Leaves one rating for each item, rater and session, in order and in place, and adds what it found to `found`. */
export function settleRepeats(byItem: ByItem, answer: Repeats, sets: SetList, found: RepeatCounts): void {
  const { start, rater, session, code } = byItem;
  if (isSettled(byItem)) {
    found.pairs += code.length;
    return;
  }
  sortWithinItems(byItem);
  let size = 0;
  for (let item = 0, at = 0; item + 1 < start.length; item++) {
    for (const end = start[item + 1]; at < end; found.pairs++) {
      const first = at++;
      while (at < end && rater[at] === rater[first] && session[at] === session[first]) at++;
      let kept = code[answer === 'last' ? at - 1 : first];
      if (at - first > 1) {
        const distinct = new Set(code.subarray(first, at));
        if (!found.example || (distinct.size > 1 && found.conflicting === 0))
          found.example = { item, rater: rater[first] };
        found.count++;
        found.conflicting += Number(distinct.size > 1);
        found.allDifferent += Number(distinct.size === at - first);
        if (answer === 'drop' && distinct.size > 1) continue;
        if (answer === 'combine') kept = sets.codeOf([...distinct].flatMap((set) => sets.at(set)));
      }
      rater[size] = rater[first];
      session[size] = session[first];
      code[size++] = kept;
    }
    start[item + 1] = size;
  }
}
