import { normalTwoSidedP } from '../distributions';
import { normalQuantile } from '../quantiles';
import { sum } from '../sums';

// The goodness-of-fit approach of Donner and Eliasziw (1992), as in R's kappaSize. Sizes are unrounded.

interface Population {
  raters: number;
  prevalence: number;
}

/** The chance that 0, 1, … of so many independent raters say yes. */
function binomialShares(raters: number, rate: number): number[] {
  let ways = 1;
  return Array.from({ length: raters + 1 }, (_, yes) => {
    if (yes > 0) ways *= (raters - yes + 1) / yes;
    return ways * rate ** yes * (1 - rate) ** (raters - yes);
  });
}

/** The common-correlation model: a share kappa of the items is unanimous, and the rest are rated by chance. */
export function yesShares({ raters, prevalence }: Population, kappa: number): number[] {
  const shares = binomialShares(raters, prevalence).map((share) => (1 - kappa) * share);
  shares[0] += kappa * (1 - prevalence);
  shares[raters] += kappa * prevalence;
  return shares;
}

/** Pearson's X² per item, of data with kappa `actual` against a model with kappa `tested`. */
function misfit(population: Population, actual: number, tested: number): number {
  const seen = yesShares(population, actual);
  return sum(yesShares(population, tested).map((share, yes) => (seen[yes] - share) ** 2 / share));
}

/** Items for the limits to reach `kappaL` and `kappaU` around `kappa0`. Without `kappaU` the limit is one-sided. */
export function intervalItems(
  input: Population & { kappa0: number; kappaL: number; kappaU: number | null; alpha: number },
): number {
  const { kappa0, kappaL, kappaU, alpha } = input;
  const critical = normalQuantile(1 - (kappaU === null ? alpha : alpha / 2));
  const limits = kappaU === null ? [kappaL] : [kappaL, kappaU];
  return critical ** 2 / Math.min(...limits.map((limit) => misfit(input, kappa0, limit)));
}

/** Items for a two-sided test to reject `kappa0` when the truth is `kappa1`. */
export function powerItems(
  input: Population & { kappa0: number; kappa1: number; alpha: number; power: number },
): number {
  const critical = normalQuantile(1 - input.alpha / 2);
  let shift = critical + normalQuantile(input.power);
  // The far tail adds a little power. It changes so slowly with the shift that repeated substitution settles.
  for (let step = 0; step < 20; step++) {
    shift = critical + normalQuantile(input.power - normalTwoSidedP(shift + critical) / 2);
  }
  return shift ** 2 / misfit(input, input.kappa1, input.kappa0);
}
