import betainc from '@stdlib/math-base-special-betainc';
import erfc from '@stdlib/math-base-special-erfc';
import gammainc from '@stdlib/math-base-special-gammainc';

// Each tail is computed directly: 1 − cdf would lose small p-values.

export function normalTwoSidedP(z: number): number {
  return erfc(Math.abs(z) / Math.SQRT2);
}

export function chiSquareUpperTail(statistic: number, df: number): number {
  return gammainc(statistic / 2, df / 2, true, true);
}

/** P(X ≤ successes) for a fair coin. */
export function fairBinomialLowerTail(successes: number, trials: number): number {
  return successes >= trials ? 1 : betainc(0.5, trials - successes, successes + 1);
}
