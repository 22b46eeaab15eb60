import type { ColumnUse, Role } from '../../study/reading';
import { Column } from '../parse/column';
import { itemKey, sampleRows } from '../tables/cells';
import { oneAfterAnother } from '../tables/keys';
import { canRate, sameScale } from '../tables/profile';
import { tableOfColumns, type Table } from '../tables/table';
import { plainWords, wordsOf } from '../tables/words';
import { SAMPLE, SHARE } from '../thresholds';
import { tidied } from './grid';
import { fieldsOf, type Field } from './layout';

export const withoutExtension = (name: string): string => name.replace(/\.[a-z]\w{1,6}(?=( \(\d+\))?$)/i, '');

/** What tells the files apart: "north" and "south" for screening_north.csv and screening_south.csv. */
export function shortNames(full: string[]): string[] {
  const names = full.map(withoutExtension);
  const words = [...new Set(names)].map(wordsOf);
  const isShared = (at: number): boolean =>
    words.length > 1 && words.every((own) => own.at(at) && own.at(at)?.text === words[0].at(at)?.text);
  let [start, end] = [0, 0];
  while (isShared(start)) start++;
  while (isShared(-1 - end)) end++;
  const short = names.map((name) => {
    const own = wordsOf(name);
    return start + end < own.length ? tidied(name.slice(own[start].from, own[own.length - 1 - end].to)) : '';
  });
  return short.some((name) => /^\d*$/.test(name)) || new Set(short).size < words.length ? names : short;
}

export const fileCount = (tables: Table[]): number => new Set(tables.map(({ place }) => place.file)).size;

/** Tables from different files go by their files' names, and those of one file by their sheets'. */
export function tableNames(tables: Table[]): string[] {
  const names =
    fileCount(tables) === tables.length
      ? shortNames(tables.map(({ fileName }) => fileName))
      : tables.map(({ sheetName, fileName }) => sheetName ?? fileName);
  return names.map((name, at) => (names.indexOf(name) < at ? `${name} (${at + 1})` : name));
}

/** The share of the shorter table's values in these columns that are in the other too. */
export function overlap(one: Column[], other: Column[]): number {
  if (one.length === 0 || one.length !== other.length) return 0;
  const [short, long] = [one, other].sort((a, b) => a[0].size - b[0].size);
  const keyAt = (columns: Column[], row: number): string =>
    columns.map((column) => itemKey(column.at(row))).join('\t');
  const sought = new Set(sampleRows(short[0].size, SAMPLE.cells).map((row) => keyAt(short, row)));
  sought.delete('');
  const size = sought.size;
  for (let row = 0; row < long[0].size && sought.size > 0; row++) sought.delete(keyAt(long, row));
  return size === 0 ? 0 : 1 - sought.size / size;
}

export function headerLikeness(one: Table, other: Table): number {
  const [first, second] = [one, other].map(({ headers }) => new Set(headers.map(plainWords)));
  return [...first].filter((header) => second.has(header)).length / Math.max(first.size, second.size);
}

/** One column of a stack: the field of each table that has it. */
type Slot = (Field | undefined)[];

/** Several tables, one under the other. */
export interface Stack {
  table: Table;
  slots: Slot[];
}

function holdSameIds(one: Field, other: Field): boolean {
  return one.profile.kind !== 'date' && overlap([one.cells], [other.cells]) >= SHARE.half;
}

/** `tone_kt` and `tone_mw` differ in one word only. */
function shareWord(one: Field, other: Field): boolean {
  const [first, second] = [one, other].map(({ header }) => plainWords(header).split(' '));
  const shared = first.filter((word) => second.includes(word));
  return (
    first.length === second.length &&
    shared.length === first.length - 1 &&
    shared.some((word) => !/\d/.test(word))
  );
}

/** Columns are matched by their headers, less the rater's own name, and what is left over by what it holds. */
function matchColumns(tables: Table[], names: string[]): Slot[] {
  const slots: Slot[] = [];
  const keyOf = ({ header }: Field, at: number): string =>
    ` ${plainWords(header)} `.replace(` ${plainWords(names[at])} `, ' ').trim();
  tables.forEach((table, at) => {
    const place = (field: Field, fits: (other: Field, from: number) => boolean): boolean => {
      const slot = slots.find((one) => !one[at] && one.some((other, from) => other && fits(other, from)));
      if (slot) slot[at] = field;
      return slot !== undefined;
    };
    const filled = fieldsOf(table).filter(({ profile }) => profile.kind !== 'empty');
    const unmatched = filled.filter(
      (field) =>
        !place(
          field,
          (other, from) => other.header === field.header || keyOf(other, from) === keyOf(field, at),
        ),
    );
    const isOnlyRating = unmatched.filter(({ profile }) => canRate(profile)).length === 1;
    const isLast = unmatched.length === 1 && slots.filter((slot) => !slot[at]).length === 1;
    for (const field of unmatched) {
      const fits = (other: Field): boolean =>
        canRate(other.profile) && canRate(field.profile)
          ? isLast || ((isOnlyRating || shareWord(other, field)) && sameScale(other.profile, field.profile))
          : holdSameIds(other, field);
      if (!place(field, fits)) slots.push(tables.map((_, own) => (own === at ? field : undefined)));
    }
  });
  return slots;
}

function commonHeader([first, ...others]: string[]): string {
  const words = wordsOf(first);
  const common = words.filter(({ text }) =>
    others.every((header) => plainWords(header).split(' ').includes(text)),
  );
  return common.length === words.length
    ? first
    : common.map(({ from, to }) => first.slice(from, to)).join(' ');
}

/** The columns that two or more of the tables have, and a last one with each table's name and the given role. */
export function stacked(tables: Table[], names: string[], role: Role): Stack {
  const slots = matchColumns(tables, names).filter((slot) => slot.filter(Boolean).length > 1);
  const columns = slots.map((slot): [string, Column, Role?] => [
    commonHeader(slot.flatMap((field) => field?.header ?? [])),
    oneAfterAnother(slot.map((field, at) => field?.cells ?? Column.constant(tables[at].size, ''))),
    slot.find(Boolean)?.known,
  ]);
  columns.push(['', Column.concat(tables.map(({ size }, at) => Column.constant(size, String(at)))), role]);
  return {
    slots,
    table: {
      ...tableOfColumns(tables[0], columns),
      names: slots.map(([field]) => field && tables[0].names?.[field.at]),
    },
  };
}

/** The uses of one table's own columns, from those of the stack. */
export function unstacked({ slots }: Stack, uses: ColumnUse[], own: ColumnUse[], table: number): ColumnUse[] {
  return own.map((use, at) => {
    const slot = slots.findIndex((fields) => fields[table]?.at === at);
    return slot < 0 ? use : { ...uses[slot], header: use.header };
  });
}
