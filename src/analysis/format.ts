import type { Estimate, Interval } from './coefficient';

/** Rounds half away from zero, after shedding floating-point noise: 0.6000000000000001 is 0.6. */
export function roundTo(value: number, decimals: number): number {
  const scaled = Number((Math.abs(value) * 10 ** decimals).toFixed(8));
  return (Math.sign(value) * Math.round(scaled)) / 10 ** decimals + 0;
}

export function fixed(value: number, decimals = 2): string {
  return roundTo(value, decimals).toFixed(decimals).replace('-', '−');
}

/** A share just short of all or none gets more decimals, so that it never reads as 100% or 0%. */
export function percent(share: number, decimals = 1): string {
  const shown = roundTo(100 * share, decimals);
  const misleads = (shown === 100 && share < 1 - 1e-14) || (shown === 0 && share > 1e-14);
  return misleads && decimals < 10 ? percent(share, decimals + 1) : `${fixed(100 * share, decimals)}%`;
}

export function whole(count: number): string {
  return String(Math.round(count)).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${whole(count)} ${count === 1 ? one : many}`;
}

/** Limits that would print alike get more decimals, so that no interval reads as having no width. */
export function range(
  { lower, upper }: Pick<Interval, 'lower' | 'upper'>,
  decimals = 2,
  show = fixed,
): string {
  const [from, to] = [show(lower, decimals), show(upper, decimals)];
  return from === to && decimals < 14 ? range({ lower, upper }, decimals + 1, show) : `${from} to ${to}`;
}

/** "95% CI 0.52 to 0.81" */
export function intervalText(interval: Interval, decimals = 2): string {
  return `${interval.level}% CI ${range(interval, decimals)}`;
}

/** "0.68 (95% CI 0.52 to 0.81)" */
export function estimateText({ value, interval }: Estimate, decimals = 2): string {
  if (value === null) return 'undefined';
  return fixed(value, decimals) + (interval ? ` (${intervalText(interval, decimals)})` : '');
}

export function pText(p: number): string {
  return p < 0.001 ? 'p < 0.001' : `p = ${fixed(p, 3)}`;
}

export function listOf(words: readonly string[]): string {
  return words.length < 2
    ? words.join('')
    : `${words.slice(0, -1).join(', ')} and ${words[words.length - 1]}`;
}
