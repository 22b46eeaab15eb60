import { labelKey } from '../../study/labels';

const SPREADSHEET_ERROR = /^(#(N\/A|N\/D|NV|[\p{Lu}¡¿/0]+[!?]|ERROR.*)|Err:5\d\d)$/u;
const MISSING_CODES = new Set(['na', 'n/a', 'nan', 'null', '.', '#', 'missing', '<na>']);
const PLAIN_NUMBER = /^-?\d+(\.\d+)?$/;
const DATE =
  /^(\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{2,4}|\d\d?:\d\d|\d\d?[- ]\p{L}{3,9}[- ]\d{2,4}|\p{L}{3} \p{L}{3} +\d\d? \d\d:)/u;
const WRITTEN_LIST = /^(?:\[(.*)\]|\{((?:['"][^:]*)?)\}|c\((.*)\))$/s;
const LIST_ENTRY = /"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)'|([^,;\s][^,;]*)/g;

/** Spellings that usually mean the same. They are only ever suggested as merges. */
const SYNONYMS = new Map(
  [
    'yes y true ja oui si sí sim',
    'no n false nein non nee não',
    'include included inc incl in i',
    'exclude excluded exc excl ex out e',
    'positive pos +',
    'negative neg',
    'maybe m',
  ].flatMap((line) => line.split(' ').map((word, _, [usual]) => [word, usual] as const)),
);

/** Missing unless the user makes it a category. */
export const isMissingCode = (key: string): boolean => MISSING_CODES.has(key);

/** A category, though it may stand for a missing rating. */
export const isDoubtfulCode = (key: string): boolean => /^[?–—-]$/.test(key);

export const isDate = (cell: string): boolean => DATE.test(cell);

export const usualSpelling = (key: string): string => SYNONYMS.get(key) ?? key;

/** True for a label that says yes in some way, false for one that says no. */
export function polarity(key: string): boolean | undefined {
  if (['yes', 'include', 'positive', '1'].includes(usualSpelling(key))) return true;
  return ['no', 'exclude', 'negative', '0'].includes(usualSpelling(key)) ? false : undefined;
}

/** A cell's label key, or '' if it is blank or a spreadsheet's error. */
export function cellKey(cell: string): string {
  if (PLAIN_NUMBER.test(cell) && cell.length < 300) return String(Number(cell));
  return SPREADSHEET_ERROR.test(cell) ? '' : labelKey(cell);
}

/** A cell's label key, or '' if it holds no rating. */
export function ratingKey(cell: string): string {
  const key = cellKey(cell);
  return isMissingCode(key) ? '' : key;
}

/** The entries of a list as Python, R or JSON write it. */
export function writtenList(cell: string): string[] | undefined {
  const match = WRITTEN_LIST.exec(cell);
  const inner = match?.[1] ?? match?.[2] ?? match?.[3];
  if (inner === undefined || /^\s*[[{]/.test(inner)) return undefined;
  return Array.from(inner.matchAll(LIST_ENTRY), ([, double, single, bare]) =>
    (double ?? single ?? bare).trim(),
  );
}

/** The labels in a cell that may hold several. */
export function entriesIn(cell: string, separator?: string): string[] {
  const entries = writtenList(cell) ?? (separator ? cell.split(separator) : [cell]);
  return entries.map((entry) => entry.trim());
}

/** Drops the unit that all of these numbers end in, as in "45 mm" or "12%". */
export function withoutUnit(cells: string[]): (cell: string) => string {
  const endings = cells
    .filter(ratingKey)
    .map((cell) => /^-?\d+(?:[.,]\d+)?\s?([%°]|\p{L}{1,4})$/u.exec(cell)?.[1]);
  const [unit] = endings;
  const isShared = unit !== undefined && endings.length > 1 && endings.every((ending) => ending === unit);
  return (cell) => (isShared && cell.endsWith(unit) ? cell.slice(0, -unit.length).trim() : cell);
}

/** The votes in a cell that holds one from each rater. */
export const votesIn = (cell: string): string[] => entriesIn(cell, /[;|,]/.exec(cell)?.[0] ?? ' ');

/** IDs with the same key name one item. Unlike labels, 1.1 and 1.10 stay apart. */
export function itemKey(cell: string): string {
  // A spreadsheet drops the zeros from 007 in one rater's copy.
  if (/^[a-z\d_-]*$/.test(cell)) return cell[0] === '0' ? cell.replace(/^0+(?=\d+$)/, '') : cell;
  if (SPREADSHEET_ERROR.test(cell)) return '';
  const key = cell.normalize('NFKC').replace(/\s+/g, ' ').toLowerCase();
  // Databases differ in ending a title with a full stop, and in writing a DOI as a link.
  return (key.length > 1 && key.endsWith('.') ? key.slice(0, -1) : key).replace(
    /^0*(\d+)(?:[.,]0+)?$|^https?:\/\/(?:dx\.)?doi\.org\//,
    '$1',
  );
}

/** Up to `most` rows, spread over all of them but in no fixed stride, which could fall in step with the raters. */
export function sampleRows(size: number, most: number): number[] {
  if (size <= most) return Array.from({ length: size }, (_, row) => row);
  const jitter = (at: number): number => (at * Math.SQRT2) % 1;
  return Array.from({ length: most }, (_, at) => Math.floor(((at + jitter(at)) * size) / most));
}

export const naturally = new Intl.Collator('en', { numeric: true }).compare;

/** Computes once for each object, for as long as that object lives. */
export function cached<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const values = new WeakMap<Key, Value>();
  return (key) => {
    if (!values.has(key)) values.set(key, compute(key));
    return values.get(key) as Value;
  };
}
