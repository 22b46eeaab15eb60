import { greatest } from 'd3-array';
import { labelKey } from '../../study/labels';
import { InputError, LIMITS } from '../../study/limits';
import { Interner } from './column';
import { invalidJson, overColumns } from '../../text/messages/files';

export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isList(value: unknown): value is unknown[] {
  return Array.isArray(value);
}

export function looksLikeJson(start: string): boolean {
  return /^\s*(\{\s*["}]|\[\s*[{[\]])/.test(start);
}

export function cellText(value: unknown): string {
  if (isList(value) && !value.some(isObject)) return value.map(cellText).join('; ');
  if (typeof value === 'string' || typeof value === 'bigint') return String(value);
  if (value === null || value === undefined) return '';
  return JSON.stringify(value, (_, inner: unknown) => (typeof inner === 'bigint' ? String(inner) : inner));
}

function parse(name: string, text: string, line?: number): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(invalidJson(name, (error as Error).message, line));
  }
}

/** One JSON value, or the list of values in JSON Lines. */
export function parseJson(name: string, text: string): unknown {
  if (!/^\s*[{[].*[}\]][ \t]*\n\s*[{[]/.test(text)) return parse(name, text);
  return text.split('\n').flatMap((line, at) => (line.trim() ? [parse(name, line, at + 1)] : []));
}

/** Any other list in a record may be several labels from one rater. */
const listsRatings = (key: string): boolean => /rat(er|ing)s|annotators|votes|judge?ments/i.test(key);

/** Nested fields become columns of their own, and a list of objects becomes a row for each. */
function flatten(record: JsonObject, prefix = '', depth = 0): [string, string][][] {
  const cells: [string, string][] = [];
  let nested: [string, string][][] = [[]];
  for (const [key, value] of Object.entries(record)) {
    const isRows = isList(value) && value.length > 0 && value.every(isObject) && !('start' in value[0]);
    if (depth < 3 && isObject(value)) cells.push(...flatten(value, `${prefix}${key}.`, depth + 1)[0]);
    else if (depth === 0 && isRows && nested.length === 1)
      nested = value.map((one) => flatten(one, '', 1)[0]);
    else if (isList(value) && listsRatings(key))
      value.forEach((one, at) => cells.push([`${prefix}${key} ${at + 1}`, cellText(one)]));
    else cells.push([prefix + key, cellText(value)]);
  }
  const own = new Set(cells.map(([key]) => key));
  const renamed = nested.map((row) =>
    row.map(([key, cell]): [string, string] => [own.has(key) ? `rating.${key}` : key, cell]),
  );
  return renamed.map((row) => [...cells, ...row]);
}

function rowsOfRecords(name: string, records: JsonObject[]): string[][] {
  const headers = new Interner();
  const names: string[] = [];
  const spellings = new Map<string, number>();
  const columnOf = (key: string): number => {
    if (!spellings.has(key)) spellings.set(key, headers.codeOf(labelKey(key)));
    if (headers.values.length > LIMITS.columns) throw new InputError(overColumns(name));
    const column = spellings.get(key) ?? 0;
    names[column] ??= key;
    return column;
  };
  const rows = records
    .flatMap((record) => flatten(record))
    .map((cells) => {
      const row: string[] = [];
      for (const [key, cell] of cells) row[columnOf(key)] = cell;
      return Array.from(row, (cell) => cell ?? '');
    });
  return [names, ...rows.map((row) => names.map((_, at) => row[at] ?? ''))];
}

/** Objects in an object: the items are whichever level has more keys, so pandas' columns read too. */
function recordsById(json: Record<string, JsonObject>): JsonObject[] {
  const outer = Object.entries(json);
  const inner = [...new Set(outer.flatMap(([, one]) => Object.keys(one)))];
  if (outer.length >= inner.length) return outer.map(([key, record]) => ({ key, ...record }));
  return inner.map((key) => ({
    key,
    ...Object.fromEntries(outer.map(([field, cells]) => [field, cells[key]])),
  }));
}

/** A header and rows, from a list of records, or from an object that holds one or holds columns. */
export function tableOfJson(name: string, json: unknown): string[][] | undefined {
  const fields = isObject(json) ? Object.values(json) : [];
  const lists = [json, ...fields].filter(isList).filter((list) => list.length > 0 && list.every(isObject));
  const records = greatest(lists, ({ length }) => length);
  if (records) return rowsOfRecords(name, records as JsonObject[]);
  if (isObject(json) && fields.length > 1 && fields.every(isList)) {
    const size = fields[0].length;
    if (fields.every((column) => column.length === size)) {
      return [Object.keys(json), ...fields[0].map((_, row) => fields.map((column) => cellText(column[row])))];
    }
  }
  if (isObject(json) && fields.length > 0) {
    if (fields.length > 1 && fields.every((field) => typeof field !== 'object' || field === null))
      return [['id', 'label'], ...Object.entries(json).map(([id, label]) => [id, cellText(label)])];
    if (fields.every(isObject)) return rowsOfRecords(name, recordsById(json as Record<string, JsonObject>));
  }
  return undefined;
}
