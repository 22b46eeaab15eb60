import { COEFFICIENTS, type CoefficientId } from '../stats/coefficients';
import type { Fit } from '../stats/fits/fit';
import type { OnProgress } from '../stats/intervals/bootstrap';
import { itemsBySize, itemsWith } from '../stats/patterns';
import { sum, tableTotal } from '../stats/sums';
import { ratingsBehind } from './design';
import { undefinedBecause, type Estimate, type Quantity, type Scope } from './estimate';
import { intervalOf, type IntervalPlan } from './intervals';
import { logarithms } from './part';
import type { ModelFit, Selection } from './selection';

export function scopeOf(selection: Selection): Scope {
  const { study, part, variable, ratings, between, subject, category, weights } = selection;
  const sizes = [...itemsBySize(ratings).keys()].filter((size) => size > 1);
  const items = itemsWith(ratings, 2);
  const active = selection.design === 'pair' ? [...selection.pair] : selection.raters.raters;
  const isLogged = logarithms(study, study.variables[part.variable].measurements);
  return {
    variables: [part.variable],
    labels: part.label === undefined ? undefined : [part.label],
    category,
    group: part.group,
    sessions: between === 'sessions' ? active : study.sessions && [part.session ?? 0],
    between,
    subject,
    raters:
      between === 'sessions'
        ? [subject ?? 0]
        : active.filter((one) => between !== 'modelPeers' || one !== subject),
    values: variable.sets
      ? 'sets'
      : isLogged
        ? 'logarithms'
        : variable.measurements
          ? 'measurements'
          : 'categories',
    weights,
    items,
    ratingsPerItem: sizes.length > 0 ? [Math.min(...sizes), Math.max(...sizes)] : [0, 0],
    unrated: sum(variable.ratings.count) - items,
    ratedOnce: itemsWith(ratings, 1) - items,
  };
}

export function planFor({ study, weighting, weights }: Selection, id: CoefficientId): IntervalPlan {
  const { interval: choice, level } = study.settings;
  const { matrix = [[1]] } = weighting ?? {};
  const lowest = COEFFICIENTS[id].lowest(tableTotal(matrix) / matrix.length ** 2);
  return {
    choice,
    level,
    isWeighted: matrix.length > 2 && weights !== 'unweighted',
    lowest: weights === 'custom' && lowest !== 0 ? -Infinity : lowest,
  };
}

function whyUndefined({ items, values, weights }: Scope, id: CoefficientId): Quantity {
  if (items === 0) return undefinedBecause('noItems');
  if (COEFFICIENTS[id].chance.from === 'variance') return undefinedBecause('tooLittleSpread');
  if (values === 'measurements' || values === 'logarithms') return undefinedBecause('sameMeasurements');
  return undefinedBecause(weights === 'custom' ? 'fullCredit' : 'oneCategory');
}

/** What a fit says before it has an interval. */
export function pointEstimate(id: CoefficientId, scope: Scope, fit?: Fit | ModelFit): Estimate {
  const isVariance = COEFFICIENTS[id].chance.from === 'variance';
  const base = { id, scope: isVariance ? { ...scope, weights: 'unweighted' as const } : scope };
  if (!fit) return { ...base, ...whyUndefined(scope, id) };
  if ('intervalAt' in fit) {
    const clusters = fit.clusters
      ? { of: 'clusters' as const, count: fit.clusters, designEffect: null }
      : undefined;
    return { ...base, value: fit.value, se: null, interval: null, clusters };
  }
  const { value, se, po, pe, pairs, clusters } = fit;
  return {
    ...base,
    value,
    se,
    interval: null,
    po,
    pe,
    pairs,
    clusters: clusters && {
      of: clusters.rows ? 'clusters' : 'items',
      count: clusters.count,
      designEffect: clusters.designEffect,
    },
  };
}

interface Worked {
  behind: Selection;
  fit?: Fit | ModelFit;
  point: Estimate;
  full?: Estimate;
}

/** Each fit and interval is worked out once, however many results ask for it. */
const workedOut = new WeakMap<Selection, Map<CoefficientId, Worked>>();

export function workFor(selection: Selection, id: CoefficientId): Worked {
  const known = workedOut.get(selection) ?? new Map<CoefficientId, Worked>();
  workedOut.set(selection, known);
  let work = known.get(id);
  if (!work) {
    const behind = ratingsBehind(selection, id);
    const fit = behind.fit(behind, COEFFICIENTS[id]);
    known.set(id, (work = { behind, fit, point: pointEstimate(id, scopeOf(behind), fit) }));
  }
  return work;
}

/** The coefficient without its interval, which is what takes the time. */
export const valueOf = (selection: Selection, id: CoefficientId): Estimate => workFor(selection, id).point;

/** The one way from ratings to an estimate, for a typed table and a crowd alike. */
export function estimateOf(selection: Selection, id: CoefficientId, onProgress?: OnProgress): Estimate {
  const work = workFor(selection, id);
  const { fit, point } = work;
  if (!fit) return point;
  const plan = planFor(selection, id);
  work.full ??= {
    ...point,
    ...('intervalAt' in fit ? fit.intervalAt(plan.level) : intervalOf(fit, plan, onProgress)),
  };
  return work.full;
}
