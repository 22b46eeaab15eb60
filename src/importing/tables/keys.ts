import { Column, Interner, mapCodes, rowsWhere } from '../parse/column';
import { SAMPLE } from '../thresholds';
import { cached, itemKey } from './cells';
import { PairIndex, partitionBy, type Partition } from './partition';

/** A column's rows sorted by their IDs. `blank` is the set of those that have none, or −1. */
export interface Keys extends Partition {
  blank: number;
}

/**
 * True only if every cell has an ID of its own. It hashes the letters and digits of the packed text, which is
 * several times quicker than making a million strings, and gives up at anything that `itemKey` might change.
 */
function isSurelyUnique(column: Column): boolean {
  const { text, end } = column.packed();
  const seen = new PairIndex(column.size);
  for (let row = 0, at = 0; row < end.length; row++) {
    let [first, second] = [0, 0];
    for (; at < end[row]; at++) {
      const code = text.charCodeAt(at);
      if (code > 126 || code === 46 || code === 44 || code === 35) return false;
      if (code <= 32 || (code === 48 && second === 0)) continue;
      first = Math.imul(first ^ (code | 32), 0x01000193);
      second = (Math.imul(second, 131) + (code | 32)) | 0;
    }
    if (second === 0 && row > 0) return false;
    if (seen.indexOf(first >>> 0, second >>> 0) < row) return false;
  }
  return column.at(0) !== '';
}

export const keysOf = cached((column: Column): Keys => {
  if (!column.isCoded && column.size > SAMPLE.keyRows && isSurelyUnique(column))
    return { codes: rowsWhere(column.size), size: column.size, blank: -1 };
  const { codes, values } = column.dictionary();
  const keys = new Interner();
  const codeOfValue = values.map((value) => keys.codeOf(itemKey(value)));
  const byKey = mapCodes(codes, codeOfValue);
  const sets = partitionBy(byKey);
  return { ...sets, blank: sets.codes[byKey.indexOf(keys.values.indexOf(''))] ?? -1 };
});

/** As when a name is written only on the first of its rows. */
export const filledDown = cached((column: Column): Column => {
  const source = new Uint32Array(column.size);
  for (let row = 1; row < column.size; row++) source[row] = column.at(row) === '' ? source[row - 1] : row;
  return column.select(source);
});
