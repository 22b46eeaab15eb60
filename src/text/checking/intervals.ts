import type { Bounds, Check, FittingTable } from '../../analysis/checking/check';
import { BENCHMARKS, verdictOf } from '../../analysis/benchmarks';
import type { Span } from '../../analysis/checking/printed';
import type { Table } from '../../stats/ratings';
import type { ScaleId } from '../../study/settings';
import { capitalised, fixed, plural, range, whole } from '../format';
import { spanText } from './figures';

const labelOf = (value: number, scale: ScaleId): string =>
  verdictOf({ value, interval: null }, scale)?.label ?? '';

const labelsText = (span: Span, scale: ScaleId): string => spanText(span, (value) => labelOf(value, scale));

const scaleText = (scale: ScaleId): string => `${BENCHMARKS[scale].name} ${BENCHMARKS[scale].year}`;

/** The intervals and labels that the printed figures allow. */
export function intervalRows(check: Check, scale: ScaleId): [name: string, value: string][] {
  const { level, approximate, fitting } = check;
  const labelled = (kappas: Span, { lower, upper }: Bounds): [string, string][] => [
    [`Label (${scaleText(scale)})`, capitalised(labelsText(kappas, scale))],
    ['Labels that an interval reaches', capitalised(labelsText([lower, upper], scale))],
  ];
  if (approximate) {
    const { kappa } = approximate;
    return [[`Approximate ${level}% interval`, range(approximate)], ...labelled([kappa, kappa], approximate)];
  }
  const kappas = check.implied?.kappa;
  if (!fitting?.lowerLimits || !fitting.upperLimits || !kappas) return [];
  const { lowerLimits, upperLimits, areLimitsExact } = fitting;
  const about = areLimitsExact ? '' : 'About ';
  return [
    [`Lower ${level}% limit of kappa`, about + spanText(lowerLimits, fixed)],
    [`Upper ${level}% limit of kappa`, about + spanText(upperLimits, fixed)],
    ...labelled(kappas, { lower: lowerLimits[0], upper: upperLimits[1] }),
  ];
}

export const APPROXIMATE_NOTE =
  'The interval is approximate: it is Wilson’s (1927) for the agreement, with chance agreement taken as known. The exact one needs the whole table.';

/** "4 8 / 7 181" */
export const tableText = (table: Table): string => table.map((row) => row.map(whole).join(' ')).join(' / ');

export function tableCells({ kappa, interval }: FittingTable, scale: ScaleId): string[] {
  if (kappa === null) return ['Undefined', 'None', 'None'];
  return [fixed(kappa, 3), interval ? range(interval) : 'None', capitalised(labelOf(kappa, scale))];
}

export function listNote({ tables, count }: NonNullable<Check['fitting']>): string {
  const layout =
    'Rater A is in the rows and rater B in the columns. Opening a table replaces the calculator’s data; Undo brings them back.';
  if (tables.length >= count) return layout;
  return `These are ${plural(tables.length, 'example')}, the most extreme among them. More figures would narrow the list. ${layout}`;
}

export const showMoreText = (more: number, left: number): string =>
  more < left ? `Show ${whole(more)} more of ${whole(left)}` : `Show the other ${whole(left)}`;
