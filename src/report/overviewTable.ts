import { groups } from 'd3-array';
import type { Estimate } from '../analysis/estimate';
import type { Overview, OverviewRow } from '../analysis/overview/overview';
import type { Study } from '../study/study';
import { ratesOf } from '../text/accuracy';
import { percent, quoted } from '../text/format';
import { marginText, testOutcome, SHORT_VERDICTS } from '../text/models';
import { overviewCaption, overviewNote, sharedPlace } from '../text/overview';
import { categoriesIn, estimateName, isMeasured, whoText } from '../text/scope';
import { overallName, poolName, rowName, rowsHeading } from '../text/rows';
import {
  countCell,
  NONE,
  numberCell,
  percentCell,
  quantityCell,
  tableOf,
  withLevel,
  type Column,
} from './cells';
import type { Cell, ReportTable } from './model';

/** A row of the table and of its figure. A pool, or a pair within a stage, has only an estimate. */
export interface Line extends Partial<OverviewRow> {
  name: string;
  estimate: Estimate;
  isSummary?: boolean;
}

/** A crowd's pairs would bury the stages. They are under Details. */
const MOST_PAIRS_LISTED = 15;

function ownLines(study: Study, { by, rows, overall, pools }: Overview): Line[] {
  return [
    ...rows.flatMap((row) => {
      const name = rowName(study, by, row.estimate);
      const pairs = row.pairs && row.pairs.length <= MOST_PAIRS_LISTED ? row.pairs : [];
      return [
        { ...row, name },
        ...pairs.map((estimate) => ({ estimate, name: `${name}: ${whoText(study, estimate.scope)}` })),
      ];
    }),
    ...pools.map((pool) => ({
      estimate: pool.pooled,
      agreement: pool.agreement,
      name: poolName(study, pool),
      isSummary: true,
    })),
    ...(overall ? [{ ...overall, name: overallName(study, by, overall.estimate), isSummary: true }] : []),
  ];
}

/** Overviews of one kind, such as that of the variables in each stage, run on as one, and each line says whose it is. */
export function linesOf(study: Study, overviews: Overview[]): Line[] {
  return overviews.flatMap((overview) => {
    const place = overviews.length > 1 ? sharedPlace(study, overview) : '';
    return ownLines(study, overview).map((line) =>
      place ? { ...line, name: `${place} · ${line.name}` } : line,
    );
  });
}

/** The one name that all the lines share, if they do. */
function sharedName(lines: Line[], nameOf: (line: Line) => string | undefined): string | undefined {
  const names = new Set(lines.flatMap((line) => nameOf(line) ?? []));
  return names.size === 1 ? [...names][0] : undefined;
}

/** The coefficient of most of the results, which heads their column and their axis. The others are named one by one. */
export function usualCoefficient(lines: Line[]): string | undefined {
  const names = lines
    .filter(({ part, isSummary }) => part && !isSummary)
    .map(({ estimate }) => estimateName(estimate));
  return groups(names, (name) => name).find(([, own]) => 2 * own.length > names.length)?.[0];
}

function modelColumns(lines: Line[], decimals: number): Column<Line>[] {
  const models = lines.flatMap(({ model }) => model ?? []);
  if (models.length === 0) return [];
  const [{ margin, consensus }] = models;
  return [
    ['People, same items', ({ model }) => numberCell(model?.difference.sides[1].value, decimals)],
    [
      withLevel(
        'Difference',
        models.map(({ difference }) => difference),
      ),
      ({ model }) => quantityCell(model?.difference, decimals),
    ],
    [`Verdict (margin ${marginText(margin)})`, ({ model }) => (model ? SHORT_VERDICTS[model.verdict] : NONE)],
    ['Alternative annotator test', ({ model }) => (model?.test ? testOutcome(model.test) : NONE)],
    [
      `With the people’s ${isMeasured(consensus.scope) ? 'mean' : 'majority'}`,
      ({ model }) => numberCell(model?.consensus.value, decimals),
    ],
  ];
}

/** More rates than this would not fit beside the coefficient, and are under Details. */
const MOST_RATE_COLUMNS = 4;

function accuracyColumns(study: Study, lines: Line[]): Column<Line>[] {
  const ratesIn = ({ estimate, accuracy = [] }: Line): ReturnType<typeof ratesOf> =>
    ratesOf(study, estimate.scope, accuracy).filter(({ isOfReference }) => isOfReference);
  const all = lines.flatMap(ratesIn);
  const names = [...new Set(all.map(({ name }) => name))];
  return (names.length > MOST_RATE_COLUMNS ? [] : names).map((name) => [
    withLevel(
      name,
      all.map(({ quantity }) => quantity),
    ),
    (line) => quantityCell(ratesIn(line).find((rate) => rate.name === name)?.quantity, 1, percent),
  ]);
}

/** How common the positive category is, and the agreement on it. Rows that differ in that category each name theirs. */
function positiveColumns(study: Study, lines: Line[], decimals: number): Column<Line>[] {
  const labelOf = ({ estimate, positive }: Line): string | undefined =>
    positive && quoted(categoriesIn(study, estimate.scope)[positive.category]);
  const shared = sharedName(lines, labelOf);
  const prevalence = (line: Line): Cell => {
    const share = line.positive && line.shares?.[line.positive.category];
    return share === undefined || shared ? percentCell(share) : `${percent(share)} ${labelOf(line)}`;
  };
  return [
    [lines[0].estimate.scope.labels ? 'Applied' : `Rated ${shared ?? 'positive'}`, prevalence],
    ['Positive agreement', ({ positive }) => numberCell(positive?.agreement, decimals)],
  ];
}

/** The paper's table for a study with several results. */
export function overviewTable(
  study: Study,
  overviews: Overview[],
  decimals = 2,
): ReportTable & { estimateColumn: number } {
  const [{ by }] = overviews;
  const lines = linesOf(study, overviews);
  const results = lines.filter(({ part, isSummary }) => part && !isSummary);
  const estimates = lines.map(({ estimate }) => estimate);
  const name = usualCoefficient(lines);
  const whoOf = ({ estimate }: Line): string => whoText(study, estimate.scope);
  const isStaged = by === 'group' && study.groups?.areStages;
  const hasOwnRaters = isStaged || ((by === 'variable' || by === 'group') && !sharedName(results, whoOf));
  const special = [...modelColumns(lines, decimals), ...accuracyColumns(study, lines)];
  // A figure of another coefficient than its column's is named in its own cell, where it cannot be overlooked.
  const valueOf = ({ estimate }: Line): Cell => {
    const cell = quantityCell(estimate, decimals);
    const isOther = estimateName(estimate) !== name && typeof cell !== 'string';
    return isOther ? { ...cell, name: estimateName(estimate) } : cell;
  };
  const heading = withLevel(name ?? 'Value', estimates);
  const table = tableOf(
    overviewCaption(study, overviews),
    lines,
    [
      [rowsHeading(study, by), (line) => line.name],
      hasOwnRaters && !study.unnamedRaters && ['Raters', (line) => (line.part ? whoOf(line) : NONE)],
      ['Items', ({ estimate }) => countCell(estimate.scope.items)],
      ['Agreement', ({ agreement }) => percentCell(agreement?.share)],
      isStaged && ['Conflicts', ({ agreement }) => countCell(agreement?.conflicts)],
      ...(special.length > 0 || by === 'session' || isStaged ? [] : positiveColumns(study, lines, decimals)),
      [heading, valueOf],
      ...special,
    ],
    overviewNote(study, overviews, estimates),
  );
  // A model's difference from the people comes two columns after its own value.
  const estimateColumn = table.head.lastIndexOf(heading) + (lines.some(({ model }) => model) ? 2 : 0);
  return { ...table, estimateColumn: Math.min(estimateColumn, table.head.length - 1) };
}
