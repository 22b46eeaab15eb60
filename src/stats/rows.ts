import type { Ratings } from './ratings';

// Ways to take some of the ratings, or to reorder them. None changes its input.

/** The optional columns that hold one number for each row. */
export const ROW_COLUMNS = ['group', 'cluster', 'recurring'] as const;

export interface Joined {
  ratings: Ratings;
  /** The row that each original row joined, or −1 for one with no items. */
  rowOf: Int32Array;
}

/** Sorts the rows and joins equal ones, so that the same data give the same link and the same resamples. */
export function joinRows(ratings: Ratings): Joined {
  const { start, rater, session, code, count } = ratings;
  const columns = ROW_COLUMNS.map((key) => ratings[key]).filter((column) => column !== undefined);
  const compare = (a: number, b: number): number => {
    let order = 0;
    for (const column of columns) order ||= column[a] - column[b];
    order ||= start[a + 1] - start[a] - (start[b + 1] - start[b]);
    for (let i = start[a], j = start[b]; order === 0 && i < start[a + 1]; i++, j++) {
      order = rater[i] - rater[j] || (session ? session[i] - session[j] : 0) || code[i] - code[j];
    }
    return order;
  };
  const mix = (hash: number, value: number): number => Math.imul(hash ^ (hash >>> 15) ^ value, 0x9e3779b1);

  // Rows repeat a great deal, so a hash table finds the distinct ones, and only those are sorted.
  const bits = 33 - Math.clz32(count.length);
  const table = new Int32Array(2 ** bits).fill(-1);
  const firstOf = new Int32Array(count.length).fill(-1);
  const distinct: number[] = [];
  for (let row = 0; row < count.length; row++) {
    if (count[row] === 0) continue;
    let hash = 1;
    for (const column of columns) hash = mix(hash, column[row]);
    for (let at = start[row]; at < start[row + 1]; at++) hash = mix(mix(hash, rater[at]), code[at]);
    let place = hash >>> (32 - bits);
    while (table[place] >= 0 && compare(table[place], row) !== 0) place = (place + 1) % table.length;
    if (table[place] < 0) distinct.push((table[place] = row));
    firstOf[row] = table[place];
  }
  const joined = selectRows(ratings, distinct.sort(compare));
  const rowOf = new Int32Array(count.length).fill(-1);
  distinct.forEach((first, row) => (rowOf[first] = row));
  for (let row = 0; row < count.length; row++) {
    if (firstOf[row] >= 0 && firstOf[row] !== row)
      joined.count[(rowOf[row] = rowOf[firstOf[row]])] += count[row];
  }
  return { ratings: joined, rowOf };
}

export const canonical = (ratings: Ratings): Ratings => joinRows(ratings).ratings;

/** The same rows, with no items in those that fail `keep`. */
export function onItems(ratings: Ratings, keep: (row: number) => boolean): Ratings {
  return { ...ratings, count: ratings.count.map((items, row) => (keep(row) ? items : 0)) };
}

type Keep = (rater: number, code: number, session: number) => boolean;

/** The given rows, keeping only the ratings that pass `keep`. */
export function selectRows(ratings: Ratings, rows: ArrayLike<number>, keep?: Keep): Ratings {
  const start = new Uint32Array(rows.length + 1);
  const kept = new Uint32Array(ratings.code.length);
  let size = 0;
  for (let index = 0; index < rows.length; index++) {
    for (let at = ratings.start[rows[index]]; at < ratings.start[rows[index] + 1]; at++) {
      if (!keep || keep(ratings.rater[at], ratings.code[at], ratings.session?.[at] ?? 0)) kept[size++] = at;
    }
    start[index + 1] = size;
  }
  const selected: Ratings = {
    start,
    rater: gather(ratings.rater, kept, new Uint16Array(size)),
    code: gather(ratings.code, kept, new Uint32Array(size)),
    count: gather(ratings.count, rows, new Float64Array(rows.length)),
  };
  if (ratings.session) selected.session = gather(ratings.session, kept, new Uint8Array(size));
  for (const key of ROW_COLUMNS) {
    const column = ratings[key];
    if (column) selected[key] = gather(column, rows, new Uint32Array(rows.length));
  }
  return selected;
}

function gather<Target extends Uint8Array | Uint16Array | Uint32Array | Float64Array>(
  source: ArrayLike<number>,
  places: ArrayLike<number>,
  target: Target,
): Target {
  for (let index = 0; index < target.length; index++) target[index] = source[places[index]];
  return target;
}

export function everyRow({ count }: Pick<Ratings, 'count'>): Int32Array {
  const rows = new Int32Array(count.length);
  for (let row = 0; row < rows.length; row++) rows[row] = row;
  return rows;
}

/** Every row, keeping only the ratings that pass `keep`. */
export function filterRatings(ratings: Ratings, keep: Keep): Ratings {
  return selectRows(ratings, everyRow(ratings), keep);
}

/** The ratings of one session, as those of a study without sessions. */
export function inSession(ratings: Ratings, chosen: number): Ratings {
  return { ...filterRatings(ratings, (_rater, _code, session) => session === chosen), session: undefined };
}

/** One rater's ratings, with the sessions in the place of the raters. */
export function acrossSessions(ratings: Ratings, chosen: number): Ratings {
  const { session = [], ...own } = filterRatings(ratings, (rater) => rater === chosen);
  return { ...own, rater: Uint16Array.from(session) };
}
