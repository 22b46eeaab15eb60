import type { Limits } from '../stats/intervals/profileLimits';
import type { CoefficientId, Level } from '../study/settings';

/** Two-sided normal critical values. The first screen needs only these three, and no quantile library. */
export const CRITICAL_Z: Record<Level, number> = {
  90: 1.6448536269514722,
  95: 1.959963984540054,
  99: 2.5758293035489004,
};

export const METHOD_NAMES = {
  score: 'score',
  likelihood: 'profile likelihood',
  wald: 'Wald',
  simple: 'simple-formula',
  bootstrap: 'bootstrap percentile',
  wilson: 'Wilson',
  f: 'F-based',
  t: 'linearised t',
  fisher: 'Fisher-scale t',
  mean: 'Student’s t',
  mover: 'MOVER',
  clusterScore: 'cluster-adjusted score',
  clusterLikelihood: 'cluster-adjusted profile likelihood',
  clusterT: 'cluster-robust t',
  clusterBootstrap: 'cluster bootstrap percentile',
} as const;
export type IntervalMethod = keyof typeof METHOD_NAMES;

export interface Interval {
  method: IntervalMethod;
  level: Level;
  lower: number;
  upper: number;
  /** A limit lay outside the coefficient's range and was cut to it. */
  cut?: boolean;
}

/** An estimate is a value, or undefined with a reason: NaN never reaches the page. */
export interface Estimate {
  value: number | null;
  /** Why the value is undefined, or why it has no interval, as a sentence. */
  reason?: string;
  se: number | null;
  interval: Interval | null;
}

export interface Coefficient extends Estimate {
  id: CoefficientId;
  po?: number;
  pe?: number;
}

export function undefinedBecause(reason: string): Estimate {
  return { value: null, reason, se: null, interval: null };
}

/** Cuts limits to the range. An interval of no width claims a certainty that no sample gives, so it is withheld. */
export function toInterval(
  method: IntervalMethod,
  level: Level,
  [from, to]: Limits,
  [lowest, highest]: Limits = [-Infinity, 1],
): Pick<Estimate, 'interval' | 'reason'> {
  if (!(to - from > 1e-14)) {
    return {
      interval: null,
      reason: `The ${METHOD_NAMES[method]} interval has no width for these data, which would claim certainty, so it is not shown.`,
    };
  }
  const interval: Interval = { method, level, lower: Math.max(from, lowest), upper: Math.min(to, highest) };
  if (from < lowest - 1e-9 || to > highest + 1e-9) interval.cut = true;
  return { interval };
}

export function symmetricLimits(value: number, se: number, critical: number): Limits {
  return [value - critical * se, value + critical * se];
}
