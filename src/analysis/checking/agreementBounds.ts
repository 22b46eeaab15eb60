// What holds for a table of any size. With k categories, observed agreement po and q = 1 − po,
//   max(1/k − q²/2, po²/k) ≤ pe ≤ (1 + po²)/2.
// For two categories both ends can be reached. The tests check them against every small table.

import { range } from 'd3-array';
import type { Printed, Span } from './printed';
import { disagreementsOf, overlap, scaled, wholeSpan, widened, type Implied } from './spans';

const STEPS = 2000;

/** Every share of disagreements that whole items allow, or an even grid over them. */
function sharesIn(span: Span, items: number | undefined): number[] {
  const [least, most] = items ? wholeSpan(scaled(span, items)) : span;
  if (least > most + 1e-12) return [];
  const steps = items ? Math.min(STEPS, most - least) : STEPS;
  const grid = range(steps + 1).map((step) => least + ((most - least) * step) / (steps || 1));
  return items ? grid.map((count) => Math.round(count) / items) : grid;
}

/** What the agreements and kappa imply for each other, or undefined if they contradict each other. */
export function impliedByAgreements(printed: Printed): Implied | undefined {
  const { items, categories } = printed;
  const { observed, expected, ratio } = disagreementsOf(printed);
  let implied: Implied | undefined;
  for (const seen of sharesIn(observed, items)) {
    const agreement = 1 - seen;
    const leastChance = Math.max(1 / categories - seen ** 2 / 2, agreement ** 2 / categories);
    const byKappa: Span = ratio ? [seen / ratio[1], ratio[0] > 0 ? seen / ratio[0] : 1] : [0, 1];
    const due = overlap(expected, byKappa, [(1 - agreement ** 2) / 2, 1 - leastChance]);
    if (due[0] > due[1] + 1e-12 || (ratio && due[1] === 0)) continue;
    for (const byChance of due) {
      implied = {
        agreement: widened(implied?.agreement, agreement),
        chance: widened(implied?.chance, 1 - byChance),
        kappa: byChance > 0 ? widened(implied?.kappa, 1 - seen / byChance) : implied?.kappa,
      };
    }
  }
  return implied;
}

/**
 * The commonest category's share, if both raters use the categories alike. Chance agreement is then the sum of the
 * squared shares, so the share is largest when the others are even, and smallest when as many as possible match it.
 */
export function commonestShare([leastChance, mostChance]: Span, categories: number): Span | undefined {
  if (mostChance < 1 / categories) return undefined;
  const shareWith = (chance: number, equals: number, others: number): number => {
    const all = equals + others;
    return (1 + Math.sqrt((others / equals) * Math.max(0, all * chance - 1))) / all;
  };
  const least = Math.max(leastChance, 1 / categories);
  return [shareWith(least, Math.floor(1 / least), 1), shareWith(mostChance, 1, categories - 1)];
}
