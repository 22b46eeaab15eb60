import { roundTo } from '../stats/rounding';

const LOCALE = 'en-GB';
const WHOLE = new Intl.NumberFormat(LOCALE, { maximumFractionDigits: 0 });
const PLURALS = new Intl.PluralRules(LOCALE);
const LISTS = {
  and: new Intl.ListFormat(LOCALE, { type: 'conjunction' }),
  or: new Intl.ListFormat(LOCALE, { type: 'disjunction' }),
};
const byDecimals: Intl.NumberFormat[] = [];

interface Bounds {
  lower: number;
  upper: number;
}

interface Interval extends Bounds {
  level: number;
}

export function fixed(value: number, decimals = 2): string {
  byDecimals[decimals] ??= new Intl.NumberFormat(LOCALE, {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
    useGrouping: false,
  });
  return byDecimals[decimals].format(roundTo(value, decimals)).replace('-', '−');
}

/** A share just short of all or none gets more decimals, so that it never reads as 100% or 0%. */
export function percent(share: number, decimals = 1): string {
  const shown = roundTo(100 * share, decimals);
  const misleads = (shown === 100 && share < 1 - 1e-14) || (shown === 0 && share > 1e-14);
  return misleads && decimals < 10 ? percent(share, decimals + 1) : `${fixed(100 * share, decimals)}%`;
}

export function whole(count: number): string {
  return WHOLE.format(count);
}

/** The word that goes with a count: "item" or "items", "was" or "were". */
export function wordFor(count: number, one: string, many = `${one}s`): string {
  return PLURALS.select(count) === 'one' ? one : many;
}

/** "1 item", "1,200 items" */
export function plural(count: number, one: string, many?: string): string {
  return `${whole(count)} ${wordFor(count, one, many)}`;
}

/** Limits that would print alike get more decimals, so that no interval reads as having no width. */
export function range({ lower, upper }: Bounds, decimals = 2, show = fixed): string {
  const [from, to] = [show(lower, decimals), show(upper, decimals)];
  return from === to && decimals < 14 ? range({ lower, upper }, decimals + 1, show) : `${from} to ${to}`;
}

/** "95% CI 0.52 to 0.81" */
export function intervalText(interval: Interval, decimals = 2): string {
  return `${interval.level}% CI ${range(interval, decimals)}`;
}

/** "0.68 (95% CI 0.52 to 0.81)" */
export function estimateText(
  { value, interval }: { value: number | null; interval: Interval | null },
  decimals = 2,
): string {
  if (value === null) return 'undefined';
  return fixed(value, decimals) + (interval ? ` (${intervalText(interval, decimals)})` : '');
}

export function pText(p: number): string {
  return p < 0.001 ? 'p < 0.001' : `p = ${fixed(p, 3)}`;
}

export function listOf(words: readonly string[], joiner: keyof typeof LISTS = 'and'): string {
  return LISTS[joiner].format(words);
}

export const quoted = (text: string): string => `“${text}”`;

/** For the page's own words only: a user's name keeps its case. */
export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
