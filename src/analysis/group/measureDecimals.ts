import type { BlandAltman } from './measurementResults';

/** Measurements come in any unit, so they are printed to three figures of the spread of their differences. */
export function measureDecimals({ sd, bias }: BlandAltman): number {
  const size = sd || Math.abs(bias.value ?? 0) || 1;
  return Math.min(15, Math.max(0, 2 - Math.floor(Math.log10(size))));
}
