import { range } from 'd3-array';
import { roundTo } from '../../stats/rounding';
import type { Settings } from '../../study/settings';
import type { PlanInputs } from './request';

/** What the open study suggests for a plan. */
export interface Pilot {
  kind: PlanInputs['kind'];
  raters: number;
  weights?: PlanInputs['weights'];
  /** Its value on each scale that it can be read on. */
  values: Partial<Record<'binary' | 'unordered' | 'linear' | 'quadratic' | 'measured', number>>;
  categories?: string[];
  percents?: number[];
  /** The category that stands for yes, against the rest. */
  yes?: { category: string; percent: number };
  clusterSize?: number;
  clusterCorrelation?: number;
}

export const evenPercents = (categories: number): number[] =>
  range(categories).map(() => roundTo(100 / categories, 1));

export const pilotValue = (
  pilot: Pilot | undefined,
  { kind, weights }: Pick<PlanInputs, 'kind' | 'weights'>,
): number | undefined => pilot?.values[kind === 'ordered' ? weights : kind];

/** What the user has set; otherwise what the open study suggests; otherwise usual values. */
export function planInputs(
  { plan = {}, level }: Pick<Settings, 'plan' | 'level'>,
  pilot?: Pilot,
): PlanInputs {
  const { kind = pilot?.kind ?? 'binary', weights = pilot?.weights ?? 'linear' } = plan;
  const { expected = pilotValue(pilot, { kind, weights }) ?? 0.8 } = plan;
  // The nearest edge between the usual labels that lies well below the expected value.
  const edges = kind === 'measured' ? [0.9, 0.75, 0.5] : [0.8, 0.6, 0.4, 0.2];
  return {
    kind,
    weights,
    expected,
    yesPercent: plan.yesPercent ?? pilot?.yes?.percent ?? 20,
    percents: plan.percents ?? pilot?.percents ?? evenPercents(kind === 'ordered' ? 5 : 3),
    raters: plan.raters ?? pilot?.raters ?? 2,
    goal: plan.goal ?? 'width',
    width: plan.width ?? 0.2,
    threshold: plan.threshold ?? edges.find((edge) => expected - edge > 0.095) ?? 0,
    items: plan.items ?? 100,
    level: plan.level ?? level,
    chance: plan.chance ?? 80,
    clusterSize: plan.clusterSize ?? pilot?.clusterSize ?? 1,
    clusterCorrelation: plan.clusterCorrelation ?? pilot?.clusterCorrelation ?? 0.1,
  };
}
