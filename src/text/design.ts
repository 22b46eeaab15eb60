import { extent, group as groupBy } from 'd3-array';
import type { Estimate } from '../analysis/estimate';
import { groupsInUse } from '../analysis/part';
import { COEFFICIENTS } from '../stats/coefficients';
import { activeRaters } from '../stats/raters';
import { kindOf, variableName, type RaterKind, type Study } from '../study/study';
import { itemsLeftOut } from './card';
import { factsOf } from './facts';
import { capitalised, fixed, listOf, plural, quoted, whole, wordFor } from './format';
import { groupNoun, itemCount, itemNoun, nameList, namesOrCount } from './scope';

const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];
const spelt = (count: number, one: string, many?: string): string =>
  `${NUMBERS[count] ?? whole(count)} ${wordFor(count, one, many)}`;

const STAGES = {
  pilot: 'in a pilot',
  abstract: 'at the title and abstract stage',
  fulltext: 'at the full-text stage',
};

const RESOLUTIONS = {
  discussion: 'Disagreements were resolved by discussion.',
  third: 'Disagreements were resolved by a further rater.',
  both: 'Disagreements were resolved by discussion or, failing that, by a further rater.',
  unresolved: 'Disagreements were not resolved.',
};

const VOTES = {
  first: 'Each rater’s first vote was used.',
  last: 'Each rater’s last vote was used, which may reflect discussion.',
  latestOnly: 'Only the latest votes were available, and these may reflect discussion.',
};

/** "2", or "2 to 4" */
export const span = (counts: number[]): string =>
  [...new Set(extent(counts))].map((count = 0) => whole(count)).join(' to ');

/** Only those who gave a rating are counted. */
function whoRated(study: Study): string {
  const { independent, stage, raterKind, retest, ai, proxy } = factsOf(study);
  const active = [...new Set(study.variables.flatMap(({ ratings }) => activeRaters(ratings).raters))];
  const count = (kind: RaterKind): number => active.filter((rater) => kindOf(study, rater) === kind).length;
  const isMeasured = study.variables.every(({ measurements }) => measurements);
  const verb =
    (independent ? 'independently ' : '') +
    (stage && stage !== 'pilot' ? 'screened' : isMeasured ? 'measured' : 'rated');
  const rater = count('model') > 0 ? 'human rater' : 'rater';
  const raters = raterKind?.trim() || `${rater}s`;
  const times = retest ? active.length : study.sessions?.length;
  const kinds = [
    count('person') > 0 && spelt(count('person'), rater, raters),
    count('model') > 0 && spelt(count('model'), 'AI model'),
  ].flatMap((kind) => kind || []);
  let who = study.unnamedRaters ? `several ${raters}` : listOf(kinds) || spelt(active.length, 'rater');
  if (ai) who = 'one human rater and an AI model';
  if (retest) who = 'one rater';
  const references = active
    .filter((one) => kindOf(study, one) === 'reference')
    .map((one) => study.raters[one]);
  const clauses = [
    proxy
      ? `Self and proxy reports were ${independent ? 'independently ' : ''}given for the ${itemNoun(study)}`
      : `${/^\d/.test(who) ? `In all, ${who}` : capitalised(who)} ${verb} the ${itemNoun(study)}`,
    times && (times === 2 ? ' twice' : ` ${spelt(times, 'time')}`),
    times && (retest || active.length === 1) && ' (test–retest)',
    stage && ` ${STAGES[stage]}`,
    independent === false && '; the ratings were not independent',
    '.',
    references.length > 0 && ` ${listOf(references)} served as the reference standard.`,
  ];
  return clauses.filter(Boolean).join('');
}

/** Said only where the raters did not all rate every item. */
function gapsText(study: Study, estimates: Estimate[]): string | undefined {
  const shared = estimates.filter(({ scope }) => scope.items > 0 && scope.subject === undefined);
  const gapped = shared.filter(
    (one) => one.scope.ratingsPerItem[0] < one.scope.raters.length || itemsLeftOut(one).measuredOnce > 0,
  );
  if (gapped.length === 0 && !(study.unnamedRaters && shared.length > 0)) return undefined;
  const each = span(shared.flatMap(({ scope }) => scope.ratingsPerItem));
  const hasIcc = gapped.some(({ id }) => COEFFICIENTS[id].chance.from === 'variance');
  const opening = study.unnamedRaters ? 'The' : 'Not every rater rated every item: the';
  return `${opening} ${itemNoun(study)} that were compared had ${each} ratings each.${hasIcc ? ' The ICC used every measurement, through variance components (Henderson 1953).' : ''}`;
}

function groupsText(study: Study): string | undefined {
  const { groups, variables, settings } = study;
  const used = new Set(groups ? variables.flatMap(({ ratings }) => groupsInUse(ratings)) : []);
  if (!groups || used.size < 2) return undefined;
  const noun = groupNoun(study);
  const names = groups.labels.filter((_, at) => used.has(at));
  const together = !groups.areStages || settings.poolStages ? ' and together' : '';
  return `The ${spelt(used.size, noun)}${used.size > 6 ? '' : ` (${nameList(names)})`} were analysed separately${together}.`;
}

/** Each choice about the categories names the variables that it was made in, unless that is all of them. */
function categoriesText(study: Study): string[] {
  const choices = study.variables.flatMap(({ categories, merges = [], sets }, at) =>
    [
      ...merges.map(({ from, into }) => `${quoted(from)} was counted as ${quoted(into)}`),
      ...categories
        .filter((label) => !sets && /^maybe$/i.test(label))
        .map((label) => `${quoted(label)} was kept as a category of its own`),
      ...(sets
        ? [`There were ${plural(categories.length, 'label')}, and an item could be given several`]
        : []),
    ].map((choice) => ({ choice, name: variableName(study, at) })),
  );
  return Array.from(
    groupBy(choices, ({ choice }) => choice),
    ([choice, made]) =>
      made.length < study.variables.length
        ? `${choice} in ${namesOrCount(
            made.map(({ name }) => name),
            'variable',
          )}.`
        : `${choice}.`,
  );
}

/** Who rated what, and how. It holds only what the data show and what the user has said. */
export function designText(study: Study, estimates: Estimate[]): string[] {
  const { resolution } = factsOf(study);
  return [
    whoRated(study),
    gapsText(study, estimates),
    groupsText(study),
    study.votes && VOTES[study.votes],
    ...categoriesText(study),
    resolution && RESOLUTIONS[resolution],
  ].flatMap((sentence) => sentence ?? []);
}

export function pilotText(study: Study): string | undefined {
  const { pilotItems, pilotKappa } = factsOf(study);
  const size = pilotItems === undefined ? '' : ` of ${itemCount(study, pilotItems)}`;
  if (pilotKappa !== undefined) return `An earlier pilot${size} gave κ = ${fixed(pilotKappa)}.`;
  return size ? `This followed a pilot${size}.` : undefined;
}
