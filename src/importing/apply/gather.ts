import type { Ratings } from '../../stats/ratings';
import type { Repeats } from '../../study/reading';
import { Interner } from '../parse/column';
import type { Tally } from './labels';
import { positionsIn } from './manyNumbers';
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

/** `raterOf` gives each rater's number in the study, or −1 for one who is left out. */
export function gather(
  { ratingColumns }: Tally,
  codes: Int32Array[],
  items: number,
  raterOf: Int32Array,
): ByItem {
  const start = new Uint32Array(items + 1);
  const eachRating = (visit?: ByItem, next = start): void =>
    ratingColumns.forEach(({ cells, item, rater, session }, ratingColumn) => {
      const [values, codeOf] = [cells.dictionary().codes, codes[ratingColumn]];
      for (let row = 0; row < values.length; row++) {
        const code = codeOf[values[row]];
        const who = raterOf[typeof rater === 'number' ? rater : rater[row]];
        if (code < 0 || who < 0) continue;
        if (!visit) {
          start[item[row] + 1]++;
          continue;
        }
        const place = next[item[row]]++;
        visit.rater[place] = who;
        visit.session[place] = typeof session === 'number' ? session : session[row];
        visit.code[place] = code;
      }
    });
  eachRating();
  for (let item = 0; item < items; item++) start[item + 1] += start[item];
  const size = start[items];
  const byItem = {
    start,
    rater: new Uint16Array(size),
    session: new Uint8Array(size),
    code: new Uint32Array(size),
  };
  eachRating(byItem, start.slice());
  sortWithinItems(byItem);
  return byItem;
}

export function countRatings({ ratingColumns }: Tally, codes: Int32Array[], counts: RaterCounts): void {
  ratingColumns.forEach(({ cells, rater }, ratingColumn) => {
    const [values, codeOf] = [cells.dictionary().codes, codes[ratingColumn]];
    for (let row = 0; row < values.length; row++)
      (codeOf[values[row]] < 0 ? counts.missing : counts.ratings)[
        typeof rater === 'number' ? rater : rater[row]
      ]++;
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

/** Leaves one rating for each item, rater and session, in place, and adds what it found to `found`. */
export function settleRepeats(
  { start, rater, session, code }: ByItem,
  answer: Repeats,
  sets: SetList,
  found: RepeatCounts,
): void {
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
