// Lang's (2008) limits can give weight to a table's empty cells, so that perfect agreement does not pass for
// certainty. Rating patterns have no fixed list of cells, so the ones that would move a coefficient most are added.
import type { Metric } from '../metric';
import { appendPatterns, codeTotals, itemsBySize, type Patterns } from '../patterns';

const MOST_CATEGORIES = 6;
const MOST_SPLITS = 4;
/** The search for the two codes furthest apart takes only the commonest, since sets of labels can be countless. */
const MOST_SEARCHED = 500;

function codesByUse(patterns: Patterns, metric: Metric): number[] {
  const totals = codeTotals(patterns, metric.size);
  return Array.from(totals.keys()).sort((a, b) => totals[b] - totals[a]);
}

/** Every code if there are few; else the commonest, the rarest and the two furthest apart. */
export function notableCodes(patterns: Patterns, metric: Metric): number[] {
  const byUse = codesByUse(patterns, metric);
  if (byUse.length <= MOST_CATEGORIES) return byUse;
  const searched = byUse.slice(0, MOST_SEARCHED);
  let furthest = { codes: [byUse[0], byUse[1]], distance: metric.between(byUse[0], byUse[1]) };
  for (const x of searched) {
    for (let at = 0; furthest.distance < 1 && at < searched.length; at++) {
      const distance = metric.between(x, searched[at]);
      if (distance > furthest.distance) furthest = { codes: [x, searched[at]], distance };
    }
  }
  return [...new Set([...byUse.slice(0, 2), ...byUse.slice(-2), ...furthest.codes])];
}

/** Ways to divide `size` ratings between two categories, as the number given to the first. */
function splitsOf(size: number): number[] {
  const lower = size - 1 <= MOST_SPLITS ? [1, 2] : [1, Math.ceil(size / 4), Math.floor(size / 2)];
  return [...new Set(lower.flatMap((part) => [part, size - part]))].filter((part) => part > 0 && part < size);
}

/** The ratings of items on which all raters agree, or divide between two codes, or spread over all. */
export function unseenPatterns(patterns: Patterns, metric: Metric): number[][] {
  const sizes = [...itemsBySize(patterns).keys()].filter((size) => size >= 2);
  if (sizes.length === 0) return [];
  const byUse = codesByUse(patterns, metric);
  const notable = notableCodes(patterns, metric);
  return [...new Set([Math.min(...sizes), Math.max(...sizes)])].flatMap((size) => {
    const row = (codeAt: (place: number) => number): number[] =>
      Array.from({ length: size }, (_, place) => codeAt(place));
    const unanimous = notable.map((x) => row(() => x));
    const divided = notable.flatMap((x, rank) =>
      notable
        .slice(0, rank)
        .flatMap((y) => splitsOf(size).map((part) => row((place) => (place < part ? x : y)))),
    );
    const spread = size > 2 && byUse.length > 2 ? [row((place) => byUse[place % byUse.length])] : [];
    return [...unanimous, ...divided, ...spread];
  });
}

/** Adds them, each with a count of 0. */
export const withUnseenPatterns = (patterns: Patterns, metric: Metric): Patterns =>
  appendPatterns(patterns, unseenPatterns(patterns, metric));
