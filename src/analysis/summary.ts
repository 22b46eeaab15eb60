import { sum } from '../stats/sums';
import { labelKey } from '../study/labels';
import type { CoefficientId, Weights } from '../study/settings';
import type { Study, Variable } from '../study/study';
import { variableDetails, type VariableDetails } from './details';
import type { Headline } from './headline';
import { variableHeadline } from './variableHeadline';
import type { OnProgress } from '../stats/intervals/bootstrap';

/** Overall figures for ticked variables that share a scale and a coefficient. */
export interface Pool {
  id: CoefficientId;
  weights: Weights;
  variables: number[];
  /** The mean of the values that are defined, and how many those are. */
  mean: number | null;
  defined: number;
  /** Observed and chance agreement are averaged first (De Vries et al. 2008). */
  pooled: number | null;
}

/** The variable on a wider list of categories, so that weights mean the same in everything that is pooled. */
function onScaleOf(widest: Variable, variable: Variable): Variable {
  const keys = widest.categories.map(labelKey);
  const codes = variable.categories.map((label) => keys.indexOf(labelKey(label)));
  return {
    ...widest,
    ratings: { ...variable.ratings, code: variable.ratings.code.map((code) => codes[code]) },
  };
}

function poolOf(study: Study, headlines: Headline[], members: number[]): Pool {
  const widest = study.variables[members[0]];
  const values = members.flatMap((index) => headlines[index].coefficient.value ?? []);
  const parts = members.map((index) => {
    const variable = study.variables[index];
    const isSame = variable.categories.length === widest.categories.length;
    const { coefficient } = isSame
      ? headlines[index]
      : variableHeadline(study, onScaleOf(widest, variable), undefined, false);
    // Undefined here means full agreement on one category.
    return coefficient.value === null ? { po: 1, pe: 1 } : coefficient;
  });
  const observed = sum(parts.map(({ po = NaN }) => 1 - po));
  const expected = sum(parts.map(({ pe = NaN }) => 1 - pe));
  return {
    id: headlines[members[0]].coefficient.id,
    weights: headlines[members[0]].weights,
    variables: members.toSorted((a, b) => a - b),
    mean: values.length > 0 ? sum(values) / values.length : null,
    defined: values.length,
    pooled: expected > 0 ? 1 - observed / expected : null,
  };
}

/** A variable shares the scale of one that has all its categories, since a level may simply have gone unused. */
function poolsOf(study: Study, headlines: Headline[]): Pool[] {
  const keys = study.variables.map(({ categories }) => new Set(categories.map(labelKey)));
  const groups: number[][] = [];
  for (const index of Array.from(keys.keys()).sort((a, b) => keys[b].size - keys[a].size)) {
    const { unticked, measurements } = study.variables[index];
    if (unticked || measurements || headlines[index].items === 0) continue;
    const home = groups.findLast(
      ([widest]) =>
        headlines[widest].coefficient.id === headlines[index].coefficient.id &&
        headlines[widest].weights === headlines[index].weights &&
        [...keys[index]].every((key) => keys[widest].has(key)),
    );
    if (home) home.push(index);
    else groups.push([index]);
  }
  return groups.filter(({ length }) => length > 1).map((members) => poolOf(study, headlines, members));
}

function eachVariable<Result>(
  study: Study,
  analyse: (study: Study, variable: Variable, onProgress: OnProgress) => Result,
  onProgress?: OnProgress,
): Result[] {
  return study.variables.map((variable, index, { length }) => {
    const report: OnProgress = (fraction) => onProgress?.((index + fraction) / length);
    report(0);
    return analyse(study, variable, report);
  });
}

export interface Summary {
  headlines: Headline[];
  /** Each variable's exact agreement, whatever the weights. Null for measurements. */
  agreements: (number | null)[];
  pools: Pool[];
}

function summarise(study: Study, headlines: Headline[]): Summary {
  const unweighted: Study = { ...study, settings: { ...study.settings, weights: 'unweighted' } };
  const agreements = study.variables.map((variable, index) => {
    const { weights, items } = headlines[index];
    if (variable.measurements || items === 0) return null;
    const { coefficient } =
      weights === 'unweighted' ? headlines[index] : variableHeadline(unweighted, variable, undefined, false);
    return coefficient.po ?? 1;
  });
  return { headlines, agreements, pools: poolsOf(study, headlines) };
}

export function summaryOf(study: Study, onProgress?: OnProgress): Summary {
  return summarise(study, eachVariable(study, variableHeadline, onProgress));
}

export interface StudyAnalysis extends Summary {
  variables: VariableDetails[];
}

export function analyseStudy(study: Study, onProgress?: OnProgress): StudyAnalysis {
  const variables = eachVariable(study, variableDetails, onProgress);
  const headlines = variables.map(({ headline }) => headline);
  return { variables, ...summarise(study, headlines) };
}
