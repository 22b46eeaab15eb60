import { COEFFICIENTS, type CoefficientId } from '../../stats/coefficients';
import { raterJackknifeLimits } from '../../stats/intervals/raterJackknife';
import { filterRatings } from '../../stats/rows';
import { toInterval, type Interval } from '../estimate';
import { estimateOf, planFor, workFor } from '../estimating';
import { reliabilityOf } from '../fitter';
import { intervalOf } from '../intervals';
import type { Selection } from '../selection';

/** The intervals of the leading estimate beside its own, which holds for these raters. */
export interface OtherIntervals {
  /** What most software prints: Wald's, Gwet's t, or the classical F interval. */
  customary?: Interval;
  /** The textbook formula, for Cohen's kappa of one table. */
  simple?: Interval;
  /** For raters like these: with an ICC of absolute agreement, or five or more named raters. */
  similarRaters?: Interval;
}

const FEWEST_RATERS = 5;
/** Each group of raters left out takes a new fit, so a large study deals them into fewer, but never under ten. */
const JACKKNIFE = { mostGroups: 100, fewestGroups: 10, steps: 1e7 };

function forSimilarRaters(selection: Selection, id: CoefficientId, cost: number): Interval | null {
  const { raters, ratings, study, between } = selection;
  const { value, interval } = estimateOf(selection, id);
  const isSampled = !study.unnamedRaters && (between === 'people' || between === 'raters');
  if (value === null || !interval || !isSampled || raters.raters.length < FEWEST_RATERS) return null;
  const affordable = Math.floor(JACKKNIFE.steps / (cost + ratings.code.length));
  const groups = Math.min(
    raters.raters.length,
    JACKKNIFE.mostGroups,
    Math.max(JACKKNIFE.fewestGroups, affordable),
  );
  const without = Array.from({ length: groups }, (_, group) => {
    const others = filterRatings(ratings, (rater) => raters.positionOf[rater] % groups !== group);
    return selection.fit({ ...selection, ratings: { ...others, cluster: undefined } }, COEFFICIENTS[id])
      ?.value;
  }).filter((one) => one !== undefined);
  if (without.length < 2) return null;
  const limits = raterJackknifeLimits(value, [interval.lower, interval.upper], without, interval.level / 100);
  const lowest = Math.min(interval.lower, planFor(selection, id).lowest);
  return toInterval('raterJackknife', interval.level, limits, [lowest, 1]).interval;
}

export function otherIntervals(selection: Selection, id: CoefficientId): OtherIntervals {
  const { fit, behind } = workFor(selection, id);
  const plan = planFor(selection, id);
  const own = estimateOf(selection, id).interval?.method;
  const other = (interval: Interval | null): Interval | undefined =>
    interval && interval.method !== own ? interval : undefined;
  if (!fit) return {};
  if ('intervalAt' in fit) {
    const [icc, confidence] = [reliabilityOf(behind, COEFFICIENTS[id].chance), plan.level / 100];
    const isSampled = selection.between !== 'sessions' && selection.between !== 'reference';
    return {
      customary: other(toInterval('f', plan.level, icc?.classicalLimits(confidence)).interval),
      similarRaters: isSampled
        ? other(toInterval('mls', plan.level, icc?.similarRaterLimits(confidence)).interval)
        : undefined,
    };
  }
  return {
    customary: fit.clusters ? undefined : other(intervalOf(fit, { ...plan, choice: 'wald' }).interval),
    simple: fit.simpleSe && other(intervalOf(fit, { ...plan, choice: 'simple' }).interval),
    similarRaters: behind === selection ? other(forSimilarRaters(selection, id, fit.cost)) : undefined,
  };
}
