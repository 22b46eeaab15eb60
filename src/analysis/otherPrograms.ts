import { COEFFICIENTS } from '../stats/coefficients';
import { fitTable } from '../stats/fits/table';
import type { Ratings } from '../stats/ratings';
import { kappaErrors } from '../stats/tables/kappaErrors';
import { weightMatrix, WEIGHT_SCHEMES, type WeightMatrix } from '../stats/weights';
import type { Study } from '../study/study';
import type { Estimate, Interval } from './estimate';
import { estimateOf, workFor } from './estimating';
import { select } from './fitter';
import { fitOfTable, pairDataOf, type PairData } from './pairData';
import { openPart } from './part';
import { resultOf } from './result';
import { ofPair, ratedByAll } from './selection';
import { hasCounts, totalsOf } from './totals';

/** The ratings behind an estimate, for code that works it out again. */
export interface Recipe {
  estimate: Estimate;
  /** Absent when they are too many to write out. */
  ratings?: Ratings;
  /** What each code stands for: a row of the weights, a measurement, or a set of labels. */
  weights?: WeightMatrix;
  values?: Float64Array;
  sets?: number[][];
}

/** Cohen's kappa of one table, and what other programs may print for it. */
export interface TableVariants {
  data: PairData;
  value: number;
  se: number | null;
  simpleSe?: number;
  nullSe: number;
  /** Weighted kappa with unused levels dropped and the rest one step apart: in their order, and sorted as text. */
  byRank?: number;
  byText?: number;
}

export interface OtherPrograms {
  /** The one on the card. A model's mean over pairs has no recipe, so the recipe is then of the pair in the grid. */
  leading: Estimate;
  customary: Interval | null;
  recipe: Recipe;
  isOfLeading: boolean;
  /** Of the pair in the grid, where their kappa is defined. */
  table?: TableVariants;
  /** The leading estimate is that table's kappa. */
  tableLeads: boolean;
}

const MOST_RATINGS_WRITTEN = 50_000;

function variantsOf(data: PairData): TableVariants | undefined {
  const { table, weighting, categories } = data;
  const fit = hasCounts(table) ? fitOfTable(data, 'cohen') : undefined;
  if (!fit) return undefined;
  const { rows, columns } = totalsOf(table);
  const used = Array.from(rows.keys()).filter((code) => rows[code] + columns[code] > 0);
  const scheme = WEIGHT_SCHEMES.find((one) => one === weighting.scheme && one !== 'unweighted');
  const inOrder = (compare: (a: number, b: number) => number): number | undefined => {
    const codes = used.toSorted(compare);
    const kept = codes.map((row) => codes.map((column) => table[row][column]));
    const ranks = codes.map((_, rank) => rank + 1);
    return scheme && fitTable(COEFFICIENTS.cohen.chance, kept, weightMatrix(scheme, ranks))?.value;
  };
  return {
    data,
    value: fit.value,
    se: fit.se,
    simpleSe: fit.simpleSe?.(),
    nullSe: kappaErrors(table, weighting.matrix).nullSe,
    byRank: inOrder((a, b) => weighting.scale.values[a] - weighting.scale.values[b]),
    byText: inOrder((a, b) => (categories[a] < categories[b] ? -1 : 1)),
  };
}

/** What it takes to check the open result in another program. */
export function forOtherPrograms(chosen: Study): OtherPrograms {
  const study: Study = { ...chosen, settings: { ...chosen.settings, interval: 'wald' } };
  const part = openPart(study);
  const selection = select(study, part);
  const { estimate: leading, pair, isOfPair } = resultOf(selection, false);
  const isOfLeading = selection.design !== 'modelRated' && selection.design !== 'modelMeasured';
  const source = isOfLeading
    ? selection
    : ofPair({ ...selection, between: 'raters', subject: undefined }, pair, selection.variable.ratings);
  const { behind, point } = workFor(source, leading.id);
  const { weighting, variable, design } = behind;
  const ratings = design === 'pair' ? ratedByAll(behind.ratings, behind.pair) : behind.ratings;
  const data = pairDataOf(chosen, part, pair);
  const table = data && variantsOf(data);
  const hasCustomary = !leading.clusters && COEFFICIENTS[leading.id].chance.from !== 'variance';
  return {
    leading,
    customary: hasCustomary ? estimateOf(selection, leading.id).interval : null,
    recipe: {
      estimate: point,
      ratings: ratings.code.length > MOST_RATINGS_WRITTEN ? undefined : ratings,
      weights: weighting?.matrix,
      values: variable.measurements,
      sets: variable.sets,
    },
    isOfLeading,
    table,
    tableLeads: !!table && isOfPair && COEFFICIENTS[leading.id].chance.from === 'pair',
  };
}
