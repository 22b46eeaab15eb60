import { max, sum } from 'd3-array';
import { designEffect, type SampleDesign } from '../../stats/planning/samples';
import type { Level, Settings } from '../../study/settings';

/** What the user can set, with percentages as typed. */
export type PlanInputs = Required<NonNullable<Settings['plan']>>;

/** A study that is yet to be run. */
export interface PlanDesign extends SampleDesign {
  kind: PlanInputs['kind'];
  /** The true kappa or ICC. */
  expected: number;
  /** Each category's share of the ratings, yes first. Empty for measurements. */
  shares: number[];
  weights: 'unweighted' | PlanInputs['weights'];
  level: Level;
}

export interface PlanRequest extends PlanDesign {
  goal: PlanInputs['goal'];
  /** The widest interval, the value that the interval must exclude, or the items that can be afforded. */
  target: number;
  /** How likely the study must be to meet the goal: for a test, its power. */
  chance: number;
}

export const PLAN_LIMITS = {
  raters: 20,
  categories: 30,
  clusterSize: 200,
  fewestItems: 10,
  /** The intervals' coverage is known from this many clusters up. */
  fewestClusters: 8,
  mostItems: 1e6,
  /** Where a study must be drawn item by item. */
  mostDrawn: 60_000,
} as const;

export function fewestItems({ clusterSize }: Pick<PlanDesign, 'clusterSize'>): number {
  const { fewestClusters, fewestItems: independent } = PLAN_LIMITS;
  return clusterSize > 1 ? fewestClusters * clusterSize : independent;
}

/** The items that hold the worth of 30 independent ones outside the commonest category. */
export const itemsForRareOnes = (design: PlanDesign): number =>
  (30 * designEffect(design)) / (1 - (max(design.shares) ?? 0));

export type PlanProblem =
  | 'expected'
  | 'yesPercent'
  | 'categories'
  | 'percents'
  | 'raters'
  | 'clusterSize'
  | 'clusterCorrelation'
  | 'tooRare'
  | 'width'
  | 'threshold'
  | 'thresholdNotBelow'
  | 'thresholdEqual'
  | 'items';

const isWhole = (value: number, least: number, most: number): boolean =>
  Number.isInteger(value) && value >= least && value <= most;
const isFraction = (value: number): boolean => value >= 0 && value < 1;

/** The first reason why no plan can be made. Inputs that this kind of plan does not use are not looked at. */
export function planProblem(inputs: PlanInputs): PlanProblem | undefined {
  const { kind, expected, yesPercent, percents, goal, threshold, clusterSize } = inputs;
  if (!isFraction(expected)) return 'expected';
  if (kind === 'binary' && !(yesPercent > 0 && yesPercent < 100)) return 'yesPercent';
  if (kind === 'unordered' || kind === 'ordered') {
    if (!isWhole(percents.length, 2, PLAN_LIMITS.categories)) return 'categories';
    const used = percents.filter((percent) => percent !== 0);
    if (used.length < 2 || !used.every((percent) => percent > 0 && percent <= 100)) return 'percents';
  }
  if (!isWhole(inputs.raters, 2, PLAN_LIMITS.raters)) return 'raters';
  if (!isWhole(clusterSize, 1, PLAN_LIMITS.clusterSize)) return 'clusterSize';
  if (clusterSize > 1 && !isFraction(inputs.clusterCorrelation)) return 'clusterCorrelation';
  const isDrawn = clusterSize > 1 || kind !== 'binary';
  if (isDrawn && itemsForRareOnes(planRequest(inputs)) > PLAN_LIMITS.mostDrawn) return 'tooRare';
  if (goal === 'width') return inputs.width > 0 && inputs.width <= 1 ? undefined : 'width';
  if (goal === 'budget') {
    return isWhole(inputs.items, fewestItems(inputs), PLAN_LIMITS.mostItems) ? undefined : 'items';
  }
  if (!isFraction(threshold)) return 'threshold';
  if (goal === 'lower' && threshold >= expected) return 'thresholdNotBelow';
  return threshold === expected ? 'thresholdEqual' : undefined;
}

/** Percentages that do not add up to 100 are scaled. */
export function planRequest(inputs: PlanInputs): PlanRequest {
  const { kind, expected, raters, level, goal, yesPercent, clusterSize } = inputs;
  const percents = { binary: [yesPercent, 100 - yesPercent], measured: [] as number[] };
  const amounts = kind === 'binary' || kind === 'measured' ? percents[kind] : inputs.percents;
  return {
    kind,
    expected,
    shares: amounts.map((amount) => amount / sum(amounts)),
    weights: kind === 'ordered' ? inputs.weights : 'unweighted',
    raters,
    clusterSize,
    clusterCorrelation: clusterSize > 1 ? inputs.clusterCorrelation : 0,
    level,
    goal,
    target: goal === 'width' ? inputs.width : goal === 'budget' ? inputs.items : inputs.threshold,
    chance: inputs.chance / 100,
  };
}
