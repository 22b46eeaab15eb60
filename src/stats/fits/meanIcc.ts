// A weighted mean of ICC(2,1) over several pairs of measurements of the same items. For n items with variances vx and
// vy, covariance c and mean difference δ, Shrout and Fleiss' (1979) formula is 2c/(vx + vy + δ² − (vx + vy − 2c)/n).
// The influence values are those of its limit for large n, Lin's (1989) concordance.
import type { Statistic } from '../statistic';
import { sum } from '../sums';
import { fitStatistic, type Fit } from './fit';
import { tableSizes, type Pairings } from './pairings';

interface Moments {
  mass: number;
  meanX: number;
  meanY: number;
  /** Sums about the means: of x·y, and of x² + y². */
  products: number;
  squares: number;
}

/** By Welford's updates, which keep the digits of data far from zero. */
function momentsOf(pairings: Pairings, amounts: Float64Array, values: Float64Array): Moments[] {
  const { start, table, first, second } = pairings;
  const tables = Array.from({ length: pairings.tables }, () => ({
    mass: 0,
    meanX: 0,
    meanY: 0,
    products: 0,
    squares: 0,
  }));
  amounts.forEach((amount, row) => {
    for (let entry = start[row]; amount > 0 && entry < start[row + 1]; entry++) {
      const sums = tables[table[entry]];
      const [dx, dy] = [values[first[entry]] - sums.meanX, values[second[entry]] - sums.meanY];
      const share = amount / (sums.mass + amount);
      sums.products += sums.mass * share * dx * dy;
      sums.squares += sums.mass * share * (dx * dx + dy * dy);
      sums.meanX += share * dx;
      sums.meanY += share * dy;
      sums.mass += amount;
    }
  });
  return tables;
}

function iccOf({ mass, meanX, meanY, products, squares }: Moments, items: number): number {
  const total = squares + (mass - mass / items) * (meanX - meanY) ** 2 - (squares - 2 * products) / items;
  return items > 1 && total > 0 ? (2 * products) / total : NaN;
}

export function tableIccs(pairings: Pairings, count: Float64Array, values: Float64Array): number[] {
  return momentsOf(pairings, count, values).map((moments) => iccOf(moments, moments.mass));
}

export interface MeanIcc {
  pairings: Pairings;
  count: Float64Array;
  weights: Float64Array;
}

export function fitMeanIcc({ pairings, count, weights }: MeanIcc, values: Float64Array): Fit | undefined {
  const { start, table, first, second } = pairings;
  const items = tableSizes(pairings, count);
  const total = sum(weights);
  const statistic: Statistic = (shares, gradient) => {
    const tables = momentsOf(pairings, shares, values);
    gradient?.fill(0);
    for (let row = 0; gradient && row < count.length; row++) {
      for (let entry = start[row]; entry < start[row + 1]; entry++) {
        if (weights[table[entry]] === 0) continue;
        const { mass, meanX, meanY, products, squares } = tables[table[entry]];
        const [dx, dy, gap] = [values[first[entry]] - meanX, values[second[entry]] - meanY, meanX - meanY];
        const spread = squares + mass * gap ** 2;
        const toSpread = dx * dx + dy * dy + gap ** 2 + 2 * gap * (dx - dy);
        gradient[row] +=
          (weights[table[entry]] * 2 * (dx * dy - (products / spread) * toSpread)) / (spread * total);
      }
    }
    return (
      weights.reduce((mean, weight, at) => mean + (weight && weight * iccOf(tables[at], items[at])), 0) /
      total
    );
  };
  const cellOfRow = Int32Array.from(count, (some, row) => (some > 0 ? row : -1));
  const fit = fitStatistic({ counts: count, cellOfRow, cost: table.length }, statistic);
  return (
    fit && {
      ...fit,
      ratingsPerItem: 2,
      pairs: { used: weights.filter(Boolean).length, all: pairings.tables },
    }
  );
}
