import { normalQuantile } from '../quantiles';
import { tableCoefficient } from '../tableCoefficient';
import { weightMatrix } from '../weights';

/** The cell shares of two raters who say yes at these rates and have this kappa. */
export function twoByTwo(rate1: number, rate2: number, kappa: number): number[][] {
  const chanceDisagreement = rate1 * (1 - rate2) + rate2 * (1 - rate1);
  const both = rate1 * rate2 + (kappa * chanceDisagreement) / 2;
  return [
    [both, rate1 - both],
    [rate2 - both, 1 - rate1 - rate2 + both],
  ];
}

export interface CantorInput {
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

/** Items for a large-sample z test of kappa (Cantor 1996), unrounded. */
export function cantorItems({ rate1, rate2, kappa0, kappa1, alpha, power, twoSided }: CantorInput): number {
  const spread = (kappa: number): number =>
    tableCoefficient('cohen', twoByTwo(rate1, rate2, kappa), weightMatrix('unweighted', [0, 1]))?.se ?? 0;
  const critical = normalQuantile(1 - (twoSided ? alpha / 2 : alpha));
  return ((critical * spread(kappa0) + normalQuantile(power) * spread(kappa1)) / (kappa1 - kappa0)) ** 2;
}
