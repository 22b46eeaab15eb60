import type { Estimate, Reason } from '../analysis/estimate';
import type { Overview, OverviewRow, Pool } from '../analysis/overview/overview';
import { variableOfPart } from '../analysis/part';
import { analyseStudy, type Analysis } from '../analysis/studyAnalysis';
import { saveStudy } from '../study/save';
import { FORMAT } from '../study/schema';
import { shareable } from '../study/sharing';
import type { Study } from '../study/study';
import { reasonText } from '../text/reasons';

function partJson(study: Study, analysis: Analysis): object {
  const {
    result,
    coefficients,
    table,
    categories,
    test,
    findings: _findings,
    alphaLevels,
    ...others
  } = analysis;
  const { part, estimate, agreement } = result;
  const { items, unrated, weights } = estimate.scope;
  const variable = variableOfPart(study, part);
  const entry = ({ id, scope: _scope, ...figures }: Estimate): [string, object] => [id, figures];
  const alpha = coefficients.find(({ id }) => id === 'alpha');
  return {
    name: variable.name,
    stage: part.group === undefined ? undefined : study.groups?.labels[part.group],
    items,
    unrated,
    categories: variable.measurements ? [] : variable.categories,
    weights,
    headline: estimate.id,
    scope: estimate.scope,
    agreement,
    coefficients: Object.fromEntries(coefficients.map(entry)),
    pair: table && {
      ...table,
      raters: table.pair,
      ...(result.isOfPair && { test, perCategory: categories }),
    },
    group: {
      weights: alpha?.scope.weights,
      alphaLevels,
      ...others,
      ...(!result.isOfPair && { test, perCategory: categories }),
    },
  };
}

function poolJson({ pooled: { id, scope, value, ...figures }, agreement, mean }: Pool): object {
  const { weights, variables } = scope;
  return {
    id,
    weights,
    variables,
    mean: mean?.value ?? null,
    defined: mean?.defined,
    pooled: value,
    agreement,
    ...figures,
    scope,
  };
}

function overviewJson(study: Study, { by, rows, overall, difference }: Overview): object {
  const named = ({ part, needsWork: _needsWork, ...figures }: OverviewRow): object => ({
    variable: variableOfPart(study, part).name,
    group: part.group === undefined ? undefined : study.groups?.labels[part.group],
    session: part.session === undefined ? undefined : study.sessions?.[part.session],
    rater: part.rater === undefined ? undefined : study.raters[part.rater],
    ...figures,
  });
  return { by, rows: rows.map(named), overall: overall && named(overall), difference };
}

function plain(key: string, value: unknown): unknown {
  if (key === 'reason' && value) return reasonText({ reason: value as Reason });
  return ArrayBuffer.isView(value) ? Array.from(value as Float64Array) : value;
}

/** The Download JSON document. It is computed from the shareable study, so no private name can reach a result. */
export function studyJson(whole: Study, withItems: boolean): string {
  const study = shareable(whole);
  const { parts, overviews } = analyseStudy(study, 'every');
  const isOfSets = ({ result }: Analysis): boolean => result.estimate.scope.values === 'sets';
  const results = {
    format: FORMAT,
    variables: parts.filter((part) => !isOfSets(part)).map((part) => partJson(study, part)),
    labelSets: parts.filter(isOfSets).map((part) => partJson(study, part)),
    pools: overviews.flatMap(({ pools }) => pools.map(poolJson)),
    overviews: overviews.map((overview) => overviewJson(study, overview)),
  };
  // The study can hold millions of numbers, so it goes on one line, after the results that people read.
  return `${JSON.stringify(results, plain, 2).slice(0, -2)},\n  "study": ${JSON.stringify(saveStudy(whole, withItems))}\n}\n`;
}
