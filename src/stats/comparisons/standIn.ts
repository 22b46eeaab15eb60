// Could a model stand in for a person? For each ordered pair of people (a, b), on the items that a, b and the model
// all rated, take the agreement of the model with b and of a with b. Each side is the mean of these, weighted by items,
// over the pairs for which both are defined.
import type { Fit } from '../fits/fit';
import { fitMeanIcc, tableIccs } from '../fits/meanIcc';
import { fitMeanKappa, kappaOfSums, sumsOfCell, sumsOfPattern, sumTables } from '../fits/meanKappa';
import { standInPairings, tableSizes, type Pairings } from '../fits/pairings';
import { withSampleError } from '../fits/patterns';
import { notableCodes, unseenPatterns } from '../fits/unseen';
import type { Metric } from '../metric';
import type { Ratings } from '../ratings';
import { filterRatings } from '../rows';
import { sum } from '../sums';

export interface StandInFits {
  model?: Fit;
  people?: Fit;
}

/** A study can compare dozens of models, so each gets this much less of the solver's time than one coefficient. */
const COST_FACTOR = 40;

/** `ratings` holds the people and the model, on items that the model and two people rated. */
export function fitStandIn(
  ratings: Ratings,
  model: number,
  metric: Metric,
  values?: Float64Array,
): StandInFits {
  const { count } = ratings;
  const { summed, ...sides } = standInPairings(ratings, model);
  const isDefined = (pairings: Pairings): boolean[] =>
    values
      ? tableIccs(pairings, count, values).map(Number.isFinite)
      : sumTables(pairings, count, metric).map((sums) => kappaOfSums(sums, metric) !== undefined);
  const [forModel, forPeople] = [isDefined(sides.model), isDefined(sides.people)];
  const sizes = tableSizes(sides.people, count);
  const weights = sizes.map((items, table) => (forModel[table] && forPeople[table] ? items : 0));

  // An unseen item weighs as much as the one with the most raters, whose pairs may be any of the tables.
  const { start } = sides.people;
  const mostPairs = count.reduce((most, _, row) => Math.max(most, start[row + 1] - start[row]), 0);
  const allPairs = sum(sizes);
  const reach = sizes.map((items) => (summed ? mostPairs : Math.min(1, (mostPairs * items) / allPairs)));

  const fitSide = (pairings: Pairings): Fit | undefined => {
    if (values) return fitMeanIcc({ pairings, count, weights }, values);
    // The model can differ from all the people at once, while they can only divide among themselves.
    const notable = notableCodes(ratings, metric);
    const unseen =
      pairings === sides.model
        ? notable.flatMap((x) => notable.map((y) => sumsOfCell(x, y, metric)))
        : unseenPatterns(
            filterRatings(ratings, (rater) => rater !== model),
            metric,
          ).map((codes) => sumsOfPattern(codes, 1, metric));
    const cost = COST_FACTOR * (pairings.table.length + pairings.tables * (metric.cost ?? metric.size ** 2));
    return fitMeanKappa({ pairings, count, weights, unseen, reach, cost }, metric);
  };
  const [ofModel, ofPeople] = [sides.model, sides.people]
    .map(fitSide)
    .map((fit) => fit && withSampleError({ ...fit, pairs: fit.pairs && { ...fit.pairs, summed } }));
  return { model: ofModel, people: ofPeople };
}
