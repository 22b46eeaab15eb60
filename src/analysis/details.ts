import type { Study, Variable } from '../study/study';
import type { Coefficient } from './coefficient';
import { diagnosticsOf, type Diagnostics } from './diagnostics';
import { groupDetails, type GroupDetails } from './group/groupDetails';
import type { Headline } from './headline';
import { kappaTest, type KappaTest } from './kappaTest';
import { PAIR_COEFFICIENTS, pairCoefficient } from './pairCoefficient';
import { isPlainPair, pairData, type PairData } from './pairHeadline';
import { variableHeadline } from './variableHeadline';
import { pairableTotals } from './weighting';
import type { OnProgress } from '../stats/intervals/bootstrap';
import { hasCounts } from './totals';

export interface PairDetails extends Diagnostics {
  data: PairData;
  test?: KappaTest;
}

/** Every result for one variable. The panels, the report and the JSON all draw on this. */
export interface VariableDetails {
  headline: Headline;
  coefficients: Coefficient[];
  /** Each category's ratings on the items that were compared. */
  uses: number[];
  /** For the pair in the grid, if they rated any item in common. */
  pair?: PairDetails;
  group?: GroupDetails;
}

function pairDetails(study: Study, data: PairData): PairDetails | undefined {
  if (!hasCounts(data.table)) return undefined;
  const { marked } = study.settings;
  const side = marked?.role === 'standard' ? data.pair.indexOf(marked.rater) : -1;
  return { data, test: kappaTest(data), ...diagnosticsOf(data, side < 0 ? undefined : side) };
}

export function variableDetails(study: Study, variable: Variable, onProgress?: OnProgress): VariableDetails {
  const headline = variableHeadline(study, variable);
  const isPlain = isPlainPair(study, variable);
  const group = !isPlain || variable.ratings.group ? groupDetails(study, variable, onProgress) : undefined;
  const hasTable = !variable.measurements && !study.unnamedRaters;
  const data = hasTable ? pairData(study, variable, headline.pair) : undefined;
  const coefficients =
    isPlain && data
      ? PAIR_COEFFICIENTS.map((id) =>
          id === headline.coefficient.id ? headline.coefficient : pairCoefficient(id, data),
        )
      : (group?.coefficients ?? []);
  return {
    headline,
    coefficients,
    uses: variable.measurements ? [] : pairableTotals(variable.ratings, variable.categories.length),
    pair: data && pairDetails(study, data),
    group,
  };
}
