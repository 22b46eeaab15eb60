import { Column, Interner, mapCodes } from '../parse/column';
import { SAMPLE } from '../thresholds';
import type { TextColumn } from '../../study/items';
import { cached, itemKey, sampleRows } from './cells';
import { everyRow, PairIndex, partitionBy, type Partition } from './partition';

/** A column's rows sorted by their IDs. `blank` is the set of those that have none, or −1. */
export interface Keys extends Partition {
  blank: number;
}

/** Letters that `itemKey` might change or drop, beyond their case: `#`, `,`, `.` and all but ASCII. */
const isDelicate = (code: number): boolean => code > 126 || code === 35 || code === 44 || code === 46;

/** The digits of each ID make a higher number than those of the one before. */
function isRising({ text, end }: TextColumn): boolean {
  for (let row = 0, at = 0, before = -1; row < end.length; row++) {
    let number = 0;
    for (; at < end[row]; at++) {
      const code = text.charCodeAt(at);
      if (isDelicate(code)) return false;
      if (code >= 48 && code <= 57) number = 10 * number + code - 48;
    }
    if (number <= before) return false;
    before = number;
  }
  return true;
}

/** No two IDs have the same hash, which ignores case, spaces and leading zeros as `itemKey` does. */
function hashesDiffer({ text, end }: TextColumn): boolean {
  const seen = new PairIndex(end.length);
  for (let row = 0, at = 0; row < end.length; row++) {
    let [first, second] = [0, 0];
    for (; at < end[row]; at++) {
      const code = text.charCodeAt(at);
      if (isDelicate(code)) return false;
      if (code <= 32 || (code === 48 && second === 0)) continue;
      first = Math.imul(first ^ (code | 32), 0x01000193);
      second = (Math.imul(second, 131) + (code | 32)) | 0;
    }
    if (seen.indexOf(first >>> 0, second >>> 0) < row) return false;
  }
  return true;
}

/** Reading the packed text is several times quicker than making a million strings. False may only mean "not sure". */
function isSurelyUnique(column: Column): boolean {
  const sample = sampleRows(column.size, SAMPLE.keyRows / 10)
    .flatMap((row) => [row, row ^ 1])
    .filter((row) => row < column.size);
  if (new Set(sample.map(column.at)).size < new Set(sample).size) return false;
  const packed = column.packed();
  return isRising(packed) || hashesDiffer(packed);
}

function firstBlank({ end }: TextColumn): number {
  for (let row = 0, from = 0; row < end.length; from = end[row++]) if (end[row] === from) return row;
  return -1;
}

export const keysOf = cached((column: Column): Keys => {
  if (!column.isCoded && column.size > SAMPLE.keyRows && isSurelyUnique(column)) {
    return { codes: everyRow(column.size), size: column.size, blank: firstBlank(column.packed()) };
  }
  const { codes, values } = column.dictionary();
  const written = values.map(itemKey);
  const keys = new Interner();
  const isPlain = written.every((key, at) => key === values[at]);
  const byKey = isPlain
    ? codes
    : mapCodes(
        codes,
        written.map((key) => keys.codeOf(key)),
      );
  const sets = partitionBy(byKey);
  return { ...sets, blank: sets.codes[byKey.indexOf((isPlain ? values : keys.values).indexOf(''))] ?? -1 };
});

const joinedAfter = cached((_first: Column): { parts?: Column[]; whole?: Column } => ({}));

/** One column under another. The same parts give the same column, so that its keys are worked out once. */
export function oneAfterAnother(parts: Column[]): Column {
  if (parts.length === 1) return parts[0];
  const last = joinedAfter(parts[0]);
  if (last.parts?.length !== parts.length || last.parts.some((part, at) => part !== parts[at]))
    Object.assign(last, { parts, whole: Column.concat(parts) });
  return last.whole ?? parts[0];
}

/** As when a name is written only on the first of its rows. */
export const filledDown = cached((column: Column): Column => {
  const source = new Uint32Array(column.size);
  for (let row = 1; row < column.size; row++) source[row] = column.at(row) === '' ? source[row - 1] : row;
  return column.select(source);
});
