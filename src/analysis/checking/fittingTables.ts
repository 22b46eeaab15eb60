// A 2×2 table of n items is fixed by each rater's positives, a and b, and the d disagreements. Chance disagreement is
// (a(n − b) + b(n − a))/n², which is linear in b, and d is linear in kappa. So each a leaves one run of b, and each
// pair one run of d, in steps of 2.

import type { Table } from '../../stats/ratings';
import type { Positives, Printed, Span } from './printed';
import { disagreementsOf, overlap, scaled, wholeSpan } from './spans';

/** The tables with these totals, and from `fewest` to `most` disagreements in steps of 2. */
export interface Run {
  first: number;
  second: number;
  fewest: number;
  most: number;
}

/** Past these, the search visits an even sample. */
const MOST_TOTALS = 200_000;
const MOST_PAIRS = 2_000_000;

const countsOf = (positives: Positives | undefined, items: number): Span =>
  overlap(
    [0, items],
    positives ? wholeSpan(scaled(positives.span, positives.isShare ? items : 1)) : [0, items],
  );

/** How many disagreements chance alone would give. */
export const dueByChance = (items: number, first: number, second: number): number =>
  (first * (items - second) + second * (items - first)) / items;

export function tableOf(items: number, { first, second }: Run, disagreements: number): Table {
  const both = (first + second - disagreements) / 2;
  return [
    [both, first - both],
    [second - both, items - both - disagreements],
  ];
}

/** An odd step, so that a sample meets odd and even totals alike. */
const stepFor = (size: number, most: number): number => 2 * Math.ceil((size / most - 1) / 2) + 1;

/**
 * Visits the tables that fit, until `visit` returns true. Of a table's mirror images (the raters or the categories
 * swapped) only one is visited. Returns how many tables each one visited stands for: 1 if the search was complete.
 */
export function searchTables(printed: Printed, items: number, visit: (run: Run) => boolean | void): number {
  const { observed, expected, ratio } = disagreementsOf(printed);
  const [fewest, most] = wholeSpan(scaled(observed, items));
  const due = scaled(expected, items);
  const [firsts, seconds] = [countsOf(printed.positivesA, items), countsOf(printed.positivesB, items)];
  if (fewest > most) return 1;

  const secondsFor = (first: number): Span => {
    const slope = 1 - (2 * first) / items;
    const ends = due.map((count, end) => (count + (end - 0.5) * 1e-13 * items - first) / slope);
    const isDue = first >= due[0] - 1e-9 && first <= due[1] + 1e-9;
    const byChance: Span = slope !== 0 ? [Math.min(...ends), Math.max(...ends)] : [0, isDue ? items : -1];
    const byTotals: Span = [fewest - first, 2 * items - fewest - first];
    return overlap(seconds, wholeSpan(byChance), [first - most, first + most], byTotals);
  };
  const isGiven = (first: number, second: number): boolean =>
    first >= firsts[0] && first <= firsts[1] && second >= seconds[0] && second <= seconds[1];
  // The image kept has the rarer category first, and then the rater who uses it more.
  const hasBetterImage = (first: number, second: number): boolean =>
    (first < second && isGiven(second, first)) ||
    (first + second > items &&
      (isGiven(items - first, items - second) || isGiven(items - second, items - first)));

  const candidates = overlap(firsts, [seconds[0] - most, seconds[1] + most]);
  const firstStep = stepFor(candidates[1] - candidates[0] + 1, MOST_TOTALS);
  const rows: { first: number; span: Span }[] = [];
  let pairs = 0;
  for (let first = candidates[0]; first <= candidates[1]; first += Math.max(1, firstStep)) {
    const span = secondsFor(first);
    if (span[0] > span[1]) continue;
    rows.push({ first, span });
    pairs += span[1] - span[0] + 1;
  }
  const secondStep = Math.max(1, stepFor(pairs, MOST_PAIRS));
  let skipped = 0;
  for (const { first, span } of rows) {
    let second = span[0] + skipped;
    for (; second <= span[1]; second += secondStep) {
      if (hasBetterImage(first, second)) continue;
      const byChance = dueByChance(items, first, second);
      if (ratio && byChance === 0) continue;
      const byKappa = ratio ? wholeSpan(scaled(ratio, byChance)) : [0, items];
      const total = first + second;
      const least = Math.max(fewest, byKappa[0], Math.abs(first - second));
      const greatest = Math.min(most, byKappa[1], total, 2 * items - total);
      const run = {
        first,
        second,
        fewest: least + ((least + total) % 2),
        most: greatest - ((greatest + total) % 2),
      };
      if (run.fewest <= run.most && visit(run)) return 1;
    }
    skipped = second - span[1] - 1;
  }
  return Math.max(1, firstStep) * secondStep;
}
