import { criticalT } from '../../stats/quantiles';
import type { Fit } from '../../stats/raters/fit';
import { fisherLimits, meanRatings, resampledLimits, solvedLimits } from '../../stats/raters/fitLimits';
import { clusterError } from '../../stats/intervals/sandwich';
import type { Level } from '../../study/settings';
import type { Ratings } from '../../study/study';
import { CRITICAL_Z, symmetricLimits, toInterval, type Estimate } from '../coefficient';
import type { OnProgress } from '../../stats/intervals/bootstrap';

export interface IntervalPlan {
  method: 'score' | 'likelihood' | 't' | 'fisher' | 'bootstrap';
  level: Level;
  /** The low end of the coefficient's range. */
  lowest: number;
}

const CLUSTER_METHODS = {
  score: 'clusterScore',
  likelihood: 'clusterLikelihood',
  t: 'clusterT',
  fisher: 'clusterT',
  bootstrap: 'clusterBootstrap',
} as const;

/** A fit's value and standard error, with an interval if there is a plan. Both allow for any clusters in `rows`. */
export function fitEstimate(fit: Fit, rows: Ratings, plan?: IntervalPlan, onProgress?: OnProgress): Estimate {
  const clustered = clusterError(fit, rows);
  const { value } = fit;
  const se = clustered?.se ?? fit.se;
  if (!plan) return { value, se, interval: null };
  const { method, level, lowest } = plan;
  const df = clustered ? clustered.clusters - 1 : fit.df;
  const t = df ? criticalT(level / 100, df) : CRITICAL_Z[level];
  const margin = t * (se ?? 0);
  // A design effect under 1 is more often luck than real, and is not allowed to narrow the interval.
  const designEffect = Math.max(1, clustered?.designEffect ?? 1);
  const solved = (by: 'score' | 'likelihood'): [number, number] =>
    solvedLimits(fit, by, clustered ? t : CRITICAL_Z[level], designEffect);
  const limits = {
    score: () => solved('score'),
    likelihood: () => solved('likelihood'),
    t: () => symmetricLimits(value, se ?? 0, t),
    fisher: () => fisherLimits(value, margin, meanRatings(fit, rows)),
    bootstrap: () => resampledLimits(fit, clustered ? rows : { count: rows.count }, level / 100, onProgress),
  }[method]();
  // Gaps in the ratings can carry an estimate below the usual range, which then is no bound.
  const isBounded = value >= lowest && (method === 't' || method === 'fisher' || lowest === 0);
  const name = clustered ? CLUSTER_METHODS[method] : method;
  return { value, se, ...toInterval(name, level, limits, [isBounded ? lowest : -Infinity, 1]) };
}
