import { COEFFICIENTS, type CoefficientId } from '../stats/coefficients';
import { sharesOf } from '../stats/fits/fit';
import { tableCells } from '../stats/fits/table';
import type { Table } from '../stats/ratings';
import { diagonalTotal, flatten, margins } from '../stats/sums';
import { risingOrder } from '../study/order';
import { fitOfTable, type PairData } from './pairData';

/** The rarer end of an ordered scale, otherwise the rarest category in use. */
export function defaultFocus({ table, weighting: { scale } }: PairData): number {
  const { rows, columns } = margins(table);
  const uses = rows.map((row, index) => row + columns[index]);
  const used = risingOrder(scale.values).filter((index) => uses[index] > 0);
  const candidates =
    scale.basis === 'unknown' ? used : used.filter((_, at) => at === 0 || at === used.length - 1);
  return candidates.sort((a, b) => uses[a] - uses[b] || a - b)[0] ?? 0;
}

/**
 * The tables that differ from the user's only in how the agreed items are shared between the focus category and
 * the others. Observed agreement and rater bias are the same in all (Byrt, Bishop and Carlin 1993 for k = 2).
 * A table on the curve is known by its count of agreements in the focus category.
 */
export interface PrevalenceCurve {
  data: PairData;
  focus: number;
  /** The count ranges from 0 to this. */
  agreed: number;
  /** The count in the user's table. */
  own: number;
  prevalenceAt: (count: number) => number;
  /** The nearest whole count. */
  countAt: (prevalence: number) => number;
  tableAt: (count: number) => Table;
  /** A coefficient along the curve; null where it is undefined. */
  trace: (id: CoefficientId) => (count: number) => number | null;
  /** The count at which kappa is highest. */
  peak: number;
}

export function prevalenceCurve(data: PairData, focus = defaultFocus(data)): PrevalenceCurve {
  const { table, weighting } = data;
  const { rows, columns, total } = margins(table);
  const agreed = diagonalTotal(table);
  const own = table[focus][focus];
  const disputed = (rows[focus] + columns[focus]) / 2 - own;
  const tableAt = (count: number): Table =>
    table.map((row, index) => {
      const share = agreed > own ? row[index] / (agreed - own) : 1 / (table.length - 1);
      return row.with(index, index === focus ? count : (agreed - count) * share);
    });
  const ownEstimate = fitOfTable({ table, weighting }, 'cohen');

  // Chance agreement is quadratic in the count, so three tables give it everywhere.
  const chanceDisagreement = (id: CoefficientId): number[] => {
    const { expected } = tableCells(COEFFICIENTS[id].chance, table, weighting.matrix);
    return [0, 0.5, 1].map((part) => expected(sharesOf(flatten(tableAt(part * agreed)))));
  };
  const forKappa = chanceDisagreement('cohen');
  const trace: PrevalenceCurve['trace'] = (id) => {
    const [first, middle, last] = id === 'cohen' ? forKappa : chanceDisagreement(id);
    return (count) => {
      if (id === 'cohen' && count === own) return ownEstimate?.value ?? null;
      const t = agreed > 0 ? count / agreed : 0;
      const expected = first * (1 - t) * (1 - 2 * t) + 4 * middle * t * (1 - t) + last * t * (2 * t - 1);
      return expected > 0 ? 1 - (1 - (ownEstimate?.po ?? 1)) / expected : null;
    };
  };
  const whole = (count: number): number => Math.max(0, Math.min(agreed, Math.round(count)));
  const [first, middle, last] = forKappa;
  const bend = first - 2 * middle + last;
  const vertex = bend < 0 ? (3 * first - 4 * middle + last) / (4 * bend) : Number(last > first);
  return {
    data,
    focus,
    agreed,
    own,
    prevalenceAt: (count) => (count + disputed) / total,
    countAt: (prevalence) => whole(prevalence * total - disputed),
    tableAt,
    trace,
    peak: whole(vertex * agreed),
  };
}
