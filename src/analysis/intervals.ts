import type { Fit } from '../stats/fits/fit';
import type { OnProgress } from '../stats/intervals/bootstrap';
import { fisherLimits, solvedLimits, symmetricLimits } from '../stats/intervals/fitLimits';
import type { Limits } from '../stats/intervals/profileLimits';
import type { IntervalChoice, Level } from '../study/settings';
import { toInterval, type Quantity } from './estimate';

/** Two-sided normal critical values. The first screen needs only these three, and no quantile library. */
export const CRITICAL_Z: Record<Level, number> = {
  90: 1.6448536269514722,
  95: 1.959963984540054,
  99: 2.5758293035489004,
};

export interface IntervalPlan {
  choice: IntervalChoice;
  level: Level;
  /** There are three or more categories, and some misses earn credit. */
  isWeighted: boolean;
  /** The low end of the coefficient's range. */
  lowest: number;
}

type Method = Exclude<IntervalChoice, 'recommended'> | 't' | 'fisher';

const WITH_CLUSTERS = {
  score: 'clusterScore',
  likelihood: 'clusterLikelihood',
  bootstrap: 'clusterBootstrap',
  wald: 'clusterT',
  simple: 'clusterT',
  t: 'clusterT',
  fisher: 'clusterT',
} as const;

/** With weights, profile likelihood holds its level and is narrower than score (docs/coverage.md). */
export const recommendedMethod = (isWeighted: boolean): 'score' | 'likelihood' =>
  isWeighted ? 'likelihood' : 'score';

function methodFor(fit: Fit, { choice, isWeighted }: IntervalPlan): Method {
  if (choice === 'simple' && fit.simpleSe) return choice;
  if (choice === 'simple' || choice === 'wald') return fit.criticalT ? 't' : 'wald';
  if (choice === 'bootstrap' && fit.resample) return choice;
  if (fit.ratingsPerItem) return 'fisher';
  return choice === 'score' || choice === 'likelihood' ? choice : recommendedMethod(isWeighted);
}

/** The one place where a fit gets its interval. */
export function intervalOf(
  fit: Fit,
  plan: IntervalPlan,
  onProgress?: OnProgress,
): Pick<Quantity, 'interval' | 'reason'> {
  const { value, se, clusters } = fit;
  const { level, lowest } = plan;
  const method = methodFor(fit, plan);
  const z = CRITICAL_Z[level];
  const t = (): number => fit.criticalT?.(level / 100) ?? z;
  const solved = (by: 'score' | 'likelihood'): Limits => {
    const { critical = z, deflation } = clusters?.allowance(level / 100) ?? {};
    return solvedLimits(fit, by, critical, deflation);
  };
  const limits = {
    score: () => solved('score'),
    likelihood: () => solved('likelihood'),
    bootstrap: () => fit.resample?.(level / 100, onProgress),
    wald: () => symmetricLimits(value, se ?? 0, z),
    simple: () => symmetricLimits(value, fit.simpleSe?.() ?? 0, z),
    t: () => symmetricLimits(value, se ?? 0, t()),
    fisher: () => fisherLimits(value, t() * (se ?? 0), fit.ratingsPerItem ?? 2),
  }[method]();
  // Only limits built on a standard error can leave the range. Gaps can carry an estimate below it, and it is then no bound.
  const staysInRange = method === 'score' || method === 'likelihood' || method === 'bootstrap';
  const isBounded = value >= lowest && (!staysInRange || lowest === 0);
  return toInterval(clusters ? WITH_CLUSTERS[method] : method, level, limits, [
    isBounded ? lowest : -Infinity,
    1,
  ]);
}
