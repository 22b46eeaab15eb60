import type { ModelComparison } from '../analysis/models';
import type { AnnotatorTest } from '../stats/comparisons/annotatorTest';
import type { Study } from '../study/study';
import { estimateText, fixed, plural, whole } from './format';
import { reasonText } from './reasons';
import { firstOf } from './rows';
import { estimateName, itemCount, subjectName } from './scope';

export const VERDICT_NAMES: Record<ModelComparison['verdict'], string> = {
  asGood: 'As good as the people',
  worse: 'Worse than the people',
  unclear: 'Too few items to tell',
};

/** "As good as the people: A and B. Worse than the people: C." */
export function verdictsText(
  namesWith: (verdict: ModelComparison['verdict']) => string[],
  link = ':',
): string {
  const given = (['asGood', 'worse', 'unclear'] as const).filter((verdict) => namesWith(verdict).length > 0);
  return given.map((verdict) => `${VERDICT_NAMES[verdict]}${link} ${firstOf(namesWith(verdict))}.`).join(' ');
}

/** For a table's column. */
export const SHORT_VERDICTS: typeof VERDICT_NAMES = {
  asGood: 'As good',
  worse: 'Worse',
  unclear: 'Too few items',
};

/** A model that does not pass may only lack items, so the test never says that one fails. */
export const testOutcome = ({ passes, replaced, people }: AnnotatorTest): string =>
  `${passes ? 'passes' : 'not shown'} (${whole(replaced)} of ${whole(people)})`;

/** A margin prints with all the digits that the user gave it. */
export const marginText = (margin: number): string =>
  +margin.toFixed(2) === margin ? fixed(margin) : String(margin);

export function verdictText(
  study: Study,
  { difference, margin, verdict }: ModelComparison,
  decimals = 2,
  where = '',
): string {
  const [model, people] = difference.sides;
  const name = subjectName(study, model.scope);
  if (difference.value === null)
    return `${name} could not be compared with the people${where}. ${reasonText(model) ?? reasonText(people) ?? ''}`.trim();
  const within = `a margin of ${marginText(margin)}`;
  const conclusion = {
    asGood: `${name} was as good as the people, within ${within}`,
    worse: `${name} was worse than the people, ${(difference.interval?.upper ?? 0) < -margin ? '' : 'possibly '}by more than ${within}`,
    unclear: difference.interval
      ? `There were too few items to tell whether ${name} is as good as the people, within ${within}`
      : 'The difference has no interval, so there is no verdict',
  }[verdict];
  const [its, theirs] = [model, people].map((side) => estimateText(side, decimals));
  return `On ${itemCount(study, model.scope.items)}${where}, ${estimateName(model)} was ${its} between ${name} and the people and ${theirs} among the people, a difference of ${estimateText(difference, decimals)}. ${conclusion}.`;
}

type ScoredTest = NonNullable<ModelComparison['test']>;

export const SCORE_NAMES: Record<ScoredTest['scoredBy'], string> = {
  agreement: 'exact agreement',
  difference: 'root mean squared difference',
  distance: 'weighted disagreement',
};

export function annotatorTestText(test: ScoredTest, decimals = 2): string {
  const { epsilon, passes, replaced, people, winningRate, advantageProbability } = test;
  const outcome = passes ? 'showed' : 'did not show';
  return `The alternative annotator test (ε = ${marginText(epsilon)}, scored by ${SCORE_NAMES[test.scoredBy]}) ${outcome} that it can replace a person: it won against ${whole(replaced)} of ${plural(people, 'person', 'people')} (winning rate ${fixed(winningRate, decimals)}, advantage probability ${fixed(advantageProbability, decimals)}).`;
}
