import type { OtherPrograms, TableVariants } from '../analysis/otherPrograms';
import type { Study } from '../study/study';
import { fixed, listOf, range } from './format';
import { estimateName, isMeasured, itemCount, whoText } from './scope';

const NOT_LEADING = 'That is not the figure above.';

export const NO_CODE =
  'There is no code for this result: it is undefined, or its ratings are too many or too incomplete to write out.';

export function tableCodeText(
  { tableLeads, leading }: OtherPrograms,
  { data, value }: TableVariants,
): string {
  const computes = `The code gives Cohen’s kappa for ${listOf(data.raters)}, ${fixed(value, 3)}, with its standard error and Wald interval.`;
  if (!tableLeads) return `${computes} ${NOT_LEADING}`;
  return leading.clusters
    ? `${computes} Unlike the interval above, these treat the items as independent.`
    : computes;
}

/** `completeItems` is given when the code takes only those. */
export function recipeCodeText(
  study: Study,
  { recipe: { estimate }, isOfLeading }: OtherPrograms,
  completeItems?: number,
): string {
  const name = `${estimateName(estimate)} for ${whoText(study, estimate.scope)}`;
  if (completeItems !== undefined)
    return `The code gives ${name} on only the ${itemCount(study, completeItems)} with no measurement missing, as most packages do. ${NOT_LEADING}`;
  return `The code gives ${name}, ${fixed(estimate.value ?? 0, 3)}${isOfLeading ? ', but not the interval above.' : `. ${NOT_LEADING}`}`;
}

function tableNotes({ value, se, simpleSe, nullSe, byRank, byText }: TableVariants): (string | false)[] {
  const [own, ranked, sorted] = [value, byRank, byText].map(
    (kappa) => kappa !== undefined && fixed(kappa, 3),
  );
  const simple = simpleSe === undefined ? '' : `the simple formula gives ${fixed(simpleSe, 3)}, and `;
  return [
    se !== null &&
      `The standard error for independent items is ${fixed(se, 3)}; ${simple}the one meant only for testing kappa = 0 is ${fixed(nullSe, 3)}.`,
    ranked &&
      ranked !== own &&
      `A program that drops unused levels and spaces the rest evenly gets ${ranked}.`,
    sorted &&
      sorted !== ranked &&
      `A program that sorts the labels as text puts them in the wrong order and gets ${sorted}.`,
  ];
}

/** Why another program may print other figures, with the figures that it would print. */
export function whyOthersDiffer(
  study: Study,
  { leading, customary, table, tableLeads }: OtherPrograms,
): string[] {
  const { scope, value, clusters } = leading;
  if (value === null)
    return [`${estimateName(leading)} is undefined here. Other programs print NaN, 0 or 1 for it.`];
  const hasGaps = scope.ratingsPerItem[0] < scope.ratingsPerItem[1];
  const notes = [
    customary &&
      `Most programs print the estimate ± a multiple of its standard error, here ${range(customary, 3)}${customary.cut ? ', and some do not cut that to the range' : ''}.`,
    ...(table && tableLeads ? tableNotes(table) : []),
    isMeasured(scope) &&
      'Programs differ in which form of the ICC they print first, and most give the classical F interval, which is under Details.',
    clusters && 'Most programs treat the items as independent, and so give a narrower interval.',
    scope.values === 'categories' &&
      scope.weights !== 'unweighted' &&
      'Most programs are unweighted unless told otherwise.',
    scope.values === 'sets' &&
      'Some programs take 0.67 and 0.33 for MASI’s thirds, or have no distance between sets at all.',
    hasGaps && 'Many programs drop every item that lacks a rating.',
    scope.unrated > 0 &&
      !isMeasured(scope) &&
      `This compares no ratings of ${itemCount(study, scope.unrated)} that lack the ones needed. A program that counts a blank as a category gets another value.`,
  ];
  return notes.flatMap((note) => note || []);
}
