import { LIMITS } from '../../study/limits';
import type { Settings } from '../../study/settings';

export type PrintedTexts = NonNullable<Settings['check']>;
export type PrintedField = keyof PrintedTexts;

export type Span = [least: number, most: number];

/** A printed number, and every value that rounds to it. A tie may have been rounded either way. */
export interface Rounded {
  value: number;
  span: Span;
  /** The decimals of `value`, so two more than a percentage shows. */
  decimals: number;
}

/** A rater's positives: a count, or a share of the items. */
export type Positives = Rounded & { isShare: boolean };

/** What a paper says of two raters. Agreements are shares. */
export interface Printed {
  items?: number;
  categories: number;
  kappa?: Rounded;
  agreement?: Rounded;
  chance?: Rounded;
  positivesA?: Positives;
  positivesB?: Positives;
}

/** The figures that can clash, in the order in which a clash names them. */
export const FIGURES = ['positivesA', 'positivesB', 'agreement', 'chance', 'kappa'] as const;
export type Figure = (typeof FIGURES)[number];

export const MOST_DECIMALS = 8;

function readNumber(text: string): { value: number; decimals: number; isPercent: boolean } | undefined {
  const parts = /^([-−–+]?)\s*(\d*)(?:[.,·](\d*))?\s*(%?)$/.exec(text);
  if (!parts) return undefined;
  const [, sign, whole, fraction = '', percent] = parts;
  if (!(whole || fraction) || fraction.length > MOST_DECIMALS) return undefined;
  const size = Number(`${whole}.${fraction}`);
  return { value: sign && sign !== '+' ? -size : size, decimals: fraction.length, isPercent: !!percent };
}

function rounded(value: number, decimals: number, [least, most]: Span): Rounded | undefined {
  const half = 10 ** -decimals / 2;
  const span: Span = [Math.max(least, value - half), Math.min(most, value + half)];
  return value >= least && value <= most ? { value, decimals, span } : undefined;
}

function readCount(text: string, [least, most]: Span): number | undefined {
  const isWhole = /^(\d+|[1-9]\d{0,2}([,.'’\s]\d{3})+)$/.test(text);
  const count = Number(text.replace(/\D/g, ''));
  return isWhole && count >= least && count <= most ? count : undefined;
}

/** 92.5%, 92.5 and 0.925 are one share. Without a percent sign, a number up to 1 is a proportion. */
function readShare(text: string): Rounded | undefined {
  const number = readNumber(text);
  if (!number) return undefined;
  const { value, decimals, isPercent } = number;
  if (isPercent || value > 1) return rounded(value / 100, decimals + 2, [0, 1]);
  return rounded(value, decimals || BARE_DECIMALS, [0, 1]);
}

/** Nobody rounds a coefficient to a whole number: a bare 0 or 1 stands for 0.00 or 1.00. */
const BARE_DECIMALS = 2;

function readKappa(text: string): Rounded | undefined {
  const number = readNumber(text);
  if (!number) return undefined;
  const { value, decimals, isPercent } = number;
  if (isPercent) return rounded(value / 100, decimals + 2, [-1, 1]);
  return rounded(value, decimals || BARE_DECIMALS, [-1, 1]);
}

function readPositives(text: string): Positives | undefined {
  const share = text.endsWith('%') ? readShare(text) : undefined;
  if (share) return { ...share, isShare: true };
  const value = readCount(text, [0, LIMITS.totalCount]);
  return value === undefined ? undefined : { value, span: [value, value], decimals: 0, isShare: false };
}

const READERS = {
  items: (text: string) => readCount(text, [1, LIMITS.totalCount]),
  categories: (text: string) => readCount(text, [2, LIMITS.categories]),
  kappa: readKappa,
  agreement: readShare,
  chance: readShare,
  positivesA: readPositives,
  positivesB: readPositives,
} satisfies { [Field in PrintedField]-?: (text: string) => Printed[Field] | undefined };

/** The figures, and the fields whose text is no such figure. Positives belong to two categories only. */
export function readPrinted(texts: PrintedTexts): { printed: Printed; unreadable: PrintedField[] } {
  const hasPositives = (READERS.categories(texts.categories?.trim() ?? '') ?? 2) === 2;
  const given = (Object.keys(READERS) as PrintedField[])
    .filter((field) => texts[field]?.trim() && (hasPositives || !field.startsWith('positives')))
    .map((field) => [field, READERS[field](texts[field]?.trim() ?? '')] as const);
  return {
    printed: { categories: 2, ...Object.fromEntries(given) },
    unreadable: given.filter(([, figure]) => figure === undefined).map(([field]) => field),
  };
}
