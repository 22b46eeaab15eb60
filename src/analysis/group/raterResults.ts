import { againstRestTable } from '../../stats/raters/againstRest';
import { kappaOfSums, pairSummer } from '../../stats/raters/pairSums';
import { panelOf } from '../../stats/raters/panel';
import { tableTotal } from '../../stats/sums';
import { filterRatings } from '../../stats/rows';
import type { Pair } from '../../study/settings';
import type { Estimate } from '../coefficient';
import { pairCoefficient, pairEstimate } from '../pairCoefficient';
import type { CountedEstimate } from './comparisons';
import { pairAgreement } from './marked';
import { MOST_RATERS_SHOWN, pairName, type Scope } from './scope';

export interface PairResult extends CountedEstimate {
  pair: Pair;
}

export interface RaterResults {
  /** The busiest raters, in their own order. */
  shown: number[];
  /** All who rated anything. */
  total: number;
  /** Cohen's kappa for each pair of those shown. With many pairs or categories there are no intervals. */
  pairs: PairResult[];
  /** Each person shown against the other people's ratings of the same items. Empty with fewer than three. */
  againstRest: (CountedEstimate & { rater: number })[];
}

/** Solving for limits is quick up to this many cells in all the tables together. */
const MOST_SOLVED_CELLS = 1000;

function pairResults(scope: Scope, shown: number[]): PairResult[] {
  const { metric, active } = scope;
  const isShown = new Set(shown);
  const ratings =
    shown.length < active.length ? filterRatings(scope.ratings, (one) => isShown.has(one)) : scope.ratings;
  const panel = panelOf(ratings);
  const sums = pairSummer(ratings, panel, metric)(ratings.count);
  const withIntervals = sums.length <= 28 && sums.length * metric.size ** 2 <= MOST_SOLVED_CELLS;
  return sums
    .map((one): PairResult => {
      const pair: Pair = [panel.raters[one.seats[0]], panel.raters[one.seats[1]]];
      const estimate: Estimate = withIntervals
        ? pairAgreement(scope, pair)
        : { value: kappaOfSums(one, metric), se: null, interval: null };
      return { ...estimate, name: pairName(scope, pair), pair, items: one.mass };
    })
    .sort((a, b) => a.pair[0] - b.pair[0] || a.pair[1] - b.pair[1]);
}

export function raterResults(scope: Scope): RaterResults | undefined {
  const { study, active, activePeople, people, weighting, marked, settings } = scope;
  if (!weighting || study.unnamedRaters || active.length < 3) return undefined;
  const busiest = activePeople.slice(0, MOST_RATERS_SHOWN).sort((a, b) => a - b);
  const shown = marked ? [...busiest, marked.rater].sort((a, b) => a - b) : busiest;
  const k = weighting.matrix.length;
  const withIntervals = !people.cluster && busiest.length * k ** 2 <= MOST_SOLVED_CELLS;
  const againstRest = (busiest.length < 3 ? [] : busiest).map((rater) => {
    const table = againstRestTable(people, k, rater);
    // Read as one colleague an item, the table overstates the error of their mean: its limits err on the wide side.
    const input = { table, weighting, interval: 'recommended', level: settings.level } as const;
    const { value, interval } = (withIntervals ? pairCoefficient : pairEstimate)('cohen', input);
    return {
      rater,
      name: study.raters[rater],
      items: Math.round(tableTotal(table)),
      value,
      se: null,
      interval,
    };
  });
  return { shown, total: active.length, pairs: pairResults(scope, shown), againstRest };
}
