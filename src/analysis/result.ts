import { COEFFICIENTS } from '../stats/coefficients';
import type { OnProgress } from '../stats/intervals/bootstrap';
import { activeRaters, bestOverlap } from '../stats/raters';
import { pairTable } from '../stats/ratings';
import { margins } from '../stats/sums';
import type { Pair } from '../study/settings';
import { leadOf, type Lead } from './design';
import type { Estimate } from './estimate';
import { valueOf, workFor } from './estimating';
import { raterNames } from './part';
import { rowOf, type Row } from './row';
import { underWeights, type Selection } from './selection';

/** What a reader of the number needs to know. Raters index `raterNames`, and categories are the part's own. */
export type Note =
  /** These raters chose one category every time, which forces kappa to 0. */
  | { kind: 'constant'; choices: { rater: number; category: number }[] }
  | { kind: 'perfect' }
  | { kind: 'fewItems'; limit: number }
  /** An unused level allows a larger miss, which can widen a weighted interval. */
  | { kind: 'unusedLevels'; categories: number[] }
  | { kind: 'singleCluster' }
  | { kind: 'fewClusters' }
  /** Chance also draws on the items rated once. */
  | { kind: 'ratedOnce' }
  /** Among several raters nobody is first or second, so each custom weight is averaged with its mirror image. */
  | { kind: 'mirroredWeights' }
  /** Models and references, who are no part of this figure. */
  | { kind: 'othersLeftOut'; raters: number[] };

/** What the card shows. */
export interface Result extends Row {
  lead: Lead;
  /** Beside a weighted estimate, the same without weights or interval. */
  unweighted?: Estimate;
  /** The two raters for the grid and the charts, and whether the estimate is of just those two. */
  pair: Pair;
  isOfPair: boolean;
  notes: Note[];
}

const FEW_ITEMS = 30;
/** With fewer clusters than this, the design effect is poorly known. */
const FEW_CLUSTERS = 15;

export function constantRaters({
  design,
  ratings,
  pair,
  variable,
}: Selection): { rater: number; category: number }[] {
  if (design !== 'pair') return [];
  const { rows, columns, total } = margins(pairTable(ratings, variable.categories.length, ...pair));
  return [rows, columns]
    .map((totals, side) => ({ rater: pair[side], category: totals.indexOf(total) }))
    .filter(({ category }) => category >= 0);
}

function notesOn(behind: Selection, { estimate, agreement, shares }: Row): Note[] {
  const { id, scope, interval, clusters, value } = estimate;
  const { study, ratings, variable, design, weighting } = behind;
  const { chance, isLenient } = COEFFICIENTS[id];
  if (value === null) return [];
  const choices = chance.from === 'pair' ? constantRaters(behind) : [];
  const unused = Array.from(shares.keys()).filter((category) => shares[category] === 0);
  const isSolved = interval?.method === 'score' || interval?.method === 'likelihood';
  const usesSingles =
    design !== 'pair' && (chance.from === 'raters' || (chance.from === 'pooled' && !chance.perRating));
  const isLopsided = weighting?.matrix.some((row, i) => row.some((one, j) => one !== weighting.matrix[j][i]));
  const others = study.kinds && scope.between === 'people' ? activeRaters(variable.ratings).raters : [];
  const leftOut = others.filter((rater) => study.kinds?.[rater] !== 'person');
  const notes: (Note | false | undefined)[] = [
    choices.length > 0 ? { kind: 'constant', choices } : agreement?.share === 1 && { kind: 'perfect' },
    scope.items < FEW_ITEMS && { kind: 'fewItems', limit: FEW_ITEMS },
    isSolved &&
      scope.weights !== 'unweighted' &&
      unused.length > 0 && { kind: 'unusedLevels', categories: unused },
    ratings.cluster && !clusters && { kind: 'singleCluster' },
    clusters?.of === 'clusters' && clusters.count < FEW_CLUSTERS && { kind: 'fewClusters' },
    usesSingles && !isLenient && scope.ratedOnce > 0 && { kind: 'ratedOnce' },
    design !== 'pair' && isLopsided && { kind: 'mirroredWeights' },
    leftOut.length > 0 && { kind: 'othersLeftOut', raters: leftOut },
  ];
  return notes.filter((note) => !!note);
}

function shownPair({ study, part, between, subject, ratings, pair }: Selection): Pair {
  const names = raterNames(study, part).length;
  if (names === 2) return [0, 1];
  if (between === 'sessions' || between === 'reference') return pair;
  return part.pair ?? (subject === undefined ? pair : bestOverlap(ratings, names, [subject]).pair);
}

export function resultOf(selection: Selection, withInterval = true, onProgress?: OnProgress): Result {
  const lead = leadOf(selection);
  const row = rowOf(selection, lead, withInterval, onProgress);
  const { behind } = workFor(selection, lead.id);
  const pair = shownPair(selection);
  const isWeighted =
    selection.weighting && selection.weights !== 'unweighted' && row.estimate.scope.items > 0;
  return {
    ...row,
    lead,
    unweighted: isWeighted ? valueOf(underWeights(selection, 'unweighted'), lead.id) : undefined,
    pair,
    isOfPair: behind.design === 'pair' && pair.every((rater) => behind.pair.includes(rater)),
    notes: notesOn(behind, row),
  };
}
