import type { LeadReason } from '../analysis/design';
import type { Estimate } from '../analysis/estimate';
import type { Note, Result } from '../analysis/result';
import { COEFFICIENTS } from '../stats/coefficients';
import type { Study } from '../study/study';
import { capitalised, fixed, listOf, plural, quoted, whole, wordFor } from './format';
import { namingOf } from './names';
import { reasonText } from './reasons';
import { METHOD_NAMES } from './intervals';
import { categoriesIn, itemCount, itemNoun, namesOrCount, sidesIn, whoText } from './scope';

/** Why this coefficient leads. Undefined where the study has just the two raters and nothing was chosen. */
export function leadText(study: Study, { lead, estimate: { scope } }: Result): string | undefined {
  const nameOf = (id: Estimate['id']): string => namingOf(id, scope.weights).name;
  const name = nameOf(lead.id);
  const { chance, summary } = COEFFICIENTS[lead.id];
  // The user's answers about the design pick the form of the ICC, and the data cannot overrule them.
  if (lead.id !== lead.suggested && chance.from === 'variance') return `${name}: ${summary}.`;
  if (lead.id !== lead.suggested)
    return `${name} leads by choice; the design of the data suggests ${nameOf(lead.suggested)}.`;
  if (lead.reason === 'twoRaters') return undefined;
  const [size] = scope.ratingsPerItem;
  const same = `The same ${whole(size)} ${scope.between === 'sessions' ? 'sessions cover' : 'raters rated'} every item`;
  const reasons: Record<Exclude<LeadReason, 'twoRaters'>, string> = {
    mainPair: `${whoText(study, scope)} did nearly all the rating`,
    sameRaters: same,
    tooManyPairs: `${same}, but they make too many pairs to average`,
    changingRaters: `Every item has ${whole(size)} ratings, from raters who change from item to item`,
    unnamedRaters: `Every item has ${whole(size)} ratings, from raters who are not named`,
    gaps: 'The items have unequal numbers of ratings',
    sets: 'Sets of labels can agree in part',
    measurements: 'The ratings are measurements',
    oneWay: 'The raters of these measurements cannot be told apart from the items',
    model: 'The model is set against each person in turn',
  };
  return `${reasons[lead.reason]}, so ${name} leads${chance.from === 'variance' ? `: ${summary}` : ''}.`;
}

export function noteText(study: Study, { estimate: { scope, clusters } }: Result, note: Note): string {
  const category = (code: number): string => quoted(categoriesIn(study, scope)[code]);
  switch (note.kind) {
    case 'constant': {
      const choices = note.choices.map(
        (one) => `${sidesIn(study, scope)[one.rater]} gave ${category(one.category)}`,
      );
      return `${listOf(choices)} every time, which forces kappa to 0 however often they agree. It cannot be tested.`;
    }
    case 'perfect':
      return 'The ratings agreed on every item. More items could still bring disagreements, so read the lower limit.';
    case 'fewItems':
      return `With fewer than ${note.limit} ${itemNoun(study)} the estimate is rough: report the interval with it.`;
    case 'unusedLevels':
      return `Nobody used ${namesOrCount(note.categories.map(category), 'level')}. An unused level allows a larger miss, which can widen a weighted interval.`;
    case 'singleCluster':
      return 'The items lie in a single cluster, so the interval treats them as independent.';
    case 'fewClusters':
      return `With only ${plural(clusters?.count ?? 0, 'cluster')}, the interval is itself rough.`;
    case 'ratedOnce':
      return `Chance agreement also draws on ${itemCount(study, scope.ratedOnce)} with a single rating.`;
    case 'mirroredWeights':
      return 'Among several raters nobody is first or second, so each weight is averaged with its mirror image.';
    default: {
      const names = note.raters.map((rater) => study.raters[rater]);
      return `This is the people alone: ${namesOrCount(names, 'other')} ${wordFor(names.length, 'is', 'are')} left out.`;
    }
  }
}

/** "allowing for 15 clusters (site)". Undefined for independent items. */
function clustersPhrase(study: Study, { clusters, scope }: Estimate): string | undefined {
  if (clusters?.of === 'clusters')
    return `allowing for ${plural(clusters.count, 'cluster')}${study.clusterName ? ` (${study.clusterName})` : ''}`;
  const isPooled = (scope.labels ?? scope.variables).length > 1;
  return clusters && `allowing for items that ${isPooled ? 'count more than once' : 'recur'}`;
}

/** Whom an interval holds for. A one-way ICC and the modified large-sample interval treat the raters as a sample. */
export function intervalHolds({
  id,
  interval,
  scope,
}: Estimate): 'this rater' | 'these raters' | 'raters like these' {
  const { chance } = COEFFICIENTS[id];
  if (scope.between === 'sessions') return 'this rater';
  const isSampled = interval?.method === 'mls' || (chance.from === 'variance' && chance.form === 1);
  return isSampled ? 'raters like these' : 'these raters';
}

/** The interval's method and scope, or why there is none. Empty while it is being worked out. */
export function intervalLine(study: Study, estimate: Estimate): string {
  const { interval } = estimate;
  if (!interval) return reasonText(estimate) ?? '';
  const clauses = [
    `${capitalised(METHOD_NAMES[interval.method])} interval`,
    `for ${intervalHolds(estimate)}`,
    clustersPhrase(study, estimate),
    interval.cut && `cut at ${fixed(interval.upper === 1 ? 1 : interval.lower)}, the end of the range`,
  ];
  return `${clauses.filter(Boolean).join(', ')}.`;
}
