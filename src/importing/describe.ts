import type { ColumnUse } from '../study/readingOptions';
import { openVariable, type Study } from '../study/study';
import { countCodes, type Column } from './parse/column';
import type { Context } from './context';
import { columnName, withRole, type Frame, type Plan } from './frame';
import { cellsOf } from './parse/sheet';
import { counted, figure, listed, quoted, quotedList, shortened } from './wording';
import { profileOf } from './profile';
import { namesCluster } from './vocabulary';

const PREVIEW_ROWS = 6;
const FILTER_VALUES = 50;

function fewValues(column: Column): string[] | undefined {
  if (!column.isCoded || column.dictionary().values.length > 2 * FILTER_VALUES) return undefined;
  const { codes, values } = column.dictionary();
  const counts = countCodes(codes, values.length);
  const used = values.filter((_, code) => counts[code] > 0);
  return used.length <= FILTER_VALUES ? used : undefined;
}

/** Puts a frame's columns and first rows in the reading, so that the user can correct a failed one too. */
export function showFrame(frame: Frame, uses: ColumnUse[], { reading }: Context): void {
  reading.columns = frame.columns.map((column, at) => ({
    header: columnName(frame, at),
    values: fewValues(column),
  }));
  reading.uses = uses;
  reading.preview = Array.from({ length: Math.min(PREVIEW_ROWS, frame.size) }, (_, row) =>
    cellsOf(frame, row).map(shortened),
  );
}

function itemClauses(study: Study, plan: Plan, { reading }: Context): string[] {
  const { raters, variables, unnamedRaters } = study;
  const { start, rater, count } = openVariable(study).ratings;
  const [byRatings, byRater] = [[0, 0, 0], new Float64Array(raters.length)];
  count.forEach((items, row) => {
    byRatings[Math.min(2, start[row + 1] - start[row])] += items;
    for (let at = start[row]; at < start[row + 1]; at++) byRater[rater[at]] += items;
  });
  const [none, one, shared] = byRatings;
  const all = none + one + shared;
  const names = raters.map(shortened);
  const gaps = names.flatMap((name, at) =>
    byRater[at] < all ? [`${name} ${figure(all - byRater[at])}`] : [],
  );
  if (gaps.length > 0 && !unnamedRaters)
    reading.details.push(`Items with no rating, by rater: ${listed(gaps)}.`);

  const shape = {
    table: ' as a table of counts',
    categoryCounts: ' as counts of raters in each category',
    raterRows: ' with a rater in each row',
  };
  const how = reading.tool
    ? ` from ${reading.tool}`
    : plan.layout in shape
      ? shape[plan.layout as keyof typeof shape]
      : '';
  const whom = unnamedRaters
    ? 'twice or more'
    : raters.length === 2
      ? `by both ${listed(names)}`
      : `by two or more of ${listed(names)}`;
  const which =
    variables.length > 1
      ? ` for ${quoted(openVariable(study).name)}, one of ${variables.length} variables`
      : '';
  return [
    `${counted(all, 'item')} read${how}`,
    `${shared === all ? 'all' : figure(shared)} rated ${whom}${which}`,
    one > 0 ? `${figure(one)} by one only` : '',
    none > 0 ? `${figure(none)} unrated` : '',
  ];
}

/** Items from one site are alike, which narrows an interval unduly unless the user names the column. */
function offerCluster({ frame, uses, layout }: Plan, { reading }: Context): void {
  const column = withRole(uses, 'unused').find((at) => {
    const { labels, varied, filledShare } = profileOf(frame.columns[at]);
    return namesCluster(frame.headers[at]) && labels.size > 2 && !varied && filledShare > 0.95;
  });
  if (column === undefined) return;
  const change = { layout, columns: uses.with(column, { role: 'cluster' }) };
  reading.offers.push({ label: `Allow for clustering by ${quoted(columnName(frame, column))}`, change });
}

/** Completes the sentence that says how the files became this study. */
export function describeStudy(study: Study, plan: Plan, context: Context): void {
  const { reading } = context;
  const { frame, uses, layout } = plan;
  const ids = withRole(uses, 'item');
  const idNames = quotedList(ids.map((column) => columnName(frame, column)));
  const join = ids[0] === uses.length - 1 ? 'paired by row position' : `joined on ${idNames}`;
  const measured = study.variables.filter((variable) => variable.measurements).map(({ name }) => name);
  const [[cluster], [count]] = [withRole(uses, 'cluster'), withRole(uses, 'count')];
  const missing = reading.labels
    .filter(({ use }) => use === 'missing')
    .map((one) => `${quoted(one.label)} (${figure(one.count)})`);
  const mentioned = uses.flatMap(({ role, mention, why }, column) =>
    role === 'unused' && mention ? [{ name: columnName(frame, column), why }] : [],
  );
  reading.clauses = [
    ...itemClauses(study, plan, context),
    layout === 'files' ? join : ids.length > 1 ? `items told apart by ${idNames}` : '',
    ...reading.clauses,
    layout === 'wide' && count !== undefined ? `counts taken from ${quoted(columnName(frame, count))}` : '',
    cluster === undefined ? '' : `clustered by ${quoted(columnName(frame, cluster))}`,
    measured.length === 0
      ? ''
      : `${measured.length < study.variables.length ? quotedList(measured) : 'numbers'} taken as measurements`,
    missing.length > 0 ? `${listed(missing)} read as missing` : '',
    mentioned.length > 0
      ? `${quotedList(mentioned.map(({ name }) => name))} left out${mentioned.length === 1 ? `, as ${mentioned[0].why}` : ''}`
      : '',
  ].filter(Boolean);
  if (cluster === undefined) offerCluster(plan, context);
  const scales = study.variables
    .filter((variable) => !variable.measurements)
    .map(({ categories }) => categories);
  reading.scales = [...new Map(scales.map((scale) => [JSON.stringify(scale), scale])).values()];
}
