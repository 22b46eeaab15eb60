import { greatest, least } from 'd3-array';
import { excludesZero } from '../estimate';
import type { ModelComparison } from '../models';
import type { Overview } from '../overview/overview';
import type { OverviewFinding } from './finding';

function readersDiffer({ rows }: Overview): OverviewFinding | false {
  const estimates = rows.map(({ estimate }) => estimate).filter(({ value }) => value !== null);
  const lowestWithin = least(
    estimates.filter(({ scope }) => scope.between === 'sessions'),
    ({ value }) => value,
  );
  const highestBetween = greatest(
    estimates.filter(({ scope }) => scope.between !== 'sessions'),
    ({ value }) => value,
  );
  if (!lowestWithin || !highestBetween) return false;
  return (
    (lowestWithin.value ?? 0) > (highestBetween.interval?.upper ?? 1) && {
      kind: 'readersDiffer',
      lowestWithin,
      highestBetween,
    }
  );
}

/** What stands out across an overview's rows, the most important first. */
export function overviewFindings(overview: Overview): OverviewFinding[] {
  const { by, rows, difference } = overview;
  const withVerdict = (verdict: ModelComparison['verdict']): number[] =>
    rows.flatMap(({ model, estimate }) => (model?.verdict === verdict ? (estimate.scope.subject ?? []) : []));
  const weak = rows
    .filter(({ needsWork }) => needsWork)
    .sort((a, b) => (a.estimate.value ?? 0) - (b.estimate.value ?? 0));
  const lacking = rows.filter(({ estimate }) => estimate.value === null);
  const hasVerdicts = by === 'model' && rows.some(({ model }) => model);
  const findings: (OverviewFinding | false | undefined)[] = [
    hasVerdicts && {
      kind: 'models',
      asGood: withVerdict('asGood'),
      worse: withVerdict('worse'),
      unclear: withVerdict('unclear'),
    },
    by === 'session' && readersDiffer(overview),
    !hasVerdicts && weak.length > 0 && { kind: 'needWork', rows: weak, total: rows.length },
    difference && excludesZero(difference) && { kind: 'groupsDiffer', difference },
    lacking.length > 0 && { kind: 'undefinedRows', rows: lacking },
  ];
  return findings.filter((finding) => !!finding);
}
