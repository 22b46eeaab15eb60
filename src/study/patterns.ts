import type { Ratings, Table } from '../stats/ratings';
import { ROW_COLUMNS } from '../stats/rows';

/** One row of `Ratings`, in a form that is easy to edit. */
export interface Pattern {
  raters: number[];
  sessions?: number[];
  codes: number[];
  count: number;
  cluster?: number;
  group?: number;
  recurring?: number;
}

export function toPatterns(ratings: Ratings): Pattern[] {
  return Array.from(ratings.count, (count, row) => ({
    raters: Array.from(ratings.rater.subarray(ratings.start[row], ratings.start[row + 1])),
    codes: Array.from(ratings.code.subarray(ratings.start[row], ratings.start[row + 1])),
    sessions:
      ratings.session && Array.from(ratings.session.subarray(ratings.start[row], ratings.start[row + 1])),
    count,
    cluster: ratings.cluster?.[row],
    group: ratings.group?.[row],
    recurring: ratings.recurring?.[row],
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
  if (patterns[0]?.sessions)
    ratings.session = Uint8Array.from(patterns.flatMap(({ sessions = [] }) => sessions));
  for (const key of ROW_COLUMNS) {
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
