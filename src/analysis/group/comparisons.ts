import { differenceLimits, type Bounded } from '../../stats/intervals/mover';
import { bestOverlap } from '../../stats/raters/overlap';
import { itemsWith } from '../../stats/patterns';
import { errorCorrelation, errorTerms } from '../../stats/intervals/sandwich';
import { codeOf } from '../../stats/ratings';
import { isIcc, type CoefficientId, type Pair } from '../../study/settings';
import { toInterval, undefinedBecause, type Estimate } from '../coefficient';
import type { NamedEstimate } from '../headline';
import { estimateOf, fitOf, tableId, type Target } from './estimates';
import { iccLayout } from './iccEstimates';
import { canUseLight, closestPeople, markedPair } from './lead';
import { onItems, pairName, type Scope } from './scope';

export interface CountedEstimate extends NamedEstimate {
  items: number;
}

export interface GroupComparison {
  id: CoefficientId;
  /** The largest groups, in their own order. `group` indexes the study's group labels. */
  groups: (CountedEstimate & { group: number })[];
  groupsLeftOut: number;
  /** Absent with fewer than two groups. */
  difference?: { groups: Pair; estimate: NamedEstimate };
}

export interface PairedComparison {
  pairs: [Pair, Pair];
  /** The items that everyone in both pairs rated. */
  items: number;
  estimates: [NamedEstimate, NamedEstimate];
  difference: NamedEstimate;
  /** The user chose the pairs or marked a rater. Otherwise the pairs are just the first ones, and not reported. */
  isRequested: boolean;
}

const MOST_GROUPS = 40;

interface Side {
  scope: Scope;
  target: Target;
  estimate: Estimate;
}

function correlationOf(sides: [Side, Side]): number {
  const [first, second] = sides.map(({ scope, target }) => {
    const fit = fitOf(scope, target);
    return fit && errorTerms(fit, scope.ratings);
  });
  return first && second ? errorCorrelation(first, second) : 0;
}

function differenceOf(sides: [Side, Side]): Estimate {
  const [first, second] = sides.map(({ estimate }) => estimate);
  if (first.value === null || second.value === null) return undefinedBecause('One of the two is undefined.');
  const value = first.value - second.value;
  if (!first.interval || !second.interval) {
    return { value, se: null, interval: null, reason: 'One of the two has no interval.' };
  }
  const bounded: [Bounded, Bounded] = [
    { value: first.value, ...first.interval },
    { value: second.value, ...second.interval },
  ];
  const limits = differenceLimits(...bounded, correlationOf(sides));
  return { value, se: null, ...toInterval('mover', first.interval.level, limits, [-Infinity, Infinity]) };
}

const ratedByAll =
  ({ ratings }: Scope, raters: number[]) =>
  (row: number): boolean =>
    raters.every((rater) => codeOf(ratings, row, rater) >= 0);

function itemsBehind(scope: Scope, { id, pair }: Target): number {
  if (isIcc(id)) return iccLayout(scope).items;
  return itemsWith(tableId(scope, id) ? onItems(scope, ratedByAll(scope, pair)).ratings : scope.people, 2);
}

/** The headline coefficient in each group, and the difference between two of them. */
export function compareGroups(scope: Scope, target: Target): GroupComparison | undefined {
  const { group, count } = scope.ratings;
  const labels = scope.study.groups?.labels;
  if (!group || !labels) return undefined;
  const sizes = new Float64Array(labels.length);
  group.forEach((one, row) => (sizes[one] += count[row]));
  const used = Array.from(sizes.keys()).filter((one) => sizes[one] > 0);
  const largest = used.toSorted((a, b) => sizes[b] - sizes[a]).slice(0, MOST_GROUPS);
  const chosen = scope.settings.comparedGroups?.filter((one) => used.includes(one)) ?? [];
  const shown = used.filter((one) => largest.includes(one) || chosen.includes(one));
  const sideOf = (one: number): Side => {
    const inGroup = onItems(scope, (row) => group[row] === one);
    return { scope: inGroup, target, estimate: estimateOf(inGroup, target) };
  };
  const groups = shown.map((one) => {
    const side = sideOf(one);
    return { group: one, name: labels[one], items: itemsBehind(side.scope, target), ...side.estimate };
  });
  const comparison: GroupComparison = { id: target.id, groups, groupsLeftOut: used.length - shown.length };
  if (shown.length < 2) return comparison;
  const [first, second] = new Set(chosen).size === 2 ? chosen : shown;
  const estimate = {
    name: `${labels[first]} minus ${labels[second]}`,
    ...differenceOf([sideOf(first), sideOf(second)]),
  };
  return { ...comparison, difference: { groups: [first, second], estimate } };
}

/** The marked rater (or else a third person) with someone, against that person with their closest colleague. */
function defaultPairs(scope: Scope): [Pair, Pair] {
  const { marked, people, study, active } = scope;
  if (!marked) {
    const [one, other] = closestPeople(scope);
    const third = active.find((rater) => rater !== one && rater !== other) ?? other;
    return [
      [one, other],
      [one, third],
    ];
  }
  const [person] = markedPair(scope, marked.rater).filter((rater) => rater !== marked.rater);
  const [colleague] = bestOverlap(people, study.raters.length, [person]).pair.filter((one) => one !== person);
  return [
    [person, marked.rater],
    [person, colleague],
  ];
}

/** Two pairs' Cohen's kappas on the items that all of them rated, and the difference. */
export function comparePairs(scope: Scope): PairedComparison | undefined {
  const { settings, study, active, weighting, marked } = scope;
  if (!weighting || study.unnamedRaters || active.length < 3) return undefined;
  const pairs = settings.comparedPairs ?? defaultPairs(scope);
  const shared = onItems(scope, ratedByAll(scope, pairs.flat()));
  const [first, second] = pairs.map((pair) => {
    const target: Target = { id: 'cohen', pair };
    return {
      scope: shared,
      target,
      estimate: { name: pairName(scope, pair), ...estimateOf(shared, target) },
    };
  });
  const isOnePair = new Set(pairs.flat()).size < 3;
  const difference = isOnePair
    ? undefinedBecause('Choose two different pairs.')
    : differenceOf([first, second]);
  return {
    pairs,
    items: itemsWith(shared.ratings, 2),
    estimates: [first.estimate, second.estimate],
    difference: { name: 'First pair minus second', ...difference },
    isRequested: Boolean(marked ?? settings.comparedPairs),
  };
}

/** The marked rater's mean kappa with the people, theirs with each other, and the first minus the second. */
export function compareMarked(scope: Scope): NamedEstimate[] | undefined {
  const { marked, study, weighting } = scope;
  if (!marked || !weighting || !canUseLight(scope)) return undefined;
  const pair = closestPeople(scope);
  const [withMarked, amongPeople] = [marked.rater, undefined].map((onlyWith): Side => {
    const target: Target = { id: 'light', pair, onlyWith };
    return { scope, target, estimate: estimateOf(scope, target) };
  });
  return [
    { name: `Mean for ${study.raters[marked.rater]} with each person`, ...withMarked.estimate },
    { name: 'Mean for the people with each other', ...amongPeople.estimate },
    { name: 'Difference between the means', ...differenceOf([withMarked, amongPeople]) },
  ];
}
