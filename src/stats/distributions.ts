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

/** Beyond this the incomplete beta function drifts, while the normal limit is good to six digits for p above 10⁻⁶. */
const MANY_TRIALS = 1e7;

/**
 * P(X ≤ k) in n tosses of a fair coin: I½(n − k, k + 1). For many tosses, the first term of that function's uniform
 * expansion (DLMF 8.18.9), which is Φ of the signed root of the deviance of k + 1 against n − k.
 */
export function fairBinomialLowerTail(successes: number, trials: number): number {
  if (successes >= trials) return 1;
  if (trials <= MANY_TRIALS) return betainc(0.5, trials - successes, successes + 1);
  const imbalance = (trials - 2 * successes - 1) / (trials + 1);
  // (1 + x) ln(1 + x) + (1 − x) ln(1 − x), in a form that keeps its digits near 0.
  const deviance = (trials + 1) * (2 * imbalance * Math.atanh(imbalance) + Math.log1p(-(imbalance ** 2)));
  return erfc(Math.sign(imbalance) * Math.sqrt(deviance / 2)) / 2;
}
