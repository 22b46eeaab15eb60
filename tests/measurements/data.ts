import type { Ratings } from '../../src/stats/ratings';

/** Ratings from a row an item and a column a rater. A cell is a number, null, or a list with one for each session. */
export function measured(matrix, cluster?): { ratings: Ratings; values: Float64Array } {
  const [start, rater, session, code] = [[0], [], [], []];
  const codes = new Map();
  for (const row of matrix) {
    row.forEach((cell, column) =>
      [cell].flat().forEach((value, repeat) => {
        if (value === null || value === undefined) return;
        if (!codes.has(value)) codes.set(value, codes.size);
        rater.push(column);
        session.push(repeat);
        code.push(codes.get(value));
      }),
    );
    start.push(code.length);
  }
  const ratings = {
    start: Uint32Array.from(start),
    rater: Uint16Array.from(rater),
    code: Uint32Array.from(code),
    count: new Float64Array(matrix.length).fill(1),
    ...(session.some(Boolean) && { session: Uint8Array.from(session) }),
    ...(cluster && { cluster: Uint32Array.from(cluster) }),
  };
  return { ratings, values: Float64Array.from(codes.keys()) };
}

/** The same from the reference file's rows of item, rater, session, cluster and value. */
export function fromLongRows(rows) {
  const [matrix, cluster] = [[], []];
  for (const [item, rater, session, site, value] of rows) {
    ((matrix[item - 1] ??= [])[rater.charCodeAt(0) - 65] ??= [])[session - 1] = value;
    cluster[item - 1] = site - 1;
  }
  return measured(matrix, rows[0][3] === null ? undefined : cluster);
}
