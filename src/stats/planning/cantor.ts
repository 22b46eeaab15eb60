// Cantor (1996), Psychological Methods 1:150. For a large-sample z test of two raters' yes/no kappa:
//   n = ((z_α·σ(κ₀) + z_power·σ(κ₁)) / (κ₁ − κ₀))²,
// where σ(κ) is the standard error of Fleiss, Cohen and Everitt (1969) for one item.

import { normalQuantile } from '../quantiles';

interface CantorInput {
  /** How often each rater says yes. */
  rate1: number;
  rate2: number;
  /** The kappa to rule out. */
  kappa0: number;
  /** The kappa expected. */
  kappa1: number;
  alpha: number;
  power: number;
  twoSided: boolean;
}

function spread({ rate1, rate2 }: CantorInput, kappa: number): number {
  const byChance = rate1 * (1 - rate2) + rate2 * (1 - rate1);
  const both = rate1 * rate2 + (kappa * byChance) / 2;
  const rates = rate1 + rate2;
  const squares =
    both * (1 - rates * (1 - kappa)) ** 2 +
    (1 - rates + both) * (1 - (2 - rates) * (1 - kappa)) ** 2 +
    (rate1 - both) * ((1 - kappa) * (rate2 + 1 - rate1)) ** 2 +
    (rate2 - both) * ((1 - kappa) * (rate1 + 1 - rate2)) ** 2;
  return Math.sqrt(squares - (kappa - (1 - byChance) * (1 - kappa)) ** 2) / byChance;
}

/** Unrounded. */
export function cantorItems(input: CantorInput): number {
  const { kappa0, kappa1, alpha, power, twoSided } = input;
  const critical = normalQuantile(1 - (twoSided ? alpha / 2 : alpha));
  const reach = critical * spread(input, kappa0) + normalQuantile(power) * spread(input, kappa1);
  return (reach / (kappa1 - kappa0)) ** 2;
}
