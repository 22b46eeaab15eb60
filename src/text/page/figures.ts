import { fixed, range } from '../format';

interface Valued {
  value: number | null;
  interval: { lower: number; upper: number } | null;
}

/** "0.68 (0.52 to 0.81)", under a heading that gives the level. */
export function valueText({ value, interval }: Valued, decimals = 2): string {
  if (value === null) return 'undefined';
  return fixed(value, decimals) + (interval ? ` (${range(interval, decimals)})` : '');
}

/** Up to three decimals, and no more than it has. */
export const tickText = (tick: number): string => fixed(tick, 3).replace(/\.?0+$/, '');
