import { labelKey } from '../study/labels';

const SPREADSHEET_ERROR = /^(#(N\/A|N\/D|NV|[\p{Lu}¡¿/0]+[!?]|ERROR.*)|Err:5\d\d)$/u;
const MISSING_CODES = new Set(['na', 'n/a', 'nan', 'null', '.', '#', 'missing', '<na>']);
const DATE =
  /^(\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{2,4}|\d\d?:\d\d|\d\d?[- ]\p{L}{3,9}[- ]\d{2,4})/u;

/** Spellings that usually mean the same. They are only ever suggested as merges. */
const SYNONYMS = new Map(
  [
    'yes y true ja oui si sí sim',
    'no n false nein non nee não',
    'include included inc incl in i',
    'exclude excluded exc excl ex out e',
    'maybe m',
    'positive pos +',
    'negative neg',
  ].flatMap((line) => line.split(' ').map((word, _, [usual]) => [word, usual] as const)),
);

/** Empty, or a spreadsheet's error: never a rating. */
export function isBlank(cell: string): boolean {
  return cell === '' || SPREADSHEET_ERROR.test(cell);
}

/** Missing unless the user makes it a category. */
export function isMissingCode(key: string): boolean {
  return MISSING_CODES.has(key);
}

/** A cell's label key, or '' if it holds no rating. */
export function ratingKey(cell: string): string {
  const key = isBlank(cell) ? '' : labelKey(cell);
  return isMissingCode(key) ? '' : key;
}

export function isDate(cell: string): boolean {
  return DATE.test(cell);
}

export function usualSpelling(key: string): string {
  return SYNONYMS.get(key) ?? key;
}

/** IDs with the same key name one item. Unlike labels, 1.1 and 1.10 stay apart. */
export function itemKey(cell: string): string {
  // A spreadsheet drops the zeros from 007 in one rater's copy.
  if (/^[a-z\d_-]*$/.test(cell)) return cell[0] === '0' ? cell.replace(/^0+(?=\d+$)/, '') : cell;
  if (isBlank(cell)) return '';
  const key = cell.normalize('NFKC').replace(/\s+/g, ' ').toLowerCase();
  // Databases differ in ending a title with a full stop, and in writing a DOI as a link.
  return (key.length > 1 && key.endsWith('.') ? key.slice(0, -1) : key).replace(
    /^(\d+)[.,]0+$|^https?:\/\/(?:dx\.)?doi\.org\//,
    '$1',
  );
}
