/**
 * Coded ratings in compressed sparse rows. A row is a rating pattern that `count[row]` items share; its
 * ratings lie at `start[row]` up to `start[row + 1]`, in rising order of rater and then of session. A row may
 * hold one rating or none, and two rows may hold the same pattern.
 */
export interface Ratings {
  start: Uint32Array;
  rater: Uint16Array;
  /** Each rating's session, numbered from 0, when raters rated the items more than once. */
  session?: Uint8Array;
  /** An index into the variable's categories, measurements or sets of labels. */
  code: Uint32Array;
  count: Float64Array;
  /** Each row's cluster, numbered from 0, when items were sampled within sites or patients. */
  cluster?: Uint32Array;
  /** Each row's group, numbered from 0, when the items are split for comparison. */
  group?: Uint32Array;
  /** An item rated in several groups has a row in each, and those rows share a number here. Other rows have 0. */
  recurring?: Uint32Array;
}

/** Counts of two raters' decisions: the first rater in rows, the second in columns. */
export type Table = readonly (readonly number[])[];

export function squareOf(size: number, cell: (row: number, column: number) => number): number[][] {
  const indices = Array.from({ length: size }, (_, index) => index);
  return indices.map((row) => indices.map((column) => cell(row, column)));
}

/** The code that one rater gave in one row, or −1. */
export function codeOf(ratings: Ratings, row: number, rater: number): number {
  for (let at = ratings.start[row]; at < ratings.start[row + 1]; at++) {
    if (ratings.rater[at] === rater) return ratings.code[at];
  }
  return -1;
}

/** Cross-tabulates two raters on the items that both rated. */
export function pairTable(ratings: Ratings, categories: number, first: number, second: number): number[][] {
  const table = squareOf(categories, () => 0);
  for (let row = 0; row < ratings.count.length; row++) {
    const rowCode = codeOf(ratings, row, first);
    const columnCode = rowCode < 0 ? -1 : codeOf(ratings, row, second);
    if (columnCode >= 0) table[rowCode][columnCode] += ratings.count[row];
  }
  return table;
}
