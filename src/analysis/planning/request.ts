import type { Level } from '../../study/settings';

export type Goal = 'width' | 'lower' | 'power';

/** A study of yes/no ratings that is yet to be run, and what it should achieve. */
export interface PlanRequest {
  goal: Goal;
  /** The widest interval, the value the lower limit must exceed, or the kappa to rule out. */
  target: number;
  kappa: number;
  /** The share of ratings that are yes. */
  prevalence: number;
  raters: number;
  level: Level;
  /** How likely the study must be to meet the goal: for a test, its power. */
  chance: number;
}

export const MOST_PLANNED_RATERS = 20;

/** Why no plan can be made, or undefined if one can. */
export function planProblem({ goal, target, kappa, prevalence, raters }: PlanRequest): string | undefined {
  if (!(kappa >= 0 && kappa < 1)) return 'The expected kappa must be at least 0 and below 1.';
  if (!(prevalence > 0 && prevalence < 1)) return 'The share of yes ratings must lie between 0% and 100%.';
  if (!(Number.isInteger(raters) && raters >= 2 && raters <= MOST_PLANNED_RATERS)) {
    return `The number of raters must be a whole number from 2 to ${MOST_PLANNED_RATERS}.`;
  }
  if (goal === 'width')
    return target > 0 && target <= 1 ? undefined : 'The width must be above 0 and at most 1.';
  if (!(target >= 0 && target < 1)) return 'The kappa to rule out must be at least 0 and below 1.';
  if (goal === 'lower' && target >= kappa)
    return 'The lower limit can only clear a value below the expected kappa.';
  return target === kappa ? 'The kappa to rule out must differ from the expected kappa.' : undefined;
}
