import type { Coefficient } from '../analysis/coefficient';
import type { VariableDetails } from '../analysis/details';
import { analyseStudy } from '../analysis/summary';
import type { OnProgress } from '../analysis/variableHeadline';
import { saveStudy } from '../study/save';
import { shareable } from '../study/sharing';
import { FORMAT } from '../study/schema';
import type { Study, Variable } from '../study/study';

function variableJson(variable: Variable, { headline, coefficients, pair, group }: VariableDetails): object {
  const entry = ({ id, ...coefficient }: Coefficient): [string, object] => [id, coefficient];
  return {
    name: variable.name,
    items: headline.items,
    unrated: headline.unrated,
    categories: variable.measurements ? [] : variable.categories,
    weights: headline.weights,
    headline: headline.coefficient.id,
    coefficients: Object.fromEntries([...coefficients, headline.coefficient].map(entry)),
    pair: pair && { ...pair, data: undefined, raters: pair.data.pair, table: pair.data.table },
    group: group && { ...group, coefficients: undefined },
  };
}

/** The Download JSON document. It is computed from the shareable study, so no private name can reach a result. */
export function studyJson(study: Study, withItems: boolean, onProgress?: OnProgress): string {
  const shared = shareable(study);
  const { variables, pools } = analyseStudy(shared, onProgress);
  const results = {
    format: FORMAT,
    variables: variables.map((details, index) => variableJson(shared.variables[index], details)),
    pools,
  };
  const plain = (_key: string, value: unknown): unknown =>
    ArrayBuffer.isView(value) ? Array.from(value as Float64Array) : value;
  // The study can hold millions of numbers, so it goes on one line, after the results that people read.
  return `${JSON.stringify(results, plain, 2).slice(0, -2)},\n  "study": ${JSON.stringify(saveStudy(study, withItems))}\n}\n`;
}
