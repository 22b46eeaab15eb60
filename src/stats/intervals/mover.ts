import type { Limits } from './profileLimits';

export interface Bounded {
  value: number;
  lower: number;
  upper: number;
}

/**
 * Limits for first − second, recovered from each estimate's own limits (MOVER; Zou and Donner 2008), so that they
 * inherit their skew and their width under perfect agreement.
 */
export function differenceLimits(first: Bounded, second: Bounded, correlation: number): Limits {
  const combined = (a: number, b: number): number => Math.sqrt(a * a + b * b - 2 * correlation * a * b);
  const difference = first.value - second.value;
  return [
    difference - combined(first.value - first.lower, second.upper - second.value),
    difference + combined(first.upper - first.value, second.value - second.lower),
  ];
}
