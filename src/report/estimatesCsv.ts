import { BENCHMARKS, scaleFor, verdictOf } from '../analysis/benchmarks';
import type { Difference } from '../analysis/difference';
import type { Estimate, Quantity, Scope } from '../analysis/estimate';
import type { Overview, OverviewRow } from '../analysis/overview/overview';
import type { Analysis, StudyAnalysis } from '../analysis/studyAnalysis';
import type { Study } from '../study/study';
import { ratesOf } from '../text/accuracy';
import { coefficientName } from '../text/names';
import { METHOD_NAMES } from '../text/intervals';
import { categoriesIn, groupName, sessionNames, whoText } from '../text/scope';
import { csvOf } from './csv';
import { measurementQuantities } from './measurementRows';

/** One figure, with the scope that it is of. */
interface Entry extends Quantity {
  measure: string;
  scope: Scope;
  id?: Estimate['id'];
  /** A difference between two groups is of neither. */
  group?: string;
}

/** A rate is of the items in its denominator. */
const rate = (measure: string, quantity: Quantity & { items?: number }, scope: Scope): Entry => ({
  ...quantity,
  measure,
  scope: { ...exact(scope), items: quantity.items ?? scope.items },
});

const entry = (estimate: Estimate): Entry => ({ ...estimate, measure: coefficientName(estimate) });
const exact = (scope: Scope): Scope => ({ ...scope, weights: 'unweighted' });
const bare = (measure: string, value: number | null, scope: Scope): Entry => ({
  measure,
  value,
  se: null,
  interval: null,
  scope,
});

const differenceEntry = (difference: Difference): Entry => ({
  ...difference,
  measure: `Difference in ${coefficientName(difference.sides[0])}`,
  scope: difference.sides[0].scope,
});

function rowEntries(
  study: Study,
  { estimate, agreement, model, accuracy = [], pairs = [] }: OverviewRow,
): Entry[] {
  const { scope } = estimate;
  const test = model?.test;
  return [
    entry(estimate),
    ...(agreement ? [bare('Exact agreement', agreement.share, exact(scope))] : []),
    ...pairs.map(entry),
    ...(model
      ? [entry(model.difference.sides[1]), differenceEntry(model.difference), entry(model.consensus)]
      : []),
    ...(test
      ? [
          bare('Winning rate', test.winningRate, scope),
          bare('Advantage probability', test.advantageProbability, scope),
        ]
      : []),
    ...ratesOf(study, scope, accuracy).map(({ name, quantity }) => rate(name, quantity, scope)),
  ];
}

function partEntries(study: Study, analysis: Analysis): Entry[] {
  const { result, coefficients, categories, model, accuracy } = analysis;
  const { scope } = result.estimate;
  const kindOf = (category: number): string =>
    result.positive ? (category === result.positive.category ? 'Positive' : 'Negative') : 'Specific';
  return [
    ...[...coefficients, ...(analysis.unweighted ? [analysis.unweighted] : [])].map(entry),
    ...rowEntries(study, { ...result, model, accuracy }),
    ...categories.map(({ category, specific }) => ({
      ...specific,
      measure: `${kindOf(category)} agreement (${categoriesIn(study, scope)[category]})`,
      scope: exact(scope),
    })),
    ...measurementQuantities(study, analysis).map(({ name, quantity, items }) =>
      rate(name, { ...quantity, items }, scope),
    ),
  ];
}

function overviewEntries(study: Study, { rows, overall, pools, difference }: Overview): Entry[] {
  const [first, second] = difference?.sides.map(({ scope }) => scope) ?? [];
  return [
    ...[...rows, ...(overall ? [overall] : [])].flatMap((row) => rowEntries(study, row)),
    ...pools.flatMap(({ pooled, agreement, mean }) => [
      ...(agreement ? [bare('Mean exact agreement', agreement.share, exact(pooled.scope))] : []),
      ...(mean
        ? [bare(`Mean ${coefficientName({ ...pooled, id: mean.id })}`, mean.value, pooled.scope)]
        : []),
      { ...pooled, measure: `Pooled ${coefficientName(pooled)}` },
    ]),
    ...(difference
      ? [
          {
            ...differenceEntry(difference),
            scope: { ...first, items: first.items + second.items },
            group: `${groupName(study, first)} minus ${groupName(study, second)}`,
          },
        ]
      : []),
  ];
}

function columnsOf(
  study: Study,
  { measure, scope, id, value, se, interval, group }: Entry,
): Record<string, string | number | null | undefined> {
  const variables = scope.variables.map((at) => study.variables[at]);
  const scale = id && scaleFor(id, study.settings.scale);
  const verdict = scale && verdictOf({ id, value, interval }, scale);
  return {
    variable: variables.map(({ name }) => name).join(' + '),
    measure,
    weights: scope.weights,
    items: scope.items,
    value,
    se,
    lower: interval?.lower,
    upper: interval?.upper,
    level: interval?.level,
    method: interval && METHOD_NAMES[interval.method],
    label: verdict && `${verdict.label} (${BENCHMARKS[scale].name})`,
    raters: whoText(study, scope),
    code: scope.labels?.map((label) => variables[0].categories[label]).join(' + '),
    group: group ?? (scope.group === undefined ? '' : study.groups?.labels[scope.group]),
    session: sessionNames(study, scope).join(' + '),
  };
}

/** Every figure once, unrounded, each on a row that says what it is of. */
export function estimatesCsv(study: Study, { parts, overviews }: StudyAnalysis): string {
  const records = [
    ...parts.flatMap((part) => partEntries(study, part)),
    ...overviews.flatMap((overview) => overviewEntries(study, overview)),
  ].map((one) => columnsOf(study, one));
  const rows = records.map((record) => Object.values(record).map((cell) => cell ?? ''));
  return csvOf([Object.keys(records[0]), ...new Map(rows.map((row) => [JSON.stringify(row), row])).values()]);
}
