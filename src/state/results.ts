import { useEffect } from 'react';
import { pairDataOf, type PairData } from '../analysis/pairData';
import { openPart, raterNames } from '../analysis/part';
import { resultOf, type Result } from '../analysis/result';
import { selectionOf } from '../analysis/selection';
import type { Analysis } from '../analysis/studyAnalysis';
import { tableFitter } from '../analysis/tableFitter';
import { LIMITS } from '../study/limits';
import { settingsAffecting, type Pair } from '../study/settings';
import { openVariable, type Study } from '../study/study';
import { lastOf, studyKeys, variableKeys, withOnly } from './jobInputs';
import { useJob, type Job } from './jobs';
import { useStore, useStudy } from './store';

/** Up to this many categories the interval takes a few milliseconds, and is worked out as the user types. */
const INSTANT_CATEGORIES = 6;
/** The rest of a table's analysis waits for a pause this long in the typing. */
const PAUSE_MS = 120;

/** The same object until something changes that moves a number of the open part. */
const openInput = lastOf(
  (study: Study) => [
    ...studyKeys(study),
    ...variableKeys(openVariable(study)),
    ...settingsAffecting('selection', study.settings),
  ],
  (study) => withOnly(study, study.settings.variable),
);

function isSmallTable(study: Study): boolean {
  const { categories, measurements, sets, ratings } = openVariable(study);
  const hasIndependentItems = !ratings.cluster && !ratings.recurring;
  const isPair = raterNames(study, openPart(study)).length === 2 && !study.unnamedRaters;
  return (
    isPair && hasIndependentItems && !measurements && !sets && categories.length <= LIMITS.editableCategories
  );
}

const instantResult = lastOf(
  (study: Study) => [study],
  (study) => {
    if (!isSmallTable(study)) return undefined;
    const isQuick =
      openVariable(study).categories.length <= INSTANT_CATEGORIES && study.settings.interval !== 'bootstrap';
    return resultOf(selectionOf(study, openPart(study), tableFitter), isQuick);
  },
);

/** It has its interval, or the reason why it has none. */
const isFinal = (result?: Result): boolean => !!(result?.estimate.interval ?? result?.estimate.reason);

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

/** Everything about the open part, with its findings. */
export function useAnalysis(): Job<Analysis> {
  const study = openInput(useStudy());
  return useJob('open', study, { delay: isFinal(instantResult(study)) ? PAUSE_MS : 0 });
}

/** What the card shows. Until the status is `done`, the value may be there without its interval. */
export function useResult(): Job<Result> {
  const instant = instantResult(openInput(useStudy()));
  const job = useAnalysis();
  const sent = job.early as Result | undefined;
  const value = isFinal(instant) ? instant : (sent ?? instant);
  return { ...job, value, status: isFinal(value) ? 'done' : job.status };
}

const dataOfPair = lastOf(
  (study: Study, pair: Pair) => [openInput(study), study.raters, ...pair],
  (study, pair) => pairDataOf(study, openPart(study), pair),
);

/** The pair last shown for some ratings. It keeps the grid in place while a new name or setting is analysed. */
const lastPairs = new WeakMap<Uint32Array, Record<string, Pair | undefined>>();
const FIRST_TWO: Pair = [0, 1];

/** The table in the grid. Undefined where there is no table, and while the pair to show is not yet known. */
export function usePairData(): PairData | undefined {
  const study = useStudy();
  const part = openPart(study);
  const found = useResult().value?.pair;
  const { start } = openVariable(study).ratings;
  const place = String([part.group, part.session, part.rater]);
  useEffect(() => {
    if (found) lastPairs.set(start, { [place]: found });
  }, [start, place, found]);
  const pair = raterNames(study, part).length === 2 ? FIRST_TWO : (found ?? lastPairs.get(start)?.[place]);
  return pair && dataOfPair(study, pair);
}
