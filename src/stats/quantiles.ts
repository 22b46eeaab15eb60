import betainc from '@stdlib/math-base-special-betainc';
import betaincinv from '@stdlib/math-base-special-betaincinv';
import standardQuantile from '@stdlib/stats-base-dists-normal-quantile';

export function normalQuantile(probability: number): number {
  return standardQuantile(probability, 0, 1);
}

/** The value that Student's t exceeds, in either direction, with probability 1 − confidence. */
export function criticalT(confidence: number, df: number): number {
  if (df < 1e4) return Math.sqrt(fQuantile(confidence, 1, df));
  // Abramowitz and Stegun 26.7.5, which is good to 1e-14 from here on.
  const z = normalQuantile((1 + confidence) / 2);
  const terms = [z, (z ** 3 + z) / 4, (5 * z ** 5 + 16 * z ** 3 + 3 * z) / 96];
  terms.push((3 * z ** 7 + 19 * z ** 5 + 17 * z ** 3 - 15 * z) / 384);
  return terms.reduce((total, term, power) => total + term / df ** power, 0);
}

export function fQuantile(probability: number, df1: number, df2: number): number {
  // A beta variate and its complement are found separately, since either can be too near 1 to subtract.
  const share = betaincinv(probability, df1 / 2, df2 / 2);
  const rest = share < 0.5 ? 1 - share : betaincinv(probability, df2 / 2, df1 / 2, true);
  return (df2 * share) / (df1 * rest);
}

export function fUpperTail(statistic: number, df1: number, df2: number): number {
  return betainc(df2 / (df2 + df1 * statistic), df2 / 2, df1 / 2);
}
