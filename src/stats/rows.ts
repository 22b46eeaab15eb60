import type { Ratings } from './ratings';

// Ways to take some of the ratings, or to reorder them. None changes its input.

/** The optional columns that hold one number for each row. */
export const ROW_COLUMNS = ['group', 'cluster', 'recurring'] as const;

/** Sorts the rows and joins equal ones, so that the same data give the same link and the same resamples. */
export function canonical(ratings: Ratings): Ratings {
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
  const rows: number[] = [];
  const counts: number[] = [];
  for (const row of Array.from(count.keys()).sort(compare)) {
    if (count[row] === 0) continue;
    if (rows.length > 0 && compare(rows[rows.length - 1], row) === 0) counts[rows.length - 1] += count[row];
    else counts[rows.push(row) - 1] = count[row];
  }
  return { ...selectRows(ratings, rows), count: Float64Array.from(counts) };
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
