import { InputError, LIMITS } from '../../study/limits';
import { DEFAULT_SETTINGS } from '../../study/settings';
import { defaultRaterName, type Study, type Variable } from '../../study/study';
import { Column } from '../parse/column';
import type { Context } from '../context';
import { columnName, withRole, type Plan } from '../frame';
import { namesDecision, namesRevision, namesStandard } from '../vocabulary';
import { figure, quoted, quotedList } from '../wording';
import { codeLabels } from './categories';
import { collect, namesIn, type Collected } from './collect';
import { toRatings, type ItemFacts } from './ratings';
import { countIn } from '../../study/countTable';
import { withoutThousandsMarks } from './thousands';

function weightsIn(cells: Column): Float64Array {
  const weights = Float64Array.from({ length: cells.size }, (_, item) => {
    const count = countIn(cells.at(item));
    if (Number.isNaN(count))
      throw new InputError(`${quoted(cells.at(item))} is not a count: counts are whole numbers from 0 up.`);
    return count;
  });
  if (weights.reduce((sum, count) => sum + count, 0) > LIMITS.totalCount) {
    throw new InputError(`The counts add up to more than the limit of ${figure(LIMITS.totalCount)}.`);
  }
  return weights;
}

/** Everything that the columns say about the items themselves. */
function describeItems(
  { uses, layout }: Plan,
  { frame, firstRow }: Collected,
): { facts: ItemFacts; about: Partial<Study> } {
  const ofItems = (column: number): Column =>
    firstRow ? frame.columns[column].select(firstRow) : frame.columns[column];
  const [[count], [cluster], [group], [title], named] = (
    ['count', 'cluster', 'group', 'title', 'item'] as const
  ).map((role) => withRole(uses, role));
  const facts: ItemFacts = {};
  const about: Partial<Study> = {};
  if (cluster !== undefined) {
    facts.cluster = namesIn(ofItems(cluster), false).codes;
    about.clusterName = columnName(frame, cluster);
  }
  if (group !== undefined) {
    const { names, codes } = namesIn(ofItems(group));
    if (names.length > LIMITS.categories)
      throw new InputError(
        `${quoted(columnName(frame, group))} has ${figure(names.length)} groups, over the limit of ${LIMITS.categories}.`,
      );
    facts.group = codes;
    about.groups = {
      name: columnName(frame, group),
      labels: names.map((name) => name.replace(/@\S+/g, '') || '(blank)'),
    };
  }
  if (count !== undefined) return { facts: { ...facts, weight: weightsIn(ofItems(count)) }, about };
  const parts = (layout === 'categoryCounts' ? named.slice(-1) : named).map(ofItems);
  const ids =
    parts.length > 1
      ? Column.computed(parts[0].size, (item) =>
          parts
            .map((part) => part.at(item))
            .filter(Boolean)
            .join(' · '),
        )
      : parts.at(0);
  about.items = { ids: ids?.packed(), titles: title === undefined ? undefined : ofItems(title).packed() };
  return { facts, about };
}

function hasSharedItem({ ratings: { start, count } }: Variable): boolean {
  return count.some((items, row) => items > 0 && start[row + 1] - start[row] > 1);
}

function hasDisagreement({ ratings: { start, code, count } }: Variable): boolean {
  return count.some((_, row) =>
    code.subarray(start[row], start[row + 1]).some((one) => one !== code[start[row]]),
  );
}

/** The decision, or else the first variable that is more than a fact copied to each rater. */
function leadingVariable(variables: Variable[]): number {
  if (variables.length === 1) return 0;
  const decision = variables.findIndex(({ name }) => namesDecision(name));
  return decision >= 0 ? decision : Math.max(0, variables.findIndex(hasDisagreement));
}

export function toStudy(plan: Plan, context: Context): Study {
  const collected = collect(plan, context);
  const { raters } = collected;
  const { facts, about } = describeItems(plan, collected);
  const all = collected.variables.map(({ name, strands: written }): Variable => {
    const strands = plan.order ? written : withoutThousandsMarks(written, context.options);
    const { scale, codeOf } = codeLabels(name, strands, raters, plan, context);
    return { name, ...scale, ...toRatings(strands, codeOf, collected, facts) };
  });
  const variables = all.filter(hasSharedItem);
  if (variables.length === 0)
    throw new InputError('No item was rated by two raters, so there is nothing to compare.');
  const lost = all.filter((variable) => !variables.includes(variable)).map(({ name }) => name);
  if (lost.length > 0)
    context.reading.warnings.push(`No item was rated twice for ${quotedList(lost)}, which is left out.`);

  const unnamedRaters = plan.layout === 'categoryCounts';
  const standards = raters.filter((name) => namesStandard(name) || namesRevision(name));
  const isAgainstStandard = raters.length === 2 && standards.length === 1;
  const study: Study = {
    raters,
    variables,
    ...about,
    ...(unnamedRaters && { unnamedRaters }),
    namesFromFile:
      about.groups !== undefined ||
      (!unnamedRaters && raters.some((name, at) => name !== defaultRaterName(at))),
    settings: {
      ...DEFAULT_SETTINGS,
      variable: leadingVariable(variables),
      ...(isAgainstStandard && { marked: { rater: raters.indexOf(standards[0]), role: 'standard' } }),
    },
  };
  return plan.finish?.(study) ?? study;
}
