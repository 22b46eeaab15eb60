import type { Study, Variable } from '../study/study';
import { groupHeadline } from './group/groupHeadline';
import type { Headline } from './headline';
import { isPlainPair, pairData, pairHeadline } from './pairHeadline';
import type { OnProgress } from '../stats/intervals/bootstrap';

export type { OnProgress };

/** The headline for data of any design. */
export function variableHeadline(
  study: Study,
  variable: Variable,
  onProgress?: OnProgress,
  withInterval = true,
): Headline {
  return isPlainPair(study, variable)
    ? pairHeadline(study, variable, pairData(study, variable, [0, 1]), withInterval, onProgress)
    : groupHeadline(study, variable, onProgress, withInterval);
}
