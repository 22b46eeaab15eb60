// Bonett (2002), Statistics in Medicine 21:1331. For an ICC ρ from k raters to have an interval of width w on average:
//   n = 8z²(1 − ρ)²(1 + (k − 1)ρ)² / (k(k − 1)w²) + 1,   plus 5ρ when k = 2 and ρ ≥ 0.7.

import { normalQuantile } from '../quantiles';

interface BonettInput {
  icc: number;
  raters: number;
  alpha: number;
}

/** w²(n − 1), before the correction for two raters. */
function spread({ icc, raters, alpha }: BonettInput): number {
  const critical = normalQuantile(1 - alpha / 2);
  return (8 * (critical * (1 - icc) * (1 + (raters - 1) * icc)) ** 2) / (raters * (raters - 1));
}

const extraItems = ({ icc, raters }: BonettInput): number => (raters === 2 && icc >= 0.7 ? 5 * icc : 0);

/** Unrounded. */
export function bonettItems(input: BonettInput, width: number): number {
  return spread(input) / width ** 2 + 1 + extraItems(input);
}

/** The same formula, solved for the width. */
export function bonettWidth(input: BonettInput, items: number): number {
  return Math.sqrt(spread(input) / (items - 1 - extraItems(input)));
}
