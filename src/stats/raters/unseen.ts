import type { Ratings } from '../ratings';
import type { Metric } from '../metric';
import { panelOf } from './panel';
import { appendPatterns, codeTotals, itemsBySize, type Patterns } from '../patterns';

const MOST_CATEGORIES = 6;
const MOST_SPLITS = 4;

function categoriesByUse(patterns: Patterns, metric: Metric): number[] {
  const totals = codeTotals(patterns, metric.size);
  return Array.from(totals.keys()).sort((a, b) => totals[b] - totals[a]);
}

/** Every category if there are few; else the commonest, the rarest and the two furthest apart. */
function notableCategories(byUse: number[], metric: Metric): number[] {
  if (byUse.length <= MOST_CATEGORIES) return byUse;
  let furthest = [byUse[0], byUse[1]];
  for (const x of byUse) {
    for (const y of byUse) {
      if (metric.between(x, y) > metric.between(furthest[0], furthest[1])) furthest = [x, y];
    }
  }
  return [...new Set([...byUse.slice(0, 2), ...byUse.slice(-2), ...furthest])];
}

/** Ways to divide `size` ratings between two categories, as the number given to the first. */
function splitsOf(size: number): number[] {
  const lower = size - 1 <= MOST_SPLITS ? [1, 2] : [1, Math.ceil(size / 4), Math.floor(size / 2)];
  return [...new Set(lower.flatMap((part) => [part, size - part]))].filter((part) => part > 0 && part < size);
}

/**
 * Adds, with a count of 0, the patterns that would move a coefficient most if a later item showed them: all raters
 * agreeing on each category, divided between two, or spread over all. The score and likelihood limits can then
 * give them weight, as they do to a table's empty cells, so perfect agreement does not pass for certainty.
 */
export function withUnseenPatterns(patterns: Patterns, metric: Metric): Patterns {
  const sizes = [...itemsBySize(patterns).keys()].filter((size) => size >= 2);
  if (sizes.length === 0) return patterns;
  const byUse = categoriesByUse(patterns, metric);
  const notable = notableCategories(byUse, metric);
  const rows = [...new Set([Math.min(...sizes), Math.max(...sizes)])].flatMap((size) => {
    const row = (codeAt: (slot: number) => number): number[] =>
      Array.from({ length: size }, (_, slot) => codeAt(slot));
    const unanimous = notable.map((x) => row(() => x));
    const divided = notable.flatMap((x, rank) =>
      notable
        .slice(0, rank)
        .flatMap((y) => splitsOf(size).map((part) => row((slot) => (slot < part ? x : y)))),
    );
    const spread = size > 2 && byUse.length > 2 ? [row((slot) => byUse[slot % byUse.length])] : [];
    return [...unanimous, ...divided, ...spread];
  });
  return appendPatterns(patterns, rows);
}

/** Adds, with a count of 0, the patterns in which one rater alone differs from all the others. */
export function withLoneDissent(ratings: Ratings, dissenter: number, metric: Metric): Ratings {
  const { raters } = panelOf(ratings);
  const notable = notableCategories(categoriesByUse(ratings, metric), metric);
  const rows = notable.flatMap((x) =>
    notable.filter((y) => y !== x).map((y) => raters.map((rater) => (rater === dissenter ? y : x))),
  );
  const patterns = appendPatterns(ratings, rows);
  const rater = new Uint16Array(patterns.code.length);
  rater.set(ratings.rater);
  rater.set(
    rows.flatMap(() => raters),
    ratings.rater.length,
  );
  return { ...patterns, rater };
}
