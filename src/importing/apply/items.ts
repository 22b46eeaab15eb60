import { ascending } from 'd3-array';
import { InputError } from '../../study/limits';
import { READING_PROBLEMS } from '../../text/messages/reading';
import { Column, mapCodes } from '../parse/column';
import { keysOf, oneAfterAnother } from '../tables/keys';
import { occurrences, partitionBy, type Partition } from '../tables/partition';
import { plainWords } from '../tables/words';
import { rowNames, type RowNames } from './names';
import { withRoleOf, type Source } from './rows';

// The rows of all the tables are numbered through, so that one list of codes can cover them.

/** Columns with the same headers are matched by them, and otherwise in their order. */
export function keyColumns(sources: Source[]): number[][] {
  const keys = sources.map((source) => withRoleOf(source, 'item'));
  if (keys.some((key) => key.length !== keys[0].length)) throw new InputError(READING_PROBLEMS.unequalKeys);
  const headers = keys.map((key, at) => key.map((column) => plainWords(sources[at].uses[column].header)));
  return keys.map((key, at) => {
    const rank = (column: number): number => headers[0].indexOf(headers[at][key.indexOf(column)]);
    return key.every((column) => rank(column) >= 0)
      ? key.toSorted((a, b) => ascending(rank(a), rank(b)))
      : key;
  });
}

/** The names in the columns with this role, over the rows of all the tables. */
export function namesThroughAll(
  sources: Source[],
  role: 'group' | 'cluster' | 'variable' | 'session' | 'rater',
): RowNames {
  const columns = sources.map((source) =>
    withRoleOf(source, role).filter((at) => !source.uses[at].names?.rater),
  );
  const slots = Array.from({ length: Math.max(...columns.map((own) => own.length)) }, (_, slot) =>
    oneAfterAnother(
      sources.map(({ table }, at) => table.columns[columns[at][slot]] ?? Column.constant(table.size, '')),
    ),
  );
  return rowNames(slots);
}

export function concatenated(lists: Uint32Array[]): Uint32Array {
  if (lists.length === 1) return lists[0];
  const all = new Uint32Array(lists.reduce((size, list) => size + list.length, 0));
  lists.reduce((offset, list) => (all.set(list, offset), offset + list.length), 0);
  return all;
}

/** Splits the sets further by each list of codes that there is. */
export function refined(partition: Partition, ...lists: (Uint32Array | undefined)[]): Partition {
  const present = lists.filter((codes) => codes !== undefined);
  return present.length === 0 ? partition : partitionBy(partition.codes, ...present);
}

function byKey(sources: Source[], keys: number[][]): Partition {
  const parts = keys[0].map((_, slot) =>
    keysOf(oneAfterAnother(sources.map(({ table }, at) => table.columns[keys[at][slot]]))),
  );
  const [first, ...others] = parts;
  if (others.length === 0 && first.size === first.codes.length && first.blank < 0) return first;
  // A row with no ID cannot be matched with any other.
  const isBlank = (row: number): boolean => parts.every(({ codes, blank }) => codes[row] === blank);
  const own = first.blank < 0 ? [] : [first.codes.map((_, row) => (isBlank(row) ? row + 1 : 0))];
  return partitionBy(first.codes, ...others.map(({ codes }) => codes), ...own);
}

/** A rater's first row is the first item, and so on. In a wide table that is the row's position. */
function byPosition(sources: Source[], within: (Uint32Array | undefined)[]): Partition {
  const position = concatenated(sources.map((source) => source.position));
  if (within.every((codes) => codes === undefined))
    return sources.length === 1 && position.at(-1) === position.length - 1 && position[1] !== 0
      ? { codes: position, size: position.length }
      : partitionBy(position);
  const tables = concatenated(sources.map(({ table }, at) => new Uint32Array(table.size).fill(at)));
  return partitionBy(occurrences(refined({ codes: tables, size: sources.length }, ...within)));
}

export const hasItemsInHeaders = ({ uses }: Source): boolean =>
  uses.some(({ role, names }) => role === 'rating' && names?.item !== undefined);

/** Which rows are about the same thing. `within` holds each row's rater, variable, session and group. */
export function rowKeys(sources: Source[], within: (Uint32Array | undefined)[]): Partition {
  const keys = keyColumns(sources);
  if (keys[0].length > 0) return byKey(sources, keys);
  const size = sources.reduce((all, { table }) => all + table.size, 0);
  if (sources.every(hasItemsInHeaders)) return { codes: new Uint32Array(size), size: 1 };
  return byPosition(sources, within);
}

/** For each set of rows, the name that the first of them to have one gives. */
export function nameOfEach(rows: Partition, { codes, names }: RowNames): Uint32Array | undefined {
  if (!codes) return undefined;
  const blank = names.indexOf('');
  const found = new Uint32Array(rows.size).fill(Math.max(0, blank));
  for (let row = codes.length - 1; row >= 0; row--)
    if (codes[row] !== blank) found[rows.codes[row]] = codes[row];
  return mapCodes(rows.codes, found);
}
