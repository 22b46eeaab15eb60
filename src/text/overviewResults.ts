import { extent, group as groupBy, sum } from 'd3-array';
import type { Estimate } from '../analysis/estimate';
import type { Overview, OverviewRow } from '../analysis/overview/overview';
import { isLow } from '../analysis/row';
import { COEFFICIENTS } from '../stats/coefficients';
import type { Study } from '../study/study';
import { span } from './design';
import { estimateText, fixed, listOf, percent, plural } from './format';
import { marginText, verdictsText } from './models';
import { differenceText, poolText, rowNoun, sharedPlace } from './overview';
import { rowText } from './results';
import { estimateName, isMeasured, itemNoun, sessionName, subjectName, whoText } from './scope';
import { firstOf, rowName } from './rows';

/** Up to this many rows get sentences of their own. More are summed up, and left to the table. */
const MOST_TOLD = 8;
const MOST_LISTED = 3;

/** Each value, or else the lowest and the highest, for each coefficient among the estimates. */
function valuesText(estimates: Estimate[], nameOf: (estimate: Estimate) => string, decimals: number): string {
  const figure = (estimate: Estimate): string =>
    `${estimateText(estimate, decimals)} for ${nameOf(estimate)}`;
  const defined = estimates.filter(({ value }) => value !== null);
  const clauses = Array.from(groupBy(defined, estimateName), ([name, own]) => {
    if (own.length <= MOST_LISTED) return `${name} was ${listOf(own.map(figure))}`;
    const ranked = own.toSorted((a, b) => (a.value ?? 0) - (b.value ?? 0));
    const [lowest, highest] = [ranked[0], ranked[own.length - 1]];
    if (lowest.value === highest.value)
      return `${name} was ${fixed(lowest.value ?? 0, decimals)} for ${firstOf(own.map(nameOf))}`;
    return `${name} ranged from ${figure(lowest)} to ${figure(highest)}`;
  });
  const lacking = estimates.filter(({ value }) => value === null).map(nameOf);
  return [
    ...clauses,
    ...(lacking.length > 0 ? [`the coefficient was undefined for ${firstOf(lacking)}`] : []),
  ].join('; ');
}

/** "Within raters, on 60 items, agreement was 80.0% to 90.0% and Cohen’s kappa was …" */
function summary(
  study: Study,
  opening: string,
  rows: OverviewRow[],
  nameOf: (estimate: Estimate) => string,
  decimals: number,
): string {
  const estimates = rows.map(({ estimate }) => estimate);
  const counts = estimates.map(({ scope }) => scope.items);
  const shares = new Set(
    extent(rows, ({ agreement }) => agreement?.share).flatMap((share) =>
      share === undefined ? [] : percent(share),
    ),
  );
  // Measurements have no exact agreement, so that of the others would not be true of all the rows.
  const agreed =
    shares.size > 0 && !estimates.some(({ scope }) => isMeasured(scope))
      ? `exact agreement was ${[...shares].join(' to ')}, and `
      : '';
  const clusters = estimates.flatMap((one) => (one.clusters?.of === 'clusters' ? one.clusters.count : []));
  const clustered = clusters.length > 0 ? ` from ${span(clusters)} clusters` : '';
  return `${opening}, on ${span(counts)} ${itemNoun(study, Math.max(...counts))}${rows.length > 1 ? ' each' : ''}${clustered}, ${agreed}${valuesText(estimates, nameOf, decimals)}.`;
}

/** Only the rows whose own printed value falls short. */
function shortfallText(rows: OverviewRow[], nameOf: (estimate: Estimate) => string): string[] {
  const low = rows.map(({ estimate }) => estimate).filter(isLow);
  return Array.from(
    groupBy(low, ({ id }) => COEFFICIENTS[id].benchmark?.enough ?? 0),
    ([enough, own]) => `The value was below ${marginText(enough)} for ${firstOf(own.map(nameOf))}.`,
  );
}

/** Stages, models and raters against a reference each get their own sentences, while the whole study has few. */
function isToldByRow(study: Study, { by }: Overview, all: Overview[]): boolean {
  const count = sum(all, (one) => (one.by === by ? one.rows.length : 0));
  return (
    count <= MOST_TOLD &&
    (by === 'model' || by === 'reference' || (by === 'group' && !!study.groups?.areStages))
  );
}

/** The rows that `overviewText` gives a verbal label. */
export function labelledRows(study: Study, overviews: Overview[]): OverviewRow[] {
  return overviews
    .flatMap((one) => [
      ...(isToldByRow(study, one, overviews) ? one.rows : []),
      ...(one.overall ? [one.overall] : []),
    ])
    .filter(({ model }) => !model);
}

function rowsText(study: Study, overview: Overview, isByRow: boolean, decimals: number): string[] {
  const { by, rows } = overview;
  const place = sharedPlace(study, overview);
  const within = place && ` (${place})`;
  if (isByRow) {
    return rows.map((row) => {
      const pairs =
        row.pairs?.length && valuesText(row.pairs, ({ scope }) => whoText(study, scope), decimals);
      return rowText(study, row, decimals) + (pairs ? ` Pair by pair, ${pairs}.` : '');
    });
  }
  if (by === 'session') {
    return Array.from(
      groupBy(rows, ({ estimate }) => estimate.scope.between === 'sessions'),
      ([isWithin, own]) =>
        summary(
          study,
          `${isWithin ? 'Within' : 'Between'} raters${within}`,
          own,
          ({ scope }) => (isWithin ? subjectName : sessionName)(study, scope),
          decimals,
        ),
    );
  }
  const nameOf = (estimate: Estimate): string => rowName(study, by, estimate);
  const judgements = rows.some(({ model }) => model)
    ? [
        verdictsText(
          (verdict) =>
            rows.filter(({ model }) => model?.verdict === verdict).map(({ estimate }) => nameOf(estimate)),
          by === 'model' ? ':' : ' for',
        ),
      ]
    : rows.length > MOST_LISTED
      ? shortfallText(rows, nameOf)
      : [];
  const opening = `Across ${plural(rows.length, rowNoun(study, by))}${within}`;
  return rows.length > 0 ? [summary(study, opening, rows, nameOf, decimals), ...judgements] : [];
}

/** The Results for a study with several. Rows that are told one by one get a paragraph each. */
export function overviewText(study: Study, overview: Overview, all: Overview[], decimals: number): string[] {
  const { by, overall, pools, difference } = overview;
  const isByRow = isToldByRow(study, overview, all);
  const whole = overall ? [rowText(study, overall, decimals)] : [];
  const parts = [
    ...rowsText(study, overview, isByRow, decimals),
    ...pools.map((pool) => poolText(study, pool, decimals)),
  ];
  const endsWithWhole = by === 'label' || (by === 'group' && study.groups?.areStages);
  const sentences = [
    ...(endsWithWhole ? [...parts, ...whole] : [...whole, ...parts]),
    ...(difference ? [differenceText(study, by, difference, decimals)] : []),
  ];
  return isByRow ? sentences : [sentences.join(' ')];
}
