// Limits for a sum of independent mean squares Σaᵢ, or for a ratio ρ = Σuᵢ/Σvᵢ of two such sums.
//   Satterthwaite (1946): ν = (Σaᵢ)²/Σ(aᵢ²/dfᵢ).
//   F rule: divide and multiply the signal's mean squares by quantiles of F (McGraw and Wong 1996).
//   Modified large-sample (MLS): L(a) = Σa − √V (Ting et al. 1990); for a ratio, solve L(u − ρv) = 0
//   (Cappelleri and Ting 2003).
import gammaincinv from '@stdlib/math-base-special-gammaincinv';
import { sum } from 'd3-array';
import type { Limits } from '../intervals/profileLimits';
import { fQuantile } from '../quantiles';

/** One mean square's part in the top and the bottom of a ratio. */
export interface RatioTerm {
  top: number;
  bottom: number;
  df: number;
  isSignal: boolean;
}

/** ν/χ² at both tails: the factors that take a variance to its lower and upper limit. */
function varianceFactors(df: number, confidence: number): Limits {
  const tail = (1 - confidence) / 2;
  return [df / (2 * gammaincinv(tail, df / 2, true)), df / (2 * gammaincinv(tail, df / 2, false))];
}

export function satterthwaite(terms: number[], dfs: number[]): number {
  return Math.max(1, sum(terms) ** 2 / sum(terms, (term, index) => term ** 2 / dfs[index]) || 1);
}

export function chiSquareLimits(terms: number[], dfs: number[], confidence: number): Limits {
  const [low, high] = varianceFactors(satterthwaite(terms, dfs), confidence);
  return [sum(terms) * low, sum(terms) * high];
}

function ratioOf(terms: RatioTerm[], signalFactor = 1): number {
  const total = (part: 'top' | 'bottom'): number =>
    sum(terms, (term) => term[part] * (term.isSignal ? signalFactor : 1));
  return total('bottom') > 0 ? total('top') / total('bottom') : -Infinity;
}

export function fLimits(terms: RatioTerm[], confidence: number): Limits {
  const estimate = ratioOf(terms);
  const [signalDf, errorDf] = [true, false].map((isSignal) => {
    const own = terms.filter((term) => term.isSignal === isSignal);
    if (own.length === 1) return own[0].df;
    return satterthwaite(
      own.map(({ top, bottom }) => top - estimate * bottom),
      own.map(({ df }) => df),
    );
  });
  const tail = (1 + confidence) / 2;
  return [
    ratioOf(terms, 1 / fQuantile(tail, signalDf, errorDf)),
    ratioOf(terms, fQuantile(tail, errorDf, signalDf)),
  ];
}

/** L(a) for terms on these degrees of freedom. The upper limit of Σa is −L(−a). */
function mlsLowerLimit(dfs: number[], confidence: number): (terms: number[]) => number {
  const factors = dfs.map((df) => varianceFactors(df, confidence));
  const g = factors.map(([low]) => 1 - low);
  const h = factors.map(([, high]) => high - 1);
  const cross = dfs.map((first, i) =>
    dfs.map((second, j) => {
      const f = i === j ? 1 : fQuantile((1 + confidence) / 2, first, second);
      return ((f - 1) ** 2 - (g[i] * f) ** 2 - h[j] ** 2) / f;
    }),
  );
  return (terms) => {
    let variance = 0;
    terms.forEach((term, i) => {
      variance += ((term > 0 ? g[i] : h[i]) * term) ** 2;
      terms.forEach((other, j) => {
        if (term > 0 && other < 0) variance -= cross[i][j] * term * other;
      });
    });
    return sum(terms) - Math.sqrt(Math.max(0, variance));
  };
}

export function mlsSumLimits(terms: number[], dfs: number[], confidence: number): Limits {
  const lowerLimit = mlsLowerLimit(dfs, confidence);
  return [Math.max(0, lowerLimit(terms)), -lowerLimit(terms.map((term) => -term))];
}

export function mlsRatioLimits(terms: RatioTerm[], confidence: number): Limits {
  const lowerLimit = mlsLowerLimit(
    terms.map(({ df }) => df),
    confidence,
  );
  const limitTowards = (end: -1 | 1): number => {
    const isExcluded = (ratio: number): boolean =>
      lowerLimit(terms.map(({ top, bottom }) => end * (ratio * bottom - top))) > 0;
    let [inside, outside]: number[] = [ratioOf(terms), end];
    if (end * inside >= 1) return inside;
    if (!isExcluded(end)) return end;
    for (let round = 0; round < 52; round++) {
      const middle = (inside + outside) / 2;
      if (isExcluded(middle)) outside = middle;
      else inside = middle;
    }
    return inside;
  };
  return [limitTowards(-1), limitTowards(1)];
}
