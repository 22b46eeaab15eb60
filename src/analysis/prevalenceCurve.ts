import { oneAgainstRest } from '../stats/tables/collapse';
import { diagonalTotal, margins } from '../stats/sums';
import { tableCoefficient, type ChanceModel } from '../stats/tableCoefficient';
import { risingOrder } from '../study/order';
import type { Table } from '../study/study';
import { fixed, percent } from '../text/format';
import type { PairData } from './pairHeadline';

export { oneAgainstRest };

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
  /** The count ranges from 0 to this. */
  agreed: number;
  /** The count in the user's table. */
  own: number;
  prevalenceAt: (count: number) => number;
  /** The nearest whole count. */
  countAt: (prevalence: number) => number;
  tableAt: (count: number) => Table;
  /** A coefficient along the curve; null where it is undefined. */
  trace: (model: ChanceModel) => (count: number) => number | null;
  /** The count at which kappa is highest. */
  peak: number;
}

export function prevalenceCurve({ table, weighting }: PairData, focus: number): PrevalenceCurve {
  const { rows, columns, total } = margins(table);
  const agreed = diagonalTotal(table);
  const own = table[focus][focus];
  const disputed = (rows[focus] + columns[focus]) / 2 - own;
  const tableAt = (count: number): Table =>
    table.map((row, index) => {
      const share = agreed > own ? row[index] / (agreed - own) : 1 / (table.length - 1);
      return row.with(index, index === focus ? count : (agreed - count) * share);
    });
  const ownEstimate = tableCoefficient('cohen', table, weighting.matrix);

  // Chance agreement is quadratic in the count, so three tables give it everywhere.
  const chanceDisagreement = (model: ChanceModel): number[] =>
    [0, 0.5, 1].map(
      (part) => 1 - (tableCoefficient(model, tableAt(part * agreed), weighting.matrix)?.pe ?? 1),
    );
  const forKappa = chanceDisagreement('cohen');
  const trace: PrevalenceCurve['trace'] = (model) => {
    const [first, middle, last] = model === 'cohen' ? forKappa : chanceDisagreement(model);
    return (count) => {
      if (model === 'cohen' && count === own) return ownEstimate?.value ?? null;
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
    agreed,
    own,
    prevalenceAt: (count) => (count + disputed) / total,
    countAt: (prevalence) => whole(prevalence * total - disputed),
    tableAt,
    trace,
    peak: whole(vertex * agreed),
  };
}

/** What the curve shows for these data: the chart's caption and its text alternative. */
export function curveSentence(curve: PrevalenceCurve, data: PairData, focus: number): string {
  const kappaAt = curve.trace('cohen');
  const [own, best] = [kappaAt(curve.own), kappaAt(curve.peak)];
  const name = `“${data.categories[focus]}”`;
  const share = (count: number): string => percent(curve.prevalenceAt(count), 0);
  if (curve.agreed === 0)
    return 'The raters agreed on no item, so there is no agreement to move between categories.';
  if (own === null || best === null || own === 1) {
    return 'With full agreement, kappa is 1 at every prevalence, and undefined when only one category is used.';
  }
  const now = `${name} makes up ${share(curve.own)} of the ratings and kappa is ${fixed(own)}`;
  return best - own < 0.02
    ? `${now}, about the most that this much agreement gives at any prevalence.`
    : `${now}; the same agreement would give ${fixed(best)} if it made up ${share(curve.peak)}.`;
}
