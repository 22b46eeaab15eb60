import { bootstrapLimits, type OnProgress } from '../stats/intervals/bootstrap';
import { kappaErrors } from '../stats/tables/kappaErrors';
import { profileLimits, type Limits } from '../stats/intervals/profileLimits';
import { flatten, sum, tableTotal } from '../stats/sums';
import { alphaFromPi, lowestValue, tableCoefficient, tableStatistic } from '../stats/tableCoefficient';
import type { IntervalChoice, Level } from '../study/settings';
import type { Table } from '../study/study';
import { CRITICAL_Z, symmetricLimits, toInterval, undefinedBecause, type Coefficient } from './coefficient';
import type { Weighting } from './weighting';

export const PAIR_COEFFICIENTS = ['cohen', 'scott', 'gwet', 'bp', 'alpha', 'percent'] as const;
export type PairCoefficientId = (typeof PAIR_COEFFICIENTS)[number];

export interface PairInput {
  table: Table;
  weighting: Pick<Weighting, 'scheme' | 'matrix'>;
  interval: IntervalChoice;
  level: Level;
}

/** With weights, profile likelihood holds its level and is narrower than score (docs/coverage.md). */
export function methodFor({ table, weighting, interval }: PairInput): Exclude<IntervalChoice, 'recommended'> {
  if (interval !== 'recommended') return interval;
  return weighting.scheme === 'unweighted' || table.length === 2 ? 'score' : 'likelihood';
}

function whyUndefined(table: Table): string {
  const diagonal = table.map((row, index) => row[index]);
  const total = tableTotal(table);
  if (total === 0) return 'No item was rated by both raters.';
  return diagonal.includes(total)
    ? 'Both raters used one and the same category for every item, so chance alone gives 100% agreement and the formula divides 0 by 0.'
    : 'These weights give full credit to every pair of categories in use, so chance alone gives 100% agreement.';
}

/** The value and its standard error, without the interval, which can be slow. */
export function pairEstimate(id: PairCoefficientId, { table, weighting }: PairInput): Coefficient {
  const estimate = tableCoefficient(id === 'alpha' ? 'scott' : id, table, weighting.matrix);
  if (!estimate) return { id, ...undefinedBecause(whyUndefined(table)) };
  const { value, se, po, pe } = estimate;
  const ratings = 2 * tableTotal(table);
  return { id, value: id === 'alpha' ? alphaFromPi(value, ratings) : value, se, po, pe, interval: null };
}

export function pairCoefficient(
  id: PairCoefficientId,
  input: PairInput,
  onProgress?: OnProgress,
): Coefficient {
  const estimate = pairEstimate(id, input);
  const { value, se } = estimate;
  if (value === null || se === null) return estimate;
  const { table, weighting, level } = input;
  const model = id === 'alpha' ? 'scott' : id;
  const chosen = methodFor(input);
  // The simple formula exists for kappa only.
  const method = chosen === 'simple' && id !== 'cohen' ? 'wald' : chosen;

  let limits: Limits;
  if (method === 'wald' || method === 'simple') {
    const error = method === 'wald' ? se : kappaErrors(table, weighting.matrix).simpleSe;
    limits = symmetricLimits(value, error, CRITICAL_Z[level]);
  } else {
    const counts = flatten(table);
    const total = sum(counts);
    const statistic = tableStatistic(model, weighting.matrix);
    const gradient = new Float64Array(counts.length);
    const ofDraw = (drawn: Float64Array): number =>
      statistic(
        drawn.map((count) => count / total),
        gradient,
      );
    limits =
      method === 'bootstrap'
        ? bootstrapLimits(counts, ofDraw, level / 100, onProgress)
        : profileLimits(counts, statistic, method, CRITICAL_Z[level]);
    if (id === 'alpha') limits = [alphaFromPi(limits[0], 2 * total), alphaFromPi(limits[1], 2 * total)];
  }
  const unbounded = weighting.scheme === 'custom' && model !== 'percent';
  const lowest = unbounded ? -Infinity : Math.min(value, lowestValue(model, weighting.matrix));
  return { ...estimate, ...toInterval(method, level, limits, [lowest, 1]) };
}
