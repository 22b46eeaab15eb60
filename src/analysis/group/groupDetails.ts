import type { Weights } from '../../study/settings';
import type { Study, Variable } from '../../study/study';
import type { Coefficient } from '../coefficient';
import type { NamedEstimate } from '../headline';
import { isPlainPair } from '../pairHeadline';
import { alphaLevels, categoryResults, type CategoryResults } from './categoryResults';
import { clusterResults, type ClusterResults } from './clusters';
import {
  compareGroups,
  compareMarked,
  comparePairs,
  type GroupComparison,
  type PairedComparison,
} from './comparisons';
import { estimateOf, type Target } from './estimates';
import { findingsOf } from './findings';
import { leadOf } from './lead';
import { amongPeople, markedPairs, pairAgreement } from './marked';
import { measurementResults, type MeasurementResults } from './measurementResults';
import { raterResults, type RaterResults } from './raterResults';
import { MOST_RATERS_SHOWN, scopeOf } from './scope';
import type { OnProgress } from '../../stats/intervals/bootstrap';

/** Everything beyond a plain pair of raters. A part that does not apply to the data is absent. */
export interface GroupDetails {
  /** All that apply, under the weights in force. Cohen's kappa is that of `lead.pair`. */
  coefficients: Coefficient[];
  lead: Target;
  weights: Weights;
  alphaLevels: NamedEstimate[];
  categories?: CategoryResults;
  raters?: RaterResults;
  /** The marked rater with each person, then the people with each other. */
  marked?: NamedEstimate[];
  /** The two mean kappas that answer whether the marked rater does as well as the people, and their difference. */
  markedMeans?: NamedEstimate[];
  measurements?: MeasurementResults;
  clusters?: ClusterResults;
  groups?: GroupComparison;
  paired?: PairedComparison;
  findings: string[];
}

export function groupDetails(study: Study, variable: Variable, onProgress?: OnProgress): GroupDetails {
  const scope = scopeOf(study, variable);
  const lead = leadOf(scope);
  const isPlain = isPlainPair(study, variable);
  const ids = isPlain ? [] : lead.choices;
  const steps = ids.length + 4;
  let done = 0;
  const step = <Result>(work: (onPart: OnProgress) => Result): Result => {
    const result = work((part) => onProgress?.((done + part) / steps));
    onProgress?.(++done / steps);
    return result;
  };
  const results = {
    coefficients: ids.map((id) => step((onPart) => estimateOf(scope, { id, pair: lead.pair }, true, onPart))),
    lead: { id: lead.id, pair: lead.pair },
    weights: scope.weights,
    alphaLevels: step(() => (isPlain ? [] : alphaLevels(scope, lead))),
    categories: step(() => categoryResults(scope)),
    raters: step(() => raterResults(scope)),
    marked: scope.marked && [
      ...markedPairs(scope, MOST_RATERS_SHOWN).map((pair) => pairAgreement(scope, pair)),
      amongPeople(scope, lead),
    ],
    markedMeans: compareMarked(scope),
    measurements: measurementResults(scope, lead),
    clusters: clusterResults(scope, lead),
    paired: comparePairs(scope),
    groups: step(() => compareGroups(scope, lead)),
  };
  return { ...results, findings: findingsOf(results, study) };
}
