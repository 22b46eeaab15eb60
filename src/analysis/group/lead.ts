import { lightCost } from '../../stats/raters/light';
import { bestOverlap } from '../../stats/raters/overlap';
import { itemsBySize, itemsWith } from '../../stats/patterns';
import { ICCS, type CoefficientId, type Pair } from '../../study/settings';
import { plural, whole } from '../../text/format';
import { coefficientName } from '../names';
import { PAIR_COEFFICIENTS } from '../pairCoefficient';
import { iccLayout } from './iccEstimates';
import { MOST_RATERS_SHOWN, pairName, shownPair, type Scope } from './scope';

/** The coefficient that the design of the data calls for, or that the user chose. Never the highest one. */
export interface Lead {
  id: CoefficientId;
  reason: string;
  /** The pair behind the two-rater coefficients. */
  pair: Pair;
  choices: CoefficientId[];
}

type Choice = Pick<Lead, 'id' | 'reason'> & { pair?: Pair };

/** Light's kappa visits every pair of raters on every item. Beyond this it would take minutes. */
const MOST_LIGHT_COST = 3e7;

export const canUseLight = ({ people, activePeople, metric }: Scope): boolean =>
  lightCost(people, activePeople.length, metric.size) <= MOST_LIGHT_COST;

function choicesOf(scope: Scope): CoefficientId[] {
  if (scope.variable.measurements) {
    return [...(iccLayout(scope).isCrossed ? ICCS : (['icc1', 'icc1k'] as const)), 'alpha'];
  }
  if (scope.isPair) return [...PAIR_COEFFICIENTS];
  if (scope.study.unnamedRaters) return ['fleiss', 'alpha', 'gwet', 'bp', 'percent'];
  const light = canUseLight(scope) ? (['light'] as const) : [];
  return [...light, 'fleiss', 'conger', 'alpha', 'gwet', 'bp', 'percent', 'cohen'];
}

function forMeasurements(scope: Scope): Choice {
  if (iccLayout(scope).isCrossed) {
    return {
      id: 'icc2',
      reason:
        'The ratings are measurements, so the ICC leads: two-way random, absolute agreement, for a single rater.',
    };
  }
  return itemsBySize(scope.people).size === 1
    ? {
        id: 'icc1',
        reason: 'The raters of these measurements change from item to item, so the one-way ICC leads.',
      }
    : { id: 'alpha', reason: 'The items have unequal numbers of measurements, and alpha can use them all.' };
}

/** For the people as a group, from who rated what. */
export function byShape(scope: Scope): Choice {
  const { people, activePeople, study } = scope;
  const [size, ...otherSizes] = itemsBySize(people).keys();
  if (otherSizes.length > 0 || !(size >= 2)) {
    return {
      id: 'alpha',
      reason: 'The items have unequal numbers of ratings, and Krippendorff’s alpha is built for such gaps.',
    };
  }
  if (study.unnamedRaters || size < activePeople.length) {
    const who = study.unnamedRaters ? 'raters who are not named' : 'raters who change from item to item';
    return {
      id: 'fleiss',
      reason: `Every item has ${whole(size)} ratings from ${who}, so Fleiss’ kappa leads.`,
    };
  }
  const same = `The same ${plural(size, 'rater')} rated every item`;
  return canUseLight(scope)
    ? { id: 'light', reason: `${same}, so the mean of their pairwise Cohen’s kappas (Light’s kappa) leads.` }
    : { id: 'fleiss', reason: `${same}. They make too many pairs to average, so Fleiss’ kappa leads.` };
}

/** The person with whom the marked rater shares the most items. */
export function markedPair({ ratings, study }: Scope, marked: number): Pair {
  return bestOverlap(ratings, study.raters.length, [marked]).pair;
}

export function closestPeople({ people, study, activePeople }: Scope): Pair {
  return bestOverlap(people, study.raters.length, activePeople.slice(0, MOST_RATERS_SHOWN)).pair;
}

export const ROLE_NAMES = { model: 'a model', standard: 'the reference standard' } as const;

function fromDesign(scope: Scope): Choice {
  const { study, variable, ratings, closest, active, loads, marked } = scope;
  if (variable.measurements) return forMeasurements(scope);
  if (study.unnamedRaters) return byShape(scope);
  if (scope.isPair) {
    const pair = closest.pair;
    return {
      id: 'cohen',
      pair,
      reason: `There are two raters, ${pairName(scope, pair)}, so Cohen’s kappa leads.`,
    };
  }
  const items = itemsWith(ratings, 1);
  const othersRatedLittle = active.every(
    (rater) => closest.pair.includes(rater) || 10 * loads[rater] <= items,
  );
  if (10 * closest.items >= 9 * items && othersRatedLittle) {
    const reason = `${pairName(scope, closest.pair)} did nearly all the rating, so their Cohen’s kappa leads.`;
    return { id: 'cohen', pair: closest.pair, reason };
  }
  if (!marked) return byShape(scope);
  const pair = markedPair(scope, marked.rater);
  const reason = `${study.raters[marked.rater]} is ${ROLE_NAMES[marked.role]}, so it is compared with each person and never averaged in. This is Cohen’s kappa for ${pairName(scope, pair)}.`;
  return { id: 'cohen', pair, reason };
}

export function leadOf(scope: Scope): Lead {
  const choices = choicesOf(scope);
  const natural = fromDesign(scope);
  const chosen = choices.find((id) => id === scope.settings.headline);
  const choosesPair = chosen === 'cohen' && !scope.isPair && scope.settings.pair;
  const pair = choosesPair || (natural.pair ?? shownPair(scope));
  const isNatural =
    (chosen ?? natural.id) === natural.id && (!natural.pair || String(pair) === String(natural.pair));
  if (!chosen || isNatural) return { ...natural, pair, choices };
  const name = (id: CoefficientId, of: Pair): string =>
    coefficientName(id, scope.weights) +
    (id === 'cohen' && !scope.isPair ? ` for ${pairName(scope, of)}` : '');
  const reason = `${name(chosen, pair)} leads by choice; the design of the data suggests ${name(natural.id, natural.pair ?? pair)}.`;
  return { id: chosen, reason, pair, choices };
}
