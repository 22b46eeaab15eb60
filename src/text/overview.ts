import { sum } from 'd3-array';
import type { Difference } from '../analysis/difference';
import { excludesZero, type Estimate } from '../analysis/estimate';
import type { Dimension } from '../analysis/overview/dimensions';
import type { Overview, Pool } from '../analysis/overview/overview';
import { kindOf, variableName, type Study } from '../study/study';
import { accuracyNote } from './accuracy';
import { estimateText, fixed, listOf, plural, whole } from './format';
import { coefficientName } from './names';
import { reasonText } from './reasons';
import { estimateName, groupNoun, namesOrCount, placeOf, subjectName, whoText } from './scope';
import { rowName } from './rows';
import { methodsNote } from './intervals';

export function poolText(study: Study, { pooled, mean }: Pool, decimals = 2): string {
  const { labels, variables } = pooled.scope;
  const names = variables.map((variable) => variableName(study, variable));
  const over = labels ? plural(labels.length, 'label') : namesOrCount(names, 'variable');
  const some = mean && mean.defined < (labels ?? variables).length ? ` ${whole(mean.defined)} defined` : '';
  const ofWhat =
    mean && (mean.id === pooled.id ? 'values' : `values of ${coefficientName({ ...pooled, id: mean.id })}`);
  const average = mean ? `; the mean of the${some} ${ofWhat} was ${fixed(mean.value, decimals)}` : '';
  return `Pooled over ${over}, ${estimateName(pooled)} was ${estimateText(pooled, decimals)}${average}. ${reasonText(pooled) ?? ''}`.trim();
}

/** `nameOf` tells the two sides apart. */
export function comparisonText(
  difference: Difference,
  nameOf: (side: Estimate) => string,
  decimals = 2,
): string {
  const [first, second] = difference.sides;
  const subject = `The difference in ${estimateName(first)}, ${nameOf(first)} minus ${nameOf(second)},`;
  if (difference.value === null) return `${subject} cannot be given. ${reasonText(difference)}`;
  const verdict = excludesZero(difference)
    ? 'The interval excludes 0.'
    : 'The interval includes 0, which does not show that the two are equal.';
  return `${subject} was ${estimateText(difference, decimals)}. ${reasonText(difference) ?? verdict}`;
}

export function differenceText(study: Study, by: Dimension, difference: Difference, decimals = 2): string {
  const text = comparisonText(difference, (side) => rowName(study, by, side), decimals);
  return study.groups?.recurringUnknown && difference.interval
    ? `${text} Some items recur in more than one of these, but the link does not say which, so the interval treats the two as independent. Open the ratings, or the JSON saved from them, to allow for that.`
    : text;
}

export const rowNoun = (study: Study, by: Dimension): string =>
  ({
    variable: by,
    label: by,
    model: by,
    reference: 'rater',
    session: 'comparison',
    group: groupNoun(study),
  })[by];

/** What an overview's rows have in common, such as "Blinding, Pilot". Empty if the study has nothing else. */
export function sharedPlace(study: Study, { by, rows }: Overview): string {
  const place = rows.length > 0 ? { ...placeOf(study, rows[0].estimate.scope), [by]: undefined } : {};
  const isOfOne =
    ['variable', 'label', 'group'].includes(by) && rows[0]?.estimate.scope.subject !== undefined;
  const who = new Set(isOfOne ? rows.map(({ estimate }) => whoText(study, estimate.scope)) : []);
  return [...Object.values(place), who.size === 1 && [...who][0]].filter(Boolean).join(', ');
}

export function overviewCaption(study: Study, overviews: Overview[]): string {
  const [{ by }] = overviews;
  const rows = overviews.flatMap((overview) => overview.rows);
  const references = new Set(rows.map(({ estimate }) => subjectName(study, estimate.scope)));
  const people = study.raters.filter((_, rater) => kindOf(study, rater) === 'person');
  const titles: Partial<Record<Dimension, string>> = {
    model: `Agreement of each model with ${people.length === 1 ? people[0] : 'the people'}`,
    reference: `Agreement of each rater with ${references.size === 1 ? [...references][0] : 'each reference'}`,
    session: 'Agreement within and between raters',
  };
  const place = overviews.length === 1 ? sharedPlace(study, overviews[0]) : '';
  return (titles[by] ?? `Agreement for each ${rowNoun(study, by)}`) + (place && ` (${place})`);
}

export function overviewNote(study: Study, overviews: Overview[], estimates: Estimate[]): string {
  const [{ by }] = overviews;
  const rows = overviews.flatMap((overview) => overview.rows);
  const leftOut = sum(overviews, (overview) => overview.leftOut);
  const consensus = new Set(rows.flatMap(({ model }) => (model ? estimateName(model.consensus) : [])));
  const isOfPairs = rows.some(({ agreement, estimate }) => agreement && estimate.scope.ratingsPerItem[1] > 2);
  const isWeighted = rows.some(
    ({ agreement, estimate }) => agreement && estimate.scope.weights !== 'unweighted',
  );
  const checked = rows.find(({ accuracy }) => accuracy?.length === 1 || accuracy?.length === 2);
  const notes = [
    (isOfPairs || isWeighted) &&
      `“Agreement” counts exact matches${isOfPairs ? ' between pairs of ratings' : ''}.`,
    rows.some(({ model }) => model?.test) && 'The test’s counts are the people whom the model could replace.',
    consensus.size > 0 && `The last column is ${listOf([...consensus], 'or')}.`,
    checked?.accuracy && accuracyNote(checked.accuracy),
    methodsNote([...estimates, ...rows.flatMap(({ model }) => model?.difference)]),
    leftOut > 0 && `Not listed: ${plural(leftOut, rowNoun(study, by))} with fewer items.`,
  ];
  return notes.filter(Boolean).join(' ');
}

export function forestCaption(title: string, hasMargin = false): string {
  return hasMargin
    ? `${title}. Marks are differences from the people’s agreement with each other, and lines their confidence intervals. A model whose line lies wholly to the right of the dashed margin is as good as the people.`
    : `${title}. Marks are estimates, and lines their confidence intervals.`;
}
