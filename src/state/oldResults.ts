import { useEffect } from 'react';
import { shallow } from 'zustand/shallow';
import type { VariableDetails } from '../analysis/details';
import type { Headline } from '../analysis/headline';
import { methodFor } from '../analysis/pairCoefficient';
import { isPlainPair, pairData, pairHeadline, type PairData } from '../analysis/pairHeadline';
import { LIMITS } from '../study/limits';
import type { Pair } from '../study/settings';
import { openVariable, type Study } from '../study/study';
import { useJob, type Job } from './jobs';
import { useStore, useStudy } from './store';

/** Up to this many categories the interval takes a few milliseconds, and is worked out as the user types. */
const INSTANT_CATEGORIES = 6;

/** Remembers the last result for as long as the keys stay the same. */
function lastOf<Input extends unknown[], Output>(
  keys: (...input: Input) => unknown[],
  compute: (...input: Input) => Output,
): (...input: Input) => Output {
  let last: { keys: unknown[]; output: Output } | undefined;
  return (...input) => {
    const now = keys(...input);
    if (!last || !shallow(last.keys, now)) last = { keys: now, output: compute(...input) };
    return last.output;
  };
}

/** The study without its items, which a worker would have to copy and has no use for. */
export function withoutItems(study: Study): Study {
  return {
    ...study,
    items: undefined,
    variables: study.variables.map((one) => ({ ...one, rowOfItem: undefined })),
  };
}

function numericKeys({ settings, variables, raters }: Study): unknown[] {
  const { weights, interval, level, headline, pair, marked, comparedGroups, comparedPairs } = settings;
  return [variables, raters, weights, interval, level, headline, pair, marked, comparedGroups, comparedPairs];
}

/** The same object until something changes that moves a number of the open variable. */
const analysisInput = lastOf(
  (study: Study) => [...numericKeys(study), study.settings.variable],
  withoutItems,
);

/** The same for work on all variables, which does not depend on the one that is open. */
export const summaryInput = lastOf(numericKeys, withoutItems);

const dataOfPair = lastOf(
  (study: Study, pair: Pair) => [study, ...pair],
  (study, pair) => pairData(study, openVariable(study), pair),
);

const quickHeadline = lastOf(
  (study: Study) => [study],
  (study) => {
    const variable = openVariable(study);
    if (!isPlainPair(study, variable) || variable.categories.length > LIMITS.editableCategories)
      return undefined;
    const data = dataOfPair(study, [0, 1]);
    const isInstant = data.table.length <= INSTANT_CATEGORIES && methodFor(data) !== 'bootstrap';
    const headline = pairHeadline(study, variable, data, isInstant);
    return { headline, isFinal: isInstant || headline.coefficient.value === null };
  },
);

/** Why there is no current result, or undefined when there is one. */
export function useObstacle(): string | undefined {
  return useStore(({ hold, document }) => {
    if (hold) return hold;
    if (document.drafts.length > 0) return 'Correct the marked cell to see the result.';
    const isEmpty = document.study.variables.every(({ ratings }) => !ratings.count.some(Boolean));
    return isEmpty
      ? 'The table is empty. Type your counts or paste ratings, and kappa appears here.'
      : undefined;
  });
}

/** Until the status is `done`, the value may be there without its interval. */
export function useHeadline(): Job<Headline> {
  const study = analysisInput(useStudy());
  const quick = quickHeadline(study);
  const first = useJob('estimate', quick ? undefined : study);
  const final = useJob('headline', quick?.isFinal ? undefined : study);
  if (quick?.isFinal) return { ...final, status: 'done', value: quick.headline };
  return { ...final, value: final.value ?? quick?.headline ?? first.value };
}

/** The pair last chosen for some ratings. It keeps the grid in place while a new name or setting is analysed. */
const lastPairs = new WeakMap<Uint32Array, Pair>();

/** The table in the grid. Undefined for measurements and unnamed raters, and while the pair to show is not yet known. */
export function usePairData(): PairData | undefined {
  const study = analysisInput(useStudy());
  const found = useHeadline().value?.pair;
  const { start } = openVariable(study).ratings;
  useEffect(() => {
    if (found) lastPairs.set(start, found);
  }, [start, found]);
  const chosen = found ?? lastPairs.get(start);
  const pair: Pair | undefined = study.raters.length === 2 ? [0, 1] : (study.settings.pair ?? chosen);
  return pair && !openVariable(study).measurements && !study.unnamedRaters
    ? dataOfPair(study, pair)
    : undefined;
}

/** Everything about the open variable. */
export function useDetails(): Job<VariableDetails> {
  return useJob('details', analysisInput(useStudy()));
}
