import { filterRatings } from '../../stats/rows';
import type { Pair } from '../../study/settings';
import type { NamedEstimate } from '../headline';
import { coefficientName } from '../names';
import { estimateOf } from './estimates';
import { byShape, closestPeople, type Lead } from './lead';
import { pairName, type Scope } from './scope';

/** Agreement between two raters: Cohen's kappa, or for measurements the ICC of absolute agreement. */
export function pairAgreement(scope: Scope, pair: Pair, withInterval = true): NamedEstimate {
  const name = pairName(scope, pair);
  if (scope.weighting) return { name, ...estimateOf(scope, { id: 'cohen', pair }, withInterval) };
  const people = filterRatings(scope.ratings, (rater) => pair.includes(rater));
  return { name, ...estimateOf({ ...scope, people, activePeople: pair }, { id: 'icc2', pair }) };
}

/** The marked rater with each of the `most` busiest people. */
export function markedPairs({ marked, activePeople }: Scope, most: number): Pair[] {
  if (!marked) return [];
  return activePeople
    .slice(0, most)
    .sort((a, b) => a - b)
    .map((person) => (person < marked.rater ? [person, marked.rater] : [marked.rater, person]));
}

/** The people's agreement with each other, by the coefficient that their own ratings call for. */
export function amongPeople(scope: Scope, lead: Lead, withInterval = true): NamedEstimate {
  const pair = closestPeople(scope);
  if (scope.activePeople.length === 2) return pairAgreement(scope, pair, withInterval);
  const id = scope.weighting ? byShape(scope).id : lead.id;
  const name = `The people with each other (${coefficientName(id, scope.weights)})`;
  return { name, ...estimateOf(scope, { id, pair }, withInterval) };
}
