import type { Coefficient, Design } from '../stats/coefficients/coefficient';
import type { Fit } from '../stats/fits/fit';
import { sizeOf } from '../stats/patterns';
import { activeRaters, bestOverlap, busiestRaters, type ActiveRaters } from '../stats/raters';
import { codeOf, type Ratings } from '../stats/ratings';
import { everyRow, filterRatings, joinRows, onItems } from '../stats/rows';
import type { Level, Pair, Weights } from '../study/settings';
import { kindOf, type RaterKind, type Study, type Variable } from '../study/study';
import type { Between, Distance, Quantity } from './estimate';
import { isAcrossSessions, raterNames, variableOfPart, withDefaults, type Part } from './part';
import { weightingOf, type Weighting } from './weighting';

/** Tables and searches that grow with the square of the raters take only this many, the busiest. */
export const MOST_RATERS_SHOWN = 30;

/** A value whose interval does not come from influence values, as an ICC's does not. */
export interface ModelFit {
  value: number;
  intervalAt: (level: Level) => Pick<Quantity, 'interval' | 'reason'>;
  clusters?: number;
}

/** Undefined when these ratings leave the coefficient undefined. */
export type Fitter = (selection: Selection, coefficient: Coefficient) => Fit | ModelFit | undefined;

/** The ratings behind one result, sorted out for analysis. */
export interface Selection {
  study: Study;
  part: Part;
  /** From `variableOfPart`: it holds every kind of rater. */
  variable: Variable;
  between: Between;
  subject?: number;
  category?: number;
  /** The ratings that count, and the row of them that each row of the variable went into, or −1. */
  ratings: Ratings;
  rowOf: Int32Array;
  raters: ActiveRaters;
  design: Design;
  /** The two raters behind a coefficient of one table. */
  pair: Pair;
  /** Absent for measurements and sets of labels. */
  weighting?: Weighting;
  weights: Distance;
  /** The page passes the one for a table, so that the first screen needs none of the other mathematics. */
  fit: Fitter;
}

export const hasRatioScale = (values: Float64Array): boolean => values.every((value) => value >= 0);

function weightsFor(
  study: Study,
  variable: Variable,
  chosen: Weights,
): Pick<Selection, 'weighting' | 'weights'> {
  const { measurements, sets } = variable;
  if (sets) return { weights: study.settings.setDistance ?? 'masi' };
  if (measurements)
    return { weights: chosen === 'ratio' && hasRatioScale(measurements) ? chosen : 'quadratic' };
  const weighting = weightingOf(variable, chosen);
  return { weighting, weights: weighting.scheme };
}

function designOf(study: Study, { measurements, sets }: Variable, between: Between, raters: number): Design {
  if ((between === 'model' || between === 'modelPeers') && raters > 2) {
    return measurements ? 'modelMeasured' : 'modelRated';
  }
  const isUnnamed = study.unnamedRaters && between !== 'sessions';
  if (measurements) return isUnnamed ? 'measuredUnnamed' : 'measured';
  if (sets) return 'sets';
  return isUnnamed ? 'unnamed' : raters > 2 ? 'named' : 'pair';
}

export function ratersOfKind(study: Study, { raters }: ActiveRaters, kind: RaterKind): number[] {
  return study.unnamedRaters && kind !== 'person'
    ? []
    : raters.filter((rater) => kindOf(study, rater) === kind);
}

interface Comparison extends Pick<Selection, 'between' | 'subject'> {
  /** Absent for everyone. */
  members?: number[];
}

/** The people with each other, unless the part names a model or a reference, or there are too few people. */
function comparisonOf(study: Study, part: Part, ratings: Ratings): Comparison {
  if (isAcrossSessions(study, part)) return { between: 'sessions', subject: part.rater };
  if (!study.kinds) return { between: 'people' };
  const active = activeRaters(ratings);
  const [people, models, references] = (['person', 'model', 'reference'] as const).map((kind) =>
    ratersOfKind(study, active, kind),
  );
  const candidates = [...(active.raters.length > 1 ? references : []), ...(people.length > 0 ? models : [])];
  const subject =
    candidates.find((one) => one === part.rater) ?? (people.length < 2 ? candidates[0] : undefined);
  if (subject === undefined)
    return people.length > 1 || !models.length
      ? { between: 'people', members: people }
      : { between: 'raters' };
  if (models.includes(subject)) return { between: 'model', subject, members: [...people, subject] };
  const members = part.pair?.includes(subject)
    ? part.pair
    : bestOverlap(ratings, study.raters.length, [subject]).pair;
  return { between: 'reference', subject, members };
}

export function onlyRaters(ratings: Ratings, raters: readonly number[]): Ratings {
  const kept = new Set(raters);
  return filterRatings(ratings, (rater) => kept.has(rater));
}

export const ratedByAll = (ratings: Ratings, raters: readonly number[]): Ratings =>
  onItems(ratings, (row) => raters.every((rater) => codeOf(ratings, row, rater) >= 0));

export function selectionOf(study: Study, wanted: Part, fit: Fitter): Selection {
  const part = withDefaults(study, wanted);
  const variable = variableOfPart(study, part);
  const { members, ...comparison } = comparisonOf(study, part, variable.ratings);
  let kept = members ? onlyRaters(variable.ratings, members) : variable.ratings;
  if (comparison.between === 'model' && members && members.length > 2) {
    const all = kept;
    kept = onItems(all, (row) => sizeOf(all, row) > 2 && codeOf(all, row, comparison.subject ?? -1) >= 0);
  }
  if (variable.measurements && study.settings.sharedItemsOnly) {
    const all = kept;
    kept = onItems(all, (row) => sizeOf(all, row) > 1);
  }
  // Sorted patterns make a file and its link draw the same resamples, and leave the solver fewer cells.
  const isSorted = !variable.measurements || study.settings.interval === 'bootstrap';
  const { ratings, rowOf } = isSorted ? joinRows(kept) : { ratings: kept, rowOf: everyRow(kept) };
  const selection = {
    study,
    part,
    variable,
    ...comparison,
    rowOf,
    fit,
    ...weightsFor(study, { ...variable, ratings }, study.settings.weights),
  };
  const narrowed = withRatings(selection, ratings);
  const [first, second] = members?.length === 2 ? members.toSorted((a, b) => a - b) : narrowed.pair;
  // Asymmetric weights are laid out like the grid, so a pair keeps the grid's way round.
  const isTurned =
    study.raters.length > 2 &&
    comparison.between !== 'sessions' &&
    String(part.pair) === String([second, first]);
  return {
    ...narrowed,
    pair: isTurned ? [second, first] : [first, second],
    // A model that shares no item with two people is still compared with several.
    design: members ? designOf(study, variable, comparison.between, members.length) : narrowed.design,
  };
}

/** The same analysis of other ratings: fewer raters or fewer items. */
export function withRatings(
  selection: Omit<Selection, 'ratings' | 'raters' | 'design' | 'pair'>,
  ratings: Ratings,
): Selection {
  const { study, part, variable, between } = selection;
  const raters = activeRaters(ratings);
  const names = raterNames(study, part).length;
  const { pair } = bestOverlap(ratings, names, names > 2 ? busiestRaters(raters, MOST_RATERS_SHOWN) : []);
  return {
    ...selection,
    ratings,
    raters,
    pair,
    design: designOf(study, variable, between, raters.raters.length),
  };
}

/** Two of the raters alone. The rows keep their places, so that estimates can be compared row by row. */
export function ofPair(selection: Selection, pair: Pair, ratings = selection.ratings): Selection {
  return { ...withRatings(selection, onlyRaters(ratings, pair)), pair };
}

export function underWeights(selection: Selection, weights: Weights): Selection {
  const { study, variable, ratings } = selection;
  return weights === selection.weights
    ? selection
    : { ...selection, ...weightsFor(study, { ...variable, ratings }, weights) };
}

export function withoutClusters(selection: Selection): Selection {
  return { ...selection, ratings: { ...selection.ratings, cluster: undefined } };
}

/** The ratings as two categories: first those that pass `isFirst`, and then the rest. */
export function dichotomised(selection: Selection, isFirst: (code: number) => boolean): Selection {
  const { study, ratings, variable } = selection;
  const codes = Uint32Array.from(variable.categories, (_, code) => (isFirst(code) ? 0 : 1));
  const two = { ...variable, categories: ['1', '2'], scores: undefined };
  const code = ratings.code.map((one) => codes[one]);
  return {
    ...selection,
    variable: two,
    ratings: { ...ratings, code },
    ...weightsFor(study, two, 'unweighted'),
  };
}
