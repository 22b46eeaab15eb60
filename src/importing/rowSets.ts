import { ratingKey } from './cells';
import type { Frame } from './frame';
import { partitionBy, type Partition } from './pairIndex';

/** The sets of rows that are equal in these columns. */
export function rowSets(frame: Frame, columns: number[]): Partition {
  const [first, ...others] = columns.map((column) => frame.columns[column].dictionary().codes);
  return partitionBy(first, ...others);
}

/** The rows whose rating in a column differs from the one before it in their set. A blank differs from nothing. */
export function* changingRows(frame: Frame, column: number, sets: Partition): Generator<number> {
  const { codes, values } = frame.columns[column].map(ratingKey).dictionary();
  const blank = values.indexOf('');
  const last = new Int32Array(sets.size).fill(-1);
  for (let row = 0; row < frame.size; row++) {
    if (codes[row] === blank) continue;
    const set = sets.codes[row];
    if (last[set] >= 0 && last[set] !== codes[row]) yield row;
    last[set] = codes[row];
  }
}

export function differsWithin(frame: Frame, column: number, sets: Partition): boolean {
  return !changingRows(frame, column, sets).next().done;
}
