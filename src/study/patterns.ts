import type { Ratings, Table } from '../stats/ratings';

export { codeOf, pairTable, squareOf } from '../stats/ratings';

/** One row of `Ratings`, in a form that is easy to edit. */
export interface Pattern {
  raters: number[];
  codes: number[];
  count: number;
  cluster?: number;
  group?: number;
}

export function toPatterns(ratings: Ratings): Pattern[] {
  return Array.from(ratings.count, (count, row) => ({
    raters: Array.from(ratings.rater.subarray(ratings.start[row], ratings.start[row + 1])),
    codes: Array.from(ratings.code.subarray(ratings.start[row], ratings.start[row + 1])),
    count,
    cluster: ratings.cluster?.[row],
    group: ratings.group?.[row],
  }));
}

export function fromPatterns(patterns: readonly Pattern[]): Ratings {
  const start = new Uint32Array(patterns.length + 1);
  patterns.forEach((pattern, row) => (start[row + 1] = start[row] + pattern.codes.length));
  const ratings: Ratings = {
    start,
    rater: new Uint16Array(start[patterns.length]),
    code: new Uint32Array(start[patterns.length]),
    count: Float64Array.from(patterns, (pattern) => pattern.count),
  };
  patterns.forEach((pattern, row) => {
    ratings.rater.set(pattern.raters, start[row]);
    ratings.code.set(pattern.codes, start[row]);
  });
  for (const key of ['cluster', 'group'] as const) {
    if (patterns[0]?.[key] !== undefined) ratings[key] = Uint32Array.from(patterns, (one) => one[key] ?? 0);
  }
  return ratings;
}

export function tablePatterns(table: Table): Pattern[] {
  const patterns: Pattern[] = [];
  table.forEach((cells, row) =>
    cells.forEach((count, column) => {
      if (count > 0) patterns.push({ raters: [0, 1], codes: [row, column], count });
    }),
  );
  return patterns;
}

export function ratingsOfTable(table: Table): Ratings {
  return fromPatterns(tablePatterns(table));
}

/** Sorts the rows and joins equal ones, so that the same data give the same link and the same resamples. */
export function canonical(ratings: Ratings): Ratings {
  const { start, rater, code, count, cluster, group } = ratings;
  const compare = (a: number, b: number): number => {
    let order = (group ? group[a] - group[b] : 0) || (cluster ? cluster[a] - cluster[b] : 0);
    order ||= start[a + 1] - start[a] - (start[b + 1] - start[b]);
    for (let i = start[a], j = start[b]; order === 0 && i < start[a + 1]; i++, j++) {
      order = rater[i] - rater[j] || code[i] - code[j];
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

/** The given rows, keeping only the ratings that pass `keep`. */
export function selectRows(
  ratings: Ratings,
  rows: readonly number[],
  keep?: (rater: number, code: number) => boolean,
): Ratings {
  const start = new Uint32Array(rows.length + 1);
  const rater = new Uint16Array(ratings.rater.length);
  const code = new Uint32Array(ratings.code.length);
  let size = 0;
  rows.forEach((row, index) => {
    for (let at = ratings.start[row]; at < ratings.start[row + 1]; at++) {
      if (keep && !keep(ratings.rater[at], ratings.code[at])) continue;
      rater[size] = ratings.rater[at];
      code[size++] = ratings.code[at];
    }
    start[index + 1] = size;
  });
  const selected: Ratings = {
    start,
    rater: rater.slice(0, size),
    code: code.slice(0, size),
    count: Float64Array.from(rows, (row) => ratings.count[row]),
  };
  for (const key of ['cluster', 'group'] as const) {
    const column = ratings[key];
    if (column) selected[key] = Uint32Array.from(rows, (row) => column[row]);
  }
  return selected;
}

/** Every row, keeping only the ratings that pass `keep`. */
export function filterRatings(ratings: Ratings, keep: (rater: number, code: number) => boolean): Ratings {
  return selectRows(ratings, Array.from(ratings.count.keys()), keep);
}
