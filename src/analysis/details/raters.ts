import { COEFFICIENTS } from '../../stats/coefficients';
import { againstRestTable } from '../../stats/comparisons/againstRest';
import { kappaOfSums, sumTables } from '../../stats/fits/meanKappa';
import { everyPair, pairIndex } from '../../stats/fits/pairings';
import { fitTable } from '../../stats/fits/table';
import { activeRaters, busiestRaters } from '../../stats/raters';
import { tableTotal } from '../../stats/sums';
import type { Pair } from '../../study/settings';
import { differenceOf, type Difference } from '../difference';
import { undefinedBecause, type Estimate, type Scope } from '../estimate';
import { estimateOf, planFor, pointEstimate, scopeOf } from '../estimating';
import { metricOf } from '../fitter';
import { intervalOf } from '../intervals';
import { MOST_RATERS_SHOWN, ofPair, onlyRaters, ratedByAll, type Selection } from '../selection';

/** For three or more named raters of categories. */
export interface RaterDetails {
  /** The busiest raters, in their own order. They index `raterNames`. */
  shown: number[];
  /** Cohen's kappa for each pair of those. With many pairs or categories there are no intervals. */
  pairs: (Estimate & { pair: Pair })[];
  /** Each against the others' ratings of the same items. */
  againstRest: Estimate[];
  /** Two pairs' kappas on the items that all of them rated: those the user chose, or else the closest three raters'. */
  paired: { pairs: [Pair, Pair]; difference: Difference; isRequested: boolean };
}

/** Solving for limits is quick up to this many cells in all the tables together. */
const MOST_SOLVED_CELLS = 1000;
const MOST_SOLVED_PAIRS = 28;

function narrowedScope(whole: Scope, items: number): Scope {
  return {
    ...whole,
    items,
    unrated: whole.items + whole.unrated - items,
    ratedOnce: 0,
    ratingsPerItem: [2, 2],
  };
}

export function pairEstimates(selection: Selection, shown: number[]): RaterDetails['pairs'] {
  const pairs = shown.flatMap((first, at) => shown.slice(at + 1).map((second): Pair => [first, second]));
  const cells = pairs.length * selection.variable.categories.length ** 2;
  if (pairs.length <= MOST_SOLVED_PAIRS && cells <= MOST_SOLVED_CELLS) {
    return pairs.map((pair) => ({ ...estimateOf(ofPair(selection, pair), 'cohen'), pair }));
  }
  const ratings = onlyRaters(selection.ratings, shown);
  const [metric, { positionOf }, whole] = [metricOf(selection), activeRaters(ratings), scopeOf(selection)];
  const tables = sumTables(everyPair(ratings), ratings.count, metric);
  return pairs.map((pair) => {
    const sums = tables[pairIndex(positionOf[pair[0]], positionOf[pair[1]])];
    const members = whole.between === 'sessions' ? { sessions: pair } : { raters: pair };
    const lacking = pointEstimate('cohen', { ...narrowedScope(whole, sums.mass), ...members });
    const found = kappaOfSums(sums, metric);
    return {
      ...lacking,
      ...(found && { value: found.kappa, po: found.po, pe: found.pe, reason: undefined }),
      pair,
    };
  });
}

function againstRest(selection: Selection, shown: number[]): Estimate[] {
  const { ratings, weighting } = selection;
  if (!weighting || selection.between === 'sessions') return [];
  const k = weighting.matrix.length;
  const withIntervals = !ratings.cluster && shown.length * k ** 2 <= MOST_SOLVED_CELLS;
  const whole = scopeOf(selection);
  const plan = { ...planFor(selection, 'cohen'), choice: 'recommended' as const };
  return shown.map((subject) => {
    // Read as one colleague an item, the table overstates the error of their mean: its limits err on the wide side.
    const table = againstRestTable(ratings, k, subject);
    const fit = fitTable(COEFFICIENTS.cohen.chance, table, weighting.matrix);
    const scope = narrowedScope({ ...whole, between: 'rest', subject }, Math.round(tableTotal(table)));
    return {
      ...pointEstimate('cohen', scope, fit),
      se: null,
      ...(fit && withIntervals && intervalOf(fit, plan)),
    };
  });
}

function comparePairs(selection: Selection, shown: number[]): RaterDetails['paired'] {
  const { study, pair, between, variable } = selection;
  const chosen = between === 'sessions' ? undefined : study.settings.comparedPairs;
  const third = shown.find((rater) => !pair.includes(rater)) ?? pair[1];
  const pairs = chosen ?? [pair, [pair[0], third]];
  // The user may choose any of the raters, and a model among them.
  const isOfPeople = pairs.flat().every((rater) => selection.raters.raters.includes(rater));
  const all: Selection = isOfPeople
    ? selection
    : { ...selection, between: 'raters', ratings: variable.ratings };
  const shared = ratedByAll(all.ratings, pairs.flat());
  const difference = differenceOf(
    [ofPair(all, pairs[0], shared), ofPair(all, pairs[1], shared)],
    'cohen',
    true,
  );
  const isOnePair = new Set(pairs.flat()).size < 3;
  return {
    pairs,
    difference: { ...difference, ...(isOnePair && undefinedBecause('samePair')) },
    isRequested: !!chosen,
  };
}

export function raterDetails(selection: Selection): RaterDetails | undefined {
  if (selection.design !== 'named') return undefined;
  const shown = busiestRaters(selection.raters, MOST_RATERS_SHOWN);
  return {
    shown,
    pairs: pairEstimates(selection, shown),
    againstRest: againstRest(selection, shown),
    paired: comparePairs(selection, shown),
  };
}
