import type { OnProgress } from '../../stats/intervals/bootstrap';
import { accuracyOf, type Accuracy } from '../accuracy';
import type { Estimate } from '../estimate';
import { estimateOf, workFor } from '../estimating';
import { compareModel, type ModelComparison } from '../models';
import { resultOf, type Result } from '../result';
import { ofPair, underWeights, type Selection } from '../selection';
import {
  alphaLevels,
  categoryAgreements,
  kappaTestOf,
  type CategoryAgreement,
  type KappaTest,
} from './categories';
import { clusterDetails, type ClusterDetails } from './clusters';
import { otherIntervals, type OtherIntervals } from './otherIntervals';
import { raterDetails, type RaterDetails } from './raters';
import { tableDetails, type TableDetails } from './table';

/** Everything about one part of the study. What does not apply to the data is absent or empty. */
export interface Details {
  result: Result;
  otherIntervals: OtherIntervals;
  /** All that fit the design, the leading one among them. */
  coefficients: Estimate[];
  /** The leading one without its weights. */
  unweighted?: Estimate;
  /** Alpha at each level of measurement, where there are two or more. */
  alphaLevels: Estimate[];
  /** These two are of the raters behind the leading estimate. */
  categories: CategoryAgreement[];
  test?: KappaTest;
  /** Of the two raters in the grid, who are those behind the estimate only if `result.isOfPair`. */
  table?: TableDetails;
  raters?: RaterDetails;
  clusters?: ClusterDetails;
  model?: ModelComparison;
  accuracy?: Accuracy[];
}

export function detailsOf(selection: Selection, onProgress?: OnProgress): Details {
  const result = resultOf(selection);
  const { id, choices } = result.lead;
  const { behind } = workFor(selection, id);
  const coefficients = choices.map((one, at) => {
    const report: OnProgress = (fraction) => onProgress?.((at + fraction) / (choices.length + 1));
    report(0);
    return estimateOf(selection, one, report);
  });
  const levels = selection.design !== 'pair' && choices.includes('alpha') ? alphaLevels(selection) : [];
  const hasGrid = selection.weighting && !selection.study.unnamedRaters;
  const inGrid = (): Selection =>
    ofPair({ ...selection, between: 'raters' }, result.pair, selection.variable.ratings);
  return {
    result,
    otherIntervals: otherIntervals(selection, id),
    coefficients,
    unweighted: result.unweighted && estimateOf(underWeights(selection, 'unweighted'), id),
    alphaLevels: levels.length > 1 ? levels : [],
    categories: categoryAgreements(behind),
    test: kappaTestOf(behind),
    table: hasGrid ? tableDetails(result.isOfPair ? { ...behind, pair: result.pair } : inGrid()) : undefined,
    raters: raterDetails(selection),
    clusters: clusterDetails(selection, id),
    model: compareModel(selection),
    accuracy: accuracyOf(selection),
  };
}
