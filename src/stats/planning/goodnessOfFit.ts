// The goodness-of-fit approach of Donner and Eliasziw (1992), as in R's kappaSize. With P(κ) the chances of an item's
// outcomes, Pearson's X² for one item is D(s, t) = Σ (P(s) − P(t))² / P(t), and n = z²/D. Sizes are unrounded.

import { range, sum } from 'd3-array';
import { normalTwoSidedP } from '../distributions';
import { normalQuantile } from '../quantiles';

interface Design {
  raters: number;
  /** Each category's share of the ratings. */
  shares: number[];
}

/** That 0, 1, … raters say yes, when a share kappa of the items is unanimous and the rest are rated by chance. */
function yesCounts({ raters, shares: [yes, no] }: Design, kappa: number): number[] {
  let ways = 1;
  const chances = range(raters + 1).map((count) => {
    if (count > 0) ways *= (raters - count + 1) / count;
    return (1 - kappa) * ways * yes ** count * no ** (raters - count);
  });
  chances[0] += kappa * no;
  chances[raters] += kappa * yes;
  return chances;
}

/** That all agree on each category, or that they do not: Dirichlet-multinomial (Altaye, Donner and Eliasziw 2001). */
function unanimity({ raters, shares }: Design, kappa: number): number[] {
  const unanimous = shares.map((share) =>
    range(raters).reduce(
      (chance, before) => (chance * (share * (1 - kappa) + before * kappa)) / (1 - kappa + before * kappa),
      1,
    ),
  );
  return [...unanimous, 1 - sum(unanimous)];
}

function misfit(design: Design, actual: number, tested: number): number {
  const outcomes = design.shares.length === 2 ? yesCounts : unanimity;
  const seen = outcomes(design, actual);
  return sum(outcomes(design, tested), (chance, outcome) => (seen[outcome] - chance) ** 2 / chance);
}

/** Items for the limits to reach `kappaL` and `kappaU` around `kappa0`. Without `kappaU` the limit is one-sided. */
export function intervalItems(
  input: Design & { kappa0: number; kappaL: number; kappaU: number | null; alpha: number },
): number {
  const { kappa0, kappaL, kappaU, alpha } = input;
  const critical = normalQuantile(1 - (kappaU === null ? alpha : alpha / 2));
  const limits = kappaU === null ? [kappaL] : [kappaL, kappaU];
  return critical ** 2 / Math.min(...limits.map((limit) => misfit(input, kappa0, limit)));
}

/** Items for a two-sided test to reject `kappa0` when the truth is `kappa1`. */
export function powerItems(
  input: Design & { kappa0: number; kappa1: number; alpha: number; power: number },
): number {
  const critical = normalQuantile(1 - input.alpha / 2);
  let shift = critical + normalQuantile(input.power);
  // The far tail adds a little power. It changes so slowly with the shift that repeated substitution settles.
  for (let step = 0; step < 20; step++) {
    shift = critical + normalQuantile(input.power - normalTwoSidedP(shift + critical) / 2);
  }
  return shift ** 2 / misfit(input, input.kappa1, input.kappa0);
}
