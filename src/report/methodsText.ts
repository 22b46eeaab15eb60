import { BENCHMARKS, scaleFor } from '../analysis/benchmarks';
import { METHOD_NAMES } from '../analysis/coefficient';
import { COEFFICIENT_NOTES, METHOD_NOTES, orderText } from '../analysis/explanations';
import { listOf, whole } from '../text/format';
import type { Headline } from '../analysis/headline';
import { coefficientName, weightsPhrase } from '../analysis/names';
import { categoryScale } from '../study/order';
import type { Study, Variable } from '../study/study';

const NUMBERS = ['No', 'One', 'Two', 'Three', 'Four', 'Five', 'Six', 'Seven', 'Eight', 'Nine'];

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

const ICC_FORMS: Record<string, string> = {
  icc1: 'one-way random effects',
  icc2: 'two-way random effects, absolute agreement',
  icc3: 'two-way mixed effects, consistency',
};

export const itemNoun = (study: Study): string => study.settings.facts?.itemKind?.trim() || 'items';

export const hasModel = ({ settings, raters }: Study): boolean =>
  settings.marked?.role === 'model' || (raters.length === 2 && !!settings.facts?.ai);

function whoRated(study: Study): string {
  const { facts = {}, marked } = study.settings;
  const count = study.raters.length;
  const people = (number: number, kind: string): string =>
    `${NUMBERS[number] ?? whole(number)} ${kind}${number === 1 ? '' : 's'}`;
  const verb = `${facts.independent ? 'independently ' : ''}${facts.stage && facts.stage !== 'pilot' ? 'screened' : 'rated'}`;
  const what = `the ${itemNoun(study)}`;
  let sentence = `${study.unnamedRaters ? 'Several raters' : people(count, 'rater')} ${verb} ${what}`;
  if (hasModel(study)) sentence = `${people(count - 1, 'human rater')} and an AI model ${verb} ${what}`;
  else if (facts.retest)
    sentence = `One rater ${verb} ${what} ${count === 2 ? 'twice' : `${count} times`} (test–retest)`;
  else if (marked) sentence = `${people(count - 1, 'rater')} and a reference standard ${verb} ${what}`;
  const stage = facts.stage ? ` ${STAGES[facts.stage]}` : '';
  return `${sentence}${stage}${facts.independent === false ? '; the ratings were not independent' : ''}.`;
}

function howMeasured(
  study: Study,
  variable: Variable,
  { coefficient: { id, interval }, weights }: Headline,
): string {
  const form = ICC_FORMS[id.slice(0, 4)];
  const scale = categoryScale(variable);
  const order =
    weights !== 'unweighted' && weights !== 'custom'
      ? ` on the order ${orderText(variable.categories, scale)}`
      : '';
  const weighting = variable.measurements
    ? `${weights === 'ratio' ? 'ratio' : 'interval'} level`
    : weightsPhrase(weights) + order;
  const source = id === 'cohen' && weights !== 'unweighted' ? 'Cohen 1968' : COEFFICIENT_NOTES[id]?.[1];
  const detail = form
    ? `${form}, ${id.endsWith('k') ? 'mean of the raters' : 'single rater'}; Shrout and Fleiss 1979`
    : [weighting, source].filter(Boolean).join('; ');
  const methodSource = interval && !form && METHOD_NOTES[interval.method][1];
  const limits = interval
    ? ` and its ${interval.level}% ${METHOD_NAMES[interval.method]} confidence interval${methodSource ? ` (${methodSource})` : ''}`
    : '';
  const clusters =
    variable.ratings.cluster && !form ? `, allowing for clustering by ${study.clusterName ?? 'cluster'}` : '';
  const { name, year } = BENCHMARKS[scaleFor(id, study.settings.scale)];
  const benchmark = id === 'percent' ? '' : `, and described on the scale of ${name} (${year})`;
  return `measured with ${coefficientName(id, weights)} (${detail})${limits}${clusters}${benchmark}`;
}

/** The Methods sentences. They hold only what the data show and what the user has said. */
export function methodsText(study: Study, headlines: readonly Headline[]): string {
  const { facts = {} } = study.settings;
  const subject = hasModel(study)
    ? 'Human against AI agreement'
    : facts.retest
      ? 'Intra-rater agreement'
      : 'Agreement';
  const methods = headlines.map((headline, index) => howMeasured(study, study.variables[index], headline));
  const measured = [...new Set(methods)].map((method, _, { length }) => {
    const names = study.variables
      .filter((_variable, index) => methods[index] === method)
      .map(({ name }) => name);
    return `${subject}${length > 1 ? ` on ${listOf(names)}` : ''} was ${method}.`;
  });
  const merges = study.variables
    .flatMap((variable) => variable.merges ?? [])
    .map(({ from, into }) => `“${from}” was counted as “${into}”.`);
  const keepsMaybe = study.variables
    .flatMap(({ categories }) => categories)
    .find((label) => /^maybe$/i.test(label));
  return [
    whoRated(study),
    study.votes && VOTES[study.votes],
    ...new Set(merges),
    keepsMaybe && `“${keepsMaybe}” was kept as a category of its own.`,
    ...measured,
    facts.resolution && RESOLUTIONS[facts.resolution],
  ]
    .filter(Boolean)
    .join(' ');
}
