import { intervalMetric, ratioMetric } from '../../stats/measurementMetrics';
import { metricOfWeights, type Metric } from '../../stats/metric';
import { bestOverlap, type Overlap } from '../../stats/raters/overlap';
import { busiestRaters, raterLoads } from '../../stats/raters/panel';
import { canonical, filterRatings } from '../../stats/rows';
import type { Pair, Settings, Weights } from '../../study/settings';
import type { Ratings, Study, Variable } from '../../study/study';
import { weightingOf, type Weighting } from '../weighting';

/** Tables and searches that grow with the square of the raters take only this many, the busiest. */
export const MOST_RATERS_SHOWN = 30;

/** One variable's ratings, sorted out for analysis. */
export interface Scope {
  study: Study;
  variable: Variable;
  settings: Settings;
  ratings: Ratings;
  /** The same rows without the marked rater. */
  people: Ratings;
  /** The items that each rater rated. */
  loads: Float64Array;
  /** Those who rated anything, the busiest first. */
  active: number[];
  /** Likewise, without the marked rater. */
  activePeople: number[];
  /** The model or reference standard, when there are two or more others to keep it apart from. */
  marked?: Settings['marked'];
  /** The raters are named and only two rated anything, so every coefficient comes from their table. */
  isPair: boolean;
  /** The two raters who share the most items. */
  closest: Overlap;
  /** Absent for measurements. */
  weighting?: Weighting;
  weights: Weights;
  metric: Metric;
}

export const hasRatioScale = (values: Float64Array): boolean => values.every((value) => value >= 0);

function metricFor(variable: Variable, chosen: Weights): Pick<Scope, 'weighting' | 'weights' | 'metric'> {
  const values = variable.measurements;
  if (!values) {
    const weighting = weightingOf(variable, chosen);
    return { weighting, weights: weighting.scheme, metric: metricOfWeights(weighting.matrix) };
  }
  return chosen === 'ratio' && hasRatioScale(values)
    ? { weights: 'ratio', metric: ratioMetric(values) }
    : { weights: 'quadratic', metric: intervalMetric(values) };
}

export function scopeOf(study: Study, variable: Variable, withInterval = true): Scope {
  const { settings, unnamedRaters } = study;
  // Sorted patterns make a file and its link draw the same resamples, and leave the solver fewer cells.
  const sorts = withInterval && (!variable.measurements || settings.interval === 'bootstrap');
  const ratings = sorts ? canonical(variable.ratings) : variable.ratings;
  const loads = raterLoads(ratings);
  const active = busiestRaters(loads);
  const isMarked = !unnamedRaters && active.length > 2 && active.includes(settings.marked?.rater ?? -1);
  const marked = isMarked ? settings.marked : undefined;
  const people = marked ? filterRatings(ratings, (rater) => rater !== marked.rater) : ratings;
  return {
    study,
    variable,
    settings,
    ratings,
    people,
    loads,
    active,
    activePeople: active.filter((rater) => rater !== marked?.rater),
    marked,
    isPair: !unnamedRaters && active.length <= 2,
    closest: bestOverlap(ratings, study.raters.length, active.slice(0, MOST_RATERS_SHOWN)),
    ...metricFor({ ...variable, ratings: people }, settings.weights),
  };
}

/** The same analysis on some of the items. The rows keep their places, so estimates can be compared row by row. */
export function onItems(scope: Scope, keep: (row: number) => boolean): Scope {
  const count = scope.ratings.count.map((items, row) => (keep(row) ? items : 0));
  return { ...scope, ratings: { ...scope.ratings, count }, people: { ...scope.people, count } };
}

export function withoutClusters(scope: Scope): Scope {
  const { ratings, people } = scope;
  return { ...scope, ratings: { ...ratings, cluster: undefined }, people: { ...people, cluster: undefined } };
}

/** The same analysis under other weights. */
export function underWeights(scope: Scope, weights: Weights): Scope {
  return { ...scope, ...metricFor({ ...scope.variable, ratings: scope.people }, weights) };
}

/** The pair for the grid and the charts. */
export function shownPair({ study, settings, closest }: Scope): Pair {
  return study.raters.length === 2 ? [0, 1] : (settings.pair ?? closest.pair);
}

export function pairName({ study }: Scope, [first, second]: Pair): string {
  return `${study.raters[first]} and ${study.raters[second]}`;
}
