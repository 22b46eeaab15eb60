import { codeOf, pairTable, type Ratings } from '../ratings';
import { flatten, sum } from '../sums';
import { alphaFromPi, tableCoefficient, tableStatistic, type ChanceModel } from '../tableCoefficient';
import type { WeightMatrix } from '../weights';
import type { Fit } from './fit';

/** A table coefficient that remembers which rows of the ratings it came from, for clusters and comparisons. */
export function pairFit(
  id: ChanceModel | 'alpha',
  ratings: Ratings,
  [first, second]: readonly [number, number],
  weights: WeightMatrix,
): Fit | undefined {
  const k = weights.length;
  const model = id === 'alpha' ? 'scott' : id;
  const table = pairTable(ratings, k, first, second);
  const estimate = tableCoefficient(model, table, weights);
  if (!estimate) return undefined;
  const counts = flatten(table);
  const pairable = 2 * sum(counts);
  const finish = id === 'alpha' ? (pi: number): number => alphaFromPi(pi, pairable) : undefined;
  const statistic = tableStatistic(model, weights);
  const unwanted = new Float64Array(counts.length);
  return {
    ...estimate,
    value: finish?.(estimate.value) ?? estimate.value,
    counts,
    cellOfRow: new Int32Array(ratings.count.length).map((_, row) => {
      const [x, y] = [codeOf(ratings, row, first), codeOf(ratings, row, second)];
      return x < 0 || y < 0 || ratings.count[row] === 0 ? -1 : x * k + y;
    }),
    statistic: (shares, gradient = unwanted) => statistic(shares, gradient),
    finish,
    // A table is always solved in full, as it is for a plain pair.
    cost: 0,
  };
}
