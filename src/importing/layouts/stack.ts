import { itemKey } from '../cells';
import { Column } from '../parse/column';
import type { Context } from '../context';
import { frameOf, type Frame } from '../frame';
import { profileOf, sampleRows, shareScale } from '../profile';
import { namesMetadata, plainWords, wordsOf } from '../vocabulary';
import { quoted } from '../wording';
import { allColumns, highest, isNamedId, whyNoRatings } from './columnKinds';

/** The same column in several files. */
export interface Slot {
  header: string;
  /** One for each file; absent where the file lacks it. */
  parts: (Column | undefined)[];
  mayRate: boolean;
  isId: boolean;
}

export const present = (slot: Slot): Column[] => slot.parts.filter((part) => part !== undefined);
export const isEverywhere = (slot: Slot): boolean => slot.parts.every(Boolean);

/** The share of the shorter column's values that are in the other, from a sample. */
export function overlap(first: Column, second: Column): number {
  const [short, long] = first.size <= second.size ? [first, second] : [second, first];
  const wanted = new Set(
    sampleRows(short.size, 300)
      .map((row) => itemKey(short.at(row)))
      .filter(Boolean),
  );
  const { size } = wanted;
  for (let row = 0; row < long.size && wanted.size > 0; row++) wanted.delete(itemKey(long.at(row)));
  return 1 - wanted.size / (size || Infinity) - Number(size === 0);
}

function commonWords(first: string, second: string): string {
  const others = new Set(wordsOf(second).map((word) => word.text));
  const shared = wordsOf(first).filter((word) => others.has(word.text));
  return shared.map((word) => first.slice(word.from, word.to)).join(' ');
}

function slotOf(frame: Frame, column: number, files: number): Slot {
  const header = frame.headers[column];
  const { varied, kind } = profileOf(frame.columns[column]);
  const mayRate =
    !whyNoRatings(frame, column) &&
    !namesMetadata(header) &&
    (!varied || kind === 'numbers' || frame.size < 12);
  return { header, parts: Array.from({ length: files }), mayRate, isId: isNamedId(frame, column) };
}

/** Matches the files' columns by header, and those left over by what they hold. */
export function matchColumns(frames: Frame[], { reading }: Context): Slot[] {
  const slots: Slot[] = [];
  frames.forEach((frame, file) => {
    const vacant = (): Slot[] => slots.filter((slot) => !slot.parts[file]);
    const leftOver = allColumns(frame).filter((column) => {
      if (profileOf(frame.columns[column]).kind === 'empty') return false;
      const words = plainWords(frame.headers[column]);
      const slot = vacant().find(({ header }) => words !== '' && plainWords(header) === words);
      if (slot) slot.parts[file] = frame.columns[column];
      return !slot;
    });
    const hasRatings = slots.some((slot) => slot.mayRate && slot.parts[file]);
    for (const column of leftOver) {
      const cells = frame.columns[column];
      const own = slotOf(frame, column, frames.length);
      const shared = (slot: Slot): string => commonWords(slot.header, own.header);
      const fits = (slot: Slot): boolean => {
        const other = slot.parts.find(Boolean) ?? cells;
        if (slot.mayRate !== own.mayRate) return false;
        if (!own.mayRate)
          return profileOf(cells).varied && (overlap(cells, other) > 0.3 || (slot.isId && own.isId));
        const isOnly =
          vacant().filter((one) => one.mayRate).length === 1 &&
          leftOver.filter((at) => slotOf(frame, at, 0).mayRate).length === 1;
        return hasRatings
          ? shareScale(cells, other) && (isOnly || shared(slot) !== '')
          : isOnly || shareScale(cells, other);
      };
      const slot = highest(vacant().filter(fits), (one) => shared(one).length);
      (slot ?? own).parts[file] = cells;
      if (!slot) slots.push(own);
      else if (slot.mayRate && slot.header !== own.header) {
        if (slot.header && own.header)
          reading.details.push(
            `${quoted(own.header)} in ${frame.name} is compared with ${quoted(slot.header)}.`,
          );
        slot.header = shared(slot);
      }
    }
  });
  return slots;
}

/** The files' rows one after another, with a first column that names each row's file. */
export function stack(frames: Frame[], names: string[], slots: Slot[]): Frame {
  const files = Column.concat(frames.map((frame, file) => Column.constant(frame.size, names[file])));
  const columns = slots.map(({ header, parts }): [string, Column] => [
    header,
    Column.concat(parts.map((part, file) => part ?? Column.constant(frames[file].size, ''))),
  ]);
  return { ...frameOf('the files', [['File', files], ...columns]), addedColumns: 1 };
}
