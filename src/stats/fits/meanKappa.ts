// A weighted mean of Cohen's kappa over several tables of the same items. A table of mass m, with margins r and c and
// a total distance D, has κ = 1 − D·m/Σ r(x)·d(x, y)·c(y), so it is kept as 2k + 2 sums and not as k² cells.
import type { Metric } from '../metric';
import { appendPatterns, NO_PATTERNS, rowDisagreements } from '../patterns';
import type { Statistic } from '../statistic';
import { dot, sum } from '../sums';
import { fitStatistic, type Fit } from './fit';
import type { Pairings } from './pairings';

/** What a table holds, or what an item adds to one. */
export interface TableSums {
  mass: number;
  distance: number;
  first: Float64Array;
  second: Float64Array;
}

function noSums(codes: number): TableSums {
  return { mass: 0, distance: 0, first: new Float64Array(codes), second: new Float64Array(codes) };
}

function addTo(target: TableSums, { mass, distance, first, second }: TableSums, factor: number): void {
  target.mass += factor * mass;
  target.distance += factor * distance;
  for (let x = 0; x < first.length; x++) {
    target.first[x] += factor * first[x];
    target.second[x] += factor * second[x];
  }
}

/** Each table's sums, where row i of the ratings stands for `amounts[i]`. */
export function sumTables(pairings: Pairings, amounts: Float64Array, metric: Metric): TableSums[] {
  const { start, table, first, second } = pairings;
  const tables = Array.from({ length: pairings.tables }, () => noSums(metric.size));
  for (let row = 0; row < start.length - 1; row++) {
    const amount = amounts[row];
    for (let entry = start[row]; amount > 0 && entry < start[row + 1]; entry++) {
      const sums = tables[table[entry]];
      sums.mass += amount;
      sums.distance += amount * metric.between(first[entry], second[entry]);
      sums.first[first[entry]] += amount;
      sums.second[second[entry]] += amount;
    }
  }
  return tables;
}

export interface TableKappa {
  kappa: number;
  po: number;
  pe: number;
  /** The derivative of kappa along each of the table's sums. */
  slopes: TableSums;
}

/** Undefined when the table is empty, or chance alone gives full agreement. */
export function kappaOfSums(
  { mass, distance, first, second }: TableSums,
  metric: Metric,
): TableKappa | undefined {
  const [toSecond, toFirst] = [metric.sums(second), metric.sums(first)];
  const crossed = dot(first, toSecond);
  if (!(crossed > 0)) return undefined;
  const ratio = (distance * mass) / crossed;
  for (let x = 0; x < first.length; x++) {
    toSecond[x] *= ratio / crossed;
    toFirst[x] *= ratio / crossed;
  }
  return {
    kappa: 1 - ratio,
    po: 1 - distance / mass,
    pe: 1 - crossed / mass ** 2,
    slopes: { mass: -distance / crossed, distance: -mass / crossed, first: toSecond, second: toFirst },
  };
}

/** What an item with these ratings adds to a table, on average over which two of them the table takes. */
export function sumsOfPattern(codes: number[], mass: number, metric: Metric): TableSums {
  const [distance] = rowDisagreements(appendPatterns(NO_PATTERNS, [codes]), metric);
  const use = new Float64Array(metric.size);
  for (const code of codes) use[code] += mass / codes.length;
  return { mass, distance: mass * distance, first: use, second: use };
}

/** What an item rated x and y adds to a table. */
export function sumsOfCell(x: number, y: number, metric: Metric): TableSums {
  const sums = { ...noSums(metric.size), mass: 1, distance: metric.between(x, y) };
  sums.first[x] = sums.second[y] = 1;
  return sums;
}

export interface MeanKappa {
  pairings: Pairings;
  /** The items in each row; 0 for a row that plays no part. */
  count: Float64Array;
  /** Each table's weight in the mean; 0 leaves it out. */
  weights: Float64Array;
  /** Items that were not seen, and the share of such an item that each table would get. */
  unseen: TableSums[];
  reach: Float64Array;
  cost: number;
}

export function fitMeanKappa(
  { pairings, count, weights, unseen, reach, cost }: MeanKappa,
  metric: Metric,
): Fit | undefined {
  const { start, table, first, second } = pairings;
  const rows = count.length;
  const kappasAt = (shares: Float64Array): (TableKappa | undefined)[] => {
    const added = noSums(metric.size);
    unseen.forEach((item, index) => shares[rows + index] > 0 && addTo(added, item, shares[rows + index]));
    return sumTables(pairings, shares, metric).map((sums, index) => {
      if (added.mass > 0) addTo(sums, added, reach[index]);
      return weights[index] > 0 ? kappaOfSums(sums, metric) : undefined;
    });
  };
  const weightOf = (kappas: (TableKappa | undefined)[]): number =>
    sum(weights.filter((_, index) => kappas[index]));
  const meanOf = (kappas: (TableKappa | undefined)[], key: 'kappa' | 'po' | 'pe'): number =>
    weights.reduce((total, weight, index) => total + weight * (kappas[index]?.[key] ?? 0), 0) /
    weightOf(kappas);

  function fillGradient(kappas: (TableKappa | undefined)[], gradient: Float64Array): void {
    const total = weightOf(kappas);
    for (let row = 0; row < rows; row++) {
      let slope = 0;
      for (let entry = start[row]; entry < start[row + 1]; entry++) {
        const [slopes, x, y] = [kappas[table[entry]]?.slopes, first[entry], second[entry]];
        if (!slopes) continue;
        const own = slopes.mass + slopes.distance * metric.between(x, y) + slopes.first[x] + slopes.second[y];
        slope += weights[table[entry]] * own;
      }
      gradient[row] = slope / total;
    }
    const mean = noSums(metric.size);
    kappas.forEach((one, index) => one && addTo(mean, one.slopes, (weights[index] * reach[index]) / total));
    unseen.forEach((item, index) => {
      const ofMargins = dot(item.first, mean.first) + dot(item.second, mean.second);
      gradient[rows + index] = item.mass * mean.mass + item.distance * mean.distance + ofMargins;
    });
  }

  const statistic: Statistic = (shares, gradient) => {
    const kappas = kappasAt(shares);
    if (gradient) fillGradient(kappas, gradient);
    return meanOf(kappas, 'kappa');
  };

  const counts = new Float64Array(rows + unseen.length);
  counts.set(count);
  const cellOfRow = Int32Array.from(count, (items, row) => (items > 0 ? row : -1));
  const fit = fitStatistic({ counts, cellOfRow, cost }, statistic);
  const kappas = kappasAt(counts);
  const pairs = { used: kappas.filter(Boolean).length, all: pairings.tables };
  return fit && { ...fit, po: meanOf(kappas, 'po'), pe: meanOf(kappas, 'pe'), pairs };
}
