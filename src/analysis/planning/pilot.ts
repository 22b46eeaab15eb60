import { minIndex, range, sort, sum } from 'd3-array';
import { itemsBySize } from '../../stats/patterns';
import { roundTo } from '../../stats/rounding';
import { positiveCategory } from '../../study/positive';
import type { Study } from '../../study/study';
import { leadOf } from '../design';
import type { Estimate } from '../estimate';
import { estimateOf, valueOf } from '../estimating';
import { select } from '../fitter';
import { openPart } from '../part';
import { dichotomised, underWeights, withoutClusters, type Selection } from '../selection';
import { pairableTotals } from '../weighting';
import type { Pilot } from './inputs';
import { PLAN_LIMITS } from './request';

/** The coefficient that the design suggests: one that the user put first, such as AC1, is not what a plan is for. */
const suggestedEstimate = (selection: Selection): Estimate => valueOf(selection, leadOf(selection).suggested);

/** A value of 1, or of 0 or less, is no guide to a new study. */
function valueToExpect(selection: Selection): number | undefined {
  const value = roundTo(suggestedEstimate(selection).value ?? 0, 2);
  return value > 0 && value < 1 ? value : undefined;
}

function ratersPerItem({ ratings, between }: Selection): number {
  const sizes = [...itemsBySize(ratings)].filter(([size]) => size > 1);
  const mean = sum(sizes, ([size, items]) => size * items) / sum(sizes, ([, items]) => items);
  return between === 'model' ? 2 : Math.min(PLAN_LIMITS.raters, Math.round(mean));
}

function clustersOf(selection: Selection): Pick<Pilot, 'clusterSize' | 'clusterCorrelation'> {
  const { id, clusters, scope } = suggestedEstimate(selection);
  const size = clusters?.of === 'clusters' ? scope.items / clusters.count : 1;
  if (size < 1.5) return {};
  const width = (of: Selection): number => {
    const { interval } = estimateOf(of, id);
    return interval ? interval.upper - interval.lower : NaN;
  };
  // An ICC has no design effect of its own, so it is read from how much the clusters widen its interval.
  const effect = clusters?.designEffect ?? (width(selection) / width(withoutClusters(selection))) ** 2;
  const correlation = roundTo(Math.min(0.99, Math.max(0, (effect - 1) / (size - 1))), size > 20 ? 3 : 2);
  return {
    clusterSize: Math.min(PLAN_LIMITS.clusterSize, Math.round(size)),
    clusterCorrelation: Number.isFinite(correlation) ? correlation : undefined,
  };
}

function scaleOf(selection: Selection): Omit<Pilot, 'raters'> | undefined {
  const { variable, ratings, weighting, weights } = selection;
  if (variable.measurements) return { kind: 'measured', values: { measured: valueToExpect(selection) } };
  const { categories } = variable;
  if (!weighting || categories.length > PLAN_LIMITS.categories) return undefined;
  const totals = pairableTotals(ratings, categories.length);
  const used = range(categories.length).filter((category) => totals[category] > 0);
  if (used.length < 2) return undefined;
  const percentOf = (category: number): number =>
    Number(((100 * totals[category]) / sum(totals)).toPrecision(3));
  const marked = [selection.study.settings.focus, positiveCategory(variable)];
  const yes = marked.find((one) => used.includes(one ?? -1)) ?? used[minIndex(used, (one) => totals[one])];
  const binary = valueToExpect(dichotomised(selection, (code) => code === yes));
  const againstRest = { category: categories[yes], percent: percentOf(yes) };
  if (categories.length === 2) return { kind: 'binary', values: { binary }, yes: againstRest };

  const under = (scheme: 'unweighted' | 'linear' | 'quadratic'): number | undefined => {
    const weighted = underWeights(selection, scheme);
    // Categories of unknown order take no weights.
    return weighted.weights === scheme ? valueToExpect(weighted) : undefined;
  };
  const order = sort(range(categories.length), (category) => weighting.scale.values[category]);
  return {
    kind: weights === 'unweighted' ? 'unordered' : 'ordered',
    weights: weights === 'quadratic' ? weights : 'linear',
    values: {
      binary,
      unordered: under('unweighted'),
      linear: under('linear'),
      quadratic: under('quadratic'),
    },
    categories: order.map((category) => categories[category]),
    percents: order.map(percentOf),
    yes: againstRest,
  };
}

/** What the open result suggests for a plan. Undefined where it is of no kind that can be planned. */
export function pilotOf(study: Study): Pilot | undefined {
  const selection = select(study, openPart(study));
  const scale = suggestedEstimate(selection).scope.items > 0 ? scaleOf(selection) : undefined;
  return scale && { ...scale, raters: ratersPerItem(selection), ...clustersOf(selection) };
}
