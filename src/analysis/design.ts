import { COEFFICIENT_IDS, COEFFICIENTS, type CoefficientId } from '../stats/coefficients';
import { everyPairCost } from '../stats/raters';
import { itemsBySize, itemsWith } from '../stats/patterns';
import { ofPair, ratedByAll, type Selection } from './selection';

/** What in the design calls for the coefficient. */
export type LeadReason =
  | 'twoRaters'
  /** One pair did nearly all the rating. */
  | 'mainPair'
  | 'sameRaters'
  /** The same raters throughout, but too many pairs of them to average. */
  | 'tooManyPairs'
  | 'changingRaters'
  | 'unnamedRaters'
  | 'gaps'
  | 'sets'
  | 'measurements'
  /** Measurements whose raters cannot be told apart from the items. */
  | 'oneWay'
  | 'model';

/** The coefficient that the design of the data calls for, or that the user chose. Never the highest one. */
export interface Lead {
  id: CoefficientId;
  /** Differs from `id` when the user chose another. */
  suggested: CoefficientId;
  reason: LeadReason;
  choices: CoefficientId[];
}

/** A mean over every pair of raters visits each pair on each item. Beyond this it would take minutes. */
const MOST_PAIR_COST = 3e7;

const canAveragePairs = ({ ratings, raters, variable }: Selection): boolean =>
  everyPairCost(ratings, raters.raters.length, variable.categories.length) <= MOST_PAIR_COST;

function hasMainPair({ ratings, raters, pair }: Selection): boolean {
  const items = itemsWith(ratings, 1);
  const othersRatedLittle = raters.raters.every(
    (rater) => pair.includes(rater) || 10 * raters.items[rater] <= items,
  );
  return othersRatedLittle && 10 * itemsWith(ratedByAll(ratings, pair), 2) >= 9 * items;
}

function suggestion(selection: Selection): [CoefficientId, LeadReason] {
  const { design, ratings, raters, fit } = selection;
  if (design === 'pair') return ['cohen', 'twoRaters'];
  if (design === 'sets') return ['alpha', 'sets'];
  if (design === 'modelRated') return ['cohen', 'model'];
  if (design === 'modelMeasured') return ['icc2', 'model'];
  if (design === 'measured' || design === 'measuredUnnamed') {
    const isTwoWay =
      design === 'measured' && (raters.raters.length <= 2 || fit(selection, COEFFICIENTS.icc2));
    return isTwoWay ? ['icc2', 'measurements'] : ['icc1', 'oneWay'];
  }
  if (design === 'named' && hasMainPair(selection)) return ['cohen', 'mainPair'];
  const [size, ...otherSizes] = itemsBySize(ratings).keys();
  if (otherSizes.length > 0 || !(size >= 2)) return ['alpha', 'gaps'];
  if (design === 'unnamed') return ['fleiss', 'unnamedRaters'];
  if (size < raters.raters.length) return ['fleiss', 'changingRaters'];
  return canAveragePairs(selection) ? ['light', 'sameRaters'] : ['fleiss', 'tooManyPairs'];
}

export function leadOf(selection: Selection): Lead {
  const choices = COEFFICIENT_IDS.filter((id) => {
    const { designs, chance } = COEFFICIENTS[id];
    return designs.includes(selection.design) && (chance.from !== 'everyPair' || canAveragePairs(selection));
  });
  const [suggested, reason] = suggestion(selection);
  return {
    id: choices.find((id) => id === selection.study.settings.headline) ?? suggested,
    suggested,
    reason,
    choices,
  };
}

/** Among more raters, a coefficient of one table is of the two who share the most items, or of the two chosen for it. */
export function ratingsBehind(selection: Selection, id: CoefficientId): Selection {
  if (selection.design !== 'named' || COEFFICIENTS[id].chance.from !== 'pair') return selection;
  const { study, part, raters } = selection;
  const isChosen =
    study.settings.headline === id && part.pair?.every((rater) => raters.raters.includes(rater));
  return ofPair(selection, (isChosen && part.pair) || selection.pair);
}
