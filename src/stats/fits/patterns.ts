// Any number of raters, with gaps (Gwet 2014). The observed disagreement is the mean, over the items rated twice or
// more, of the distance between two of their ratings. Standard errors are Gwet's, which divide by n − 1.
import type { Chance, ChanceTerms } from '../coefficients/coefficient';
import type { Metric } from '../metric';
import { itemsWith, rowDisagreements, sizeOf, type Patterns } from '../patterns';
import { criticalT } from '../quantiles';
import { activeRaters } from '../raters';
import type { Ratings } from '../ratings';
import { everyRow } from '../rows';
import type { Statistic } from '../statistic';
import { dot, sum } from '../sums';
import { fitDisagreement, spreadOf, withoutReplacement, type DisagreementCells, type Fit } from './fit';
import { tally } from './tally';
import { withUnseenPatterns } from './unseen';

type PatternChance = Extract<Chance, { from: 'pooled' | 'raters' }>;

interface PatternCells extends DisagreementCells {
  /** How many times each pattern's items count towards the observed disagreement. */
  weights: Float64Array;
}

function weightedMean(values: Float64Array, weights: Float64Array): Statistic {
  const weighted = values.map((value, cell) => value * weights[cell]);
  return (shares, gradient) => {
    const mass = dot(shares, weights);
    const mean = dot(shares, weighted) / mass;
    for (let cell = 0; gradient && cell < gradient.length; cell++) {
      gradient[cell] = (weights[cell] * (values[cell] - mean)) / mass;
    }
    return mean;
  };
}

/** Σ π(x)·term(x), where each pattern's items count `weights` times towards the categories' shares π. */
function pooledChance(
  chance: ChanceTerms,
  patterns: Patterns,
  weights: Float64Array,
  metric: Metric,
): Statistic {
  const { start, code } = patterns;
  const termsOf = chance(metric);
  const perRating = weights.map((weight, row) => weight && weight / sizeOf(patterns, row));
  return (shares, gradient) => {
    const mass = dot(shares, weights);
    const pooled = new Float64Array(metric.size);
    for (let row = 0; row < shares.length; row++) {
      const share = (shares[row] * perRating[row]) / mass;
      for (let at = start[row]; at < start[row + 1]; at++) pooled[code[at]] += share;
    }
    const terms = termsOf(pooled);
    const expected = dot(pooled, terms);
    for (let row = 0; gradient && row < shares.length; row++) {
      let excess = 0;
      for (let at = start[row]; at < start[row + 1]; at++) excess += terms[code[at]] - expected;
      gradient[row] = (2 * perRating[row] * excess) / mass;
    }
    return expected;
  };
}

/** Measurements seldom repeat a pattern, and have no bounds within which to imagine unseen ones. */
export function patternCells(
  chance: PatternChance,
  ratings: Ratings,
  metric: Metric,
  isMeasured = false,
): PatternCells {
  const isPooled = chance.from === 'pooled';
  const seen =
    isPooled && !isMeasured
      ? tally(ratings, metric.size)
      : { patterns: ratings, cellOfRow: everyRow(ratings) };
  const patterns = isMeasured ? seen.patterns : withUnseenPatterns(seen.patterns, metric);
  const perRating = isPooled && chance.perRating;
  const sizes = patterns.count.map((_, row) => sizeOf(patterns, row));
  const weights = sizes.map((size) => (size < 2 ? 0 : perRating ? size : 1));
  // Unless each rating counts once, an item rated once still informs chance.
  const chanceWeights = perRating ? weights : sizes.map((size) => Math.min(size, 1));
  const counts = patterns.count.map((count, cell) => (chanceWeights[cell] > 0 ? count : 0));
  return {
    counts,
    cellOfRow: seen.cellOfRow.map((cell) => (counts[cell] > 0 ? cell : -1)),
    cost:
      patterns.code.length +
      (metric.cost ?? 0) +
      (isPooled ? 0 : activeRaters(ratings).raters.length * metric.size ** 2),
    weights,
    observed: weightedMean(rowDisagreements(patterns, metric), weights),
    expected: isPooled
      ? pooledChance(chance.terms, patterns, chanceWeights, metric)
      : chance.expected(ratings, patterns, metric),
  };
}

/** Gwet's standard error from each cell's term, with Student's t for so many items. */
export function withSampleError(fit: Fit, items = sum(fit.counts), terms = fit.influence): Fit {
  const n = sum(fit.counts);
  if (n < 2) return { ...fit, se: null };
  return {
    ...fit,
    se: spreadOf(terms, fit.counts) / Math.sqrt(n - 1),
    criticalT: (confidence) => criticalT(confidence, items - 1),
  };
}

/** Undefined when no item has two ratings, or chance alone gives full agreement. */
export function fitPatterns(
  chance: PatternChance,
  ratings: Ratings,
  metric: Metric,
  isMeasured = false,
): Fit | undefined {
  const cells = patternCells(chance, ratings, metric, isMeasured);
  const fit = fitDisagreement(cells);
  if (!fit) return undefined;
  const [items, pairable] = [sum(fit.counts), dot(fit.counts, cells.weights)];
  if (chance.from === 'pooled' && chance.perRating) {
    const alpha = withSampleError(withoutReplacement(fit, pairable), itemsWith(ratings, 1));
    return isMeasured ? { ...alpha, po: undefined, pe: undefined, ratingsPerItem: pairable / items } : alpha;
  }
  // Gwet holds the share of items rated twice or more fixed, which adds a term when some are rated once.
  const terms = fit.influence.map(
    (term, cell) => term + fit.value * ((cells.weights[cell] * items) / pairable - 1),
  );
  return withSampleError(fit, items, terms);
}
