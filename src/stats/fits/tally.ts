import { appendPatterns, NO_PATTERNS, sizeOf, type Patterns } from '../patterns';

export interface Tally {
  patterns: Patterns;
  /** The pattern that each original row joined, or −1 for a row with no items or no ratings. */
  cellOfRow: Int32Array;
}

/** Names a row by how often it holds each code: as the digits of one number if they fit, else as text. */
function keyMaker(ratings: Patterns, codes: number): (row: number) => number | string {
  const { start, code, count } = ratings;
  let base = 2;
  for (let row = 0; row < count.length; row++) base = Math.max(base, sizeOf(ratings, row) + 1);
  if (base ** codes > Number.MAX_SAFE_INTEGER) {
    return (row) =>
      code
        .slice(start[row], start[row + 1])
        .sort()
        .join();
  }
  const places = [1];
  while (places.length < codes) places.push(places[places.length - 1] * base);
  return (row) => {
    let key = 0;
    for (let at = start[row]; at < start[row + 1]; at++) key += places[code[at]];
    return key;
  };
}

/**
 * Joins the rows that hold the same ratings, whoever gave them. A million items usually leave a few dozen
 * patterns, in an order that does not depend on the order of the items or raters.
 */
export function tally(ratings: Patterns, codes: number): Tally {
  const { start, code, count } = ratings;
  const keyOf = keyMaker(ratings, codes);
  const firstRowOfKey = new Map<number | string, number>();
  const firstRows = new Int32Array(count.length).fill(-1);
  for (let row = 0; row < count.length; row++) {
    if (count[row] === 0 || start[row] === start[row + 1]) continue;
    const key = keyOf(row);
    const first = firstRowOfKey.get(key);
    if (first === undefined) firstRowOfKey.set(key, row);
    firstRows[row] = first ?? row;
  }
  const sorted = [...firstRowOfKey].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, row]) => row);
  const patterns = appendPatterns(
    NO_PATTERNS,
    sorted.map((row) => code.slice(start[row], start[row + 1]).sort()),
  );
  const cellOfRow = new Int32Array(count.length).fill(-1);
  sorted.forEach((row, cell) => (cellOfRow[row] = cell));
  for (let row = 0; row < count.length; row++) {
    if (firstRows[row] < 0) continue;
    cellOfRow[row] = cellOfRow[firstRows[row]];
    patterns.count[cellOfRow[row]] += count[row];
  }
  return { patterns, cellOfRow };
}
