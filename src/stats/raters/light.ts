import type { Ratings } from '../ratings';
import { dot, sum } from '../sums';
import { linearise, ownCells, standardError, type CellStatistic, type Fit } from './fit';
import type { Metric } from '../metric';
import { kappaOfSums, pairIndex, pairSummer, type PairSums } from './pairSums';
import { panelOf, type Panel } from './panel';
import { rowDisagreements, sizeOf, type Patterns } from '../patterns';
import { withLoneDissent, withUnseenPatterns } from './unseen';

export interface LightFit extends Fit {
  /** The pairs whose kappa is defined, of all the pairs of raters. */
  pairsUsed: number;
  pairs: number;
}

/** Roughly the steps in one pass over every pair of raters. */
export function lightCost(ratings: Patterns, raters: number, categories: number): number {
  const visits = ratings.count.reduce((total, _, row) => total + sizeOf(ratings, row) ** 2, 0);
  return visits + raters ** 2 * Math.max(50, categories ** 2 / 10);
}

/** Kappa's derivative for a new item rated (x, y) is byFirst[x] + bySecond[y] − perDistance·d(x, y) − base. */
interface PairSlopes {
  kappa: number;
  byFirst: Float64Array;
  bySecond: Float64Array;
  perDistance: number;
  base: number;
}

function slopesOf({ mass, distance, first, second }: PairSums, metric: Metric): PairSlopes | undefined {
  const [byFirst, bySecond] = [metric.sums(second), metric.sums(first)];
  const crossed = dot(first, byFirst);
  if (!(crossed > 0)) return undefined;
  const ratio = (distance * mass) / crossed;
  for (let x = 0; x < byFirst.length; x++) {
    byFirst[x] *= ratio / crossed;
    bySecond[x] *= ratio / crossed;
  }
  return { kappa: 1 - ratio, byFirst, bySecond, perDistance: mass / crossed, base: distance / crossed };
}

/** The patterns after the panel's own rows belong to nobody, so every pair of raters gets an even part of each. */
function unownedPatterns(patterns: Patterns, { rows, seats }: Panel, metric: Metric): PairShare[] {
  const tail = { ...patterns, start: patterns.start.subarray(rows), count: patterns.count.subarray(rows) };
  return Array.from(rowDisagreements(tail, metric), (distance, row) => {
    const size = sizeOf(tail, row);
    const mass = (size * (size - 1)) / (seats * (seats - 1));
    const use = new Float64Array(metric.size);
    for (let at = tail.start[row]; at < tail.start[row + 1]; at++) use[tail.code[at]] += mass / size;
    return { mass, distance: mass * distance, use };
  });
}

interface PairShare {
  mass: number;
  distance: number;
  use: Float64Array;
}

function addScaled(target: Float64Array, source: Float64Array, factor: number): void {
  for (let x = 0; x < target.length; x++) target[x] += factor * source[x];
}

/**
 * Light's (1971) kappa: the mean of the pairwise Cohen's kappas that are defined, each on the items both rated.
 * Its influence values are the mean of the pairs'. Every row must stand for an item that was rated.
 * With `onlyWith`, the mean is over that rater's pairs alone.
 */
export function lightFit(rated: Ratings, metric: Metric, onlyWith?: number): LightFit | undefined {
  const ratings = onlyWith === undefined ? rated : withLoneDissent(rated, onlyWith, metric);
  const patterns = withUnseenPatterns(ratings, metric);
  const { start, code, count: counts } = patterns;
  const panel = panelOf(ratings);
  const { seat, rows } = panel;
  const sumPairs = pairSummer(patterns, panel, metric);
  const unowned = unownedPatterns(patterns, panel, metric);
  const observed = sumPairs(counts);
  const isWanted = panel.raters.flatMap((high, at) =>
    panel.raters.slice(0, at).map((low) => onlyWith === undefined || low === onlyWith || high === onlyWith),
  );
  const isDefined = observed.map((pair, index) => isWanted[index] && kappaOfSums(pair, metric) !== null);
  const agreements = observed
    .filter(({ mass }, index) => isWanted[index] && mass > 0)
    .map(({ mass, distance }) => 1 - distance / mass);

  const statistic: CellStatistic = (shares, gradient) => {
    const added: PairShare = { mass: 0, distance: 0, use: new Float64Array(metric.size) };
    unowned.forEach(({ mass, distance, use }, index) => {
      added.mass += shares[rows + index] * mass;
      added.distance += shares[rows + index] * distance;
      addScaled(added.use, use, shares[rows + index]);
    });
    const slopes = sumPairs(shares).map((pair, index) => {
      pair.mass += added.mass;
      pair.distance += added.distance;
      addScaled(pair.first, added.use, 1);
      addScaled(pair.second, added.use, 1);
      return isDefined[index] ? slopesOf(pair, metric) : undefined;
    });
    const used = slopes.filter((pair) => pair !== undefined);
    const mean = (of: (pair: PairSlopes) => number): number => sum(used.map(of)) / used.length;
    if (!gradient) return mean(({ kappa }) => kappa);

    for (let row = 0; row < rows; row++) {
      let slope = 0;
      for (let j = start[row] + 1; j < start[row + 1]; j++) {
        for (let i = start[row]; i < j; i++) {
          const pair = slopes[pairIndex(seat[i], seat[j])];
          if (!pair) continue;
          slope += pair.byFirst[code[i]] + pair.bySecond[code[j]];
          slope -= pair.perDistance * metric.between(code[i], code[j]) + pair.base;
        }
      }
      gradient[row] = slope / used.length;
    }
    const byCode = added.use.map((_, x) => mean(({ byFirst, bySecond }) => byFirst[x] + bySecond[x]));
    const [perDistance, base] = [mean((pair) => pair.perDistance), mean((pair) => pair.base)];
    unowned.forEach(({ mass, distance, use }, index) => {
      gradient[rows + index] = dot(use, byCode) - perDistance * distance - base * mass;
    });
    return mean(({ kappa }) => kappa);
  };

  const linear = linearise(statistic, counts);
  return (
    linear && {
      ...linear,
      se: standardError(linear.influence, counts),
      po: sum(agreements) / agreements.length,
      counts,
      cellOfRow: ownCells(rated),
      statistic,
      df: sum(counts) - 1,
      cost: lightCost(ratings, panel.seats, metric.size),
      pairsUsed: isDefined.filter(Boolean).length,
      pairs: isWanted.filter(Boolean).length,
    }
  );
}
