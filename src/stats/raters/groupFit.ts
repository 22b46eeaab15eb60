import type { Ratings } from '../ratings';
import { dot, sum } from '../sums';
import { alphaFromPi } from '../tableCoefficient';
import { pooledChance, type Chance, type PooledModel } from './chance';
import { congerChance } from './conger';
import { linearise, ownCells, standardError, type CellStatistic, type Fit } from './fit';
import type { Metric } from '../metric';
import { panelOf } from './panel';
import { itemsWith, rowDisagreements, sizeOf, type Patterns } from '../patterns';
import { tally, type Tally } from './tally';
import { withUnseenPatterns } from './unseen';

/**
 * How a pattern's items count towards observed and chance disagreement. Krippendorff counts each pairable rating
 * once. The others count each item once, and an item rated once still informs chance (Gwet 2014).
 */
function patternWeights(patterns: Patterns, isAlpha: boolean): Record<'observed' | 'chance', Float64Array> {
  const sizes = patterns.count.map((_, row) => sizeOf(patterns, row));
  const observed = sizes.map((size) => (size < 2 ? 0 : isAlpha ? size : 1));
  return { observed, chance: isAlpha ? observed : sizes.map((size) => Math.min(size, 1)) };
}

/** 1 − observed/expected disagreement, with Gwet's linearised standard error. */
function chanceCorrected(
  { patterns, cellOfRow }: Tally,
  metric: Metric,
  isAlpha: boolean,
  chanceFrom: (weights: Float64Array) => Chance,
): Fit | undefined {
  const weights = patternWeights(patterns, isAlpha);
  const counts = patterns.count.map((count, cell) => (weights.chance[cell] > 0 ? count : 0));
  const chance = chanceFrom(weights.chance);
  const distances = rowDisagreements(patterns, metric);
  const weighted = distances.map((distance, cell) => distance * weights.observed[cell]);
  const latest = { observed: NaN, expected: NaN };
  const statistic: CellStatistic = (shares, gradient) => {
    const mass = dot(shares, weights.observed);
    const observed = (latest.observed = dot(shares, weighted) / mass);
    const expected = (latest.expected = chance(shares, gradient));
    const ratio = observed / expected;
    for (let cell = 0; gradient && cell < gradient.length; cell++) {
      const excess = (weights.observed[cell] * (distances[cell] - observed)) / mass;
      gradient[cell] = (ratio * gradient[cell] - excess) / expected;
    }
    return 1 - ratio;
  };
  const linear = linearise(statistic, counts);
  if (!linear) return undefined;
  const { value, influence } = linear;
  const pairable = dot(counts, weights.observed);
  const items = sum(counts);
  // Gwet holds the share of items rated twice or more fixed, which adds a term when some are rated once.
  const terms = isAlpha
    ? influence
    : influence.map((term, cell) => term + value * ((weights.observed[cell] * items) / pairable - 1));
  const finish = isAlpha ? (pi: number): number => alphaFromPi(pi, pairable) : undefined;
  return {
    value: finish?.(value) ?? value,
    se: standardError(terms, counts),
    po: 1 - latest.observed,
    pe: 1 - latest.expected,
    counts,
    cellOfRow: cellOfRow.map((cell) => (counts[cell] > 0 ? cell : -1)),
    influence,
    statistic,
    finish,
    df: itemsWith(patterns, 1) - 1,
    cost: patterns.code.length,
  };
}

function fitOfTally(model: PooledModel, cells: Tally, metric: Metric): Fit | undefined {
  return chanceCorrected(cells, metric, model === 'alpha', (weights) =>
    pooledChance(model, cells.patterns, weights, metric),
  );
}

/** The coefficients that do not ask who gave which rating. Undefined when chance alone gives full agreement. */
export function pooledFit(model: PooledModel, ratings: Patterns, metric: Metric): Fit | undefined {
  const { patterns, cellOfRow } = tally(ratings, metric.size);
  return fitOfTally(model, { patterns: withUnseenPatterns(patterns, metric), cellOfRow }, metric);
}

/** Alpha for measurements, whose patterns seldom repeat and have no bounds within which to imagine others. */
export function measurementAlphaFit(ratings: Patterns, metric: Metric): Fit | undefined {
  const fit = fitOfTally('alpha', { patterns: ratings, cellOfRow: ownCells(ratings) }, metric);
  return fit && { ...fit, po: undefined, pe: undefined };
}

/** Every row must stand for an item that was rated. */
export function congerFit(ratings: Ratings, metric: Metric): Fit | undefined {
  const patterns = withUnseenPatterns(ratings, metric);
  const panel = panelOf(ratings);
  const fit = chanceCorrected({ patterns, cellOfRow: ownCells(ratings) }, metric, false, () =>
    congerChance(patterns, panel, metric),
  );
  return fit && { ...fit, cost: fit.cost + panel.seats * metric.size ** 2 };
}
