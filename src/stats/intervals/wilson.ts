import type { Limits } from './profileLimits';

/** Wilson's (1927) score limits for a proportion. */
export function wilsonLimits(successes: number, trials: number, critical: number): Limits {
  const centre = successes + critical ** 2 / 2;
  const reach = critical * Math.sqrt((successes * (trials - successes)) / trials + critical ** 2 / 4);
  const scale = trials + critical ** 2;
  return [Math.max(0, (centre - reach) / scale), Math.min(1, (centre + reach) / scale)];
}
