// Limits and the F test of an ICC or SEM for normal measurements. Each statistic is a sum of mean squares, or a ratio
// of two sums (McGraw and Wong 1996), to which the rules of intervalRules.ts apply.
import type { Limits } from '../intervals/profileLimits';
import { fUpperTail } from '../quantiles';
import type { ClusterSpread } from './clusterSpread';
import { chiSquareLimits, fLimits, mlsRatioLimits, mlsSumLimits, type RatioTerm } from './intervalRules';
import type { Statistic } from './statistics';
import type { Sums } from './sumsOfSquares';
import { components, degreesOfFreedom, intervalDf, meanSquares, SOURCES } from './varianceComponents';

/** `classical` is the rule for fixed raters with the degrees of freedom of random ones. */
export type Rule = 'fixed' | 'classical' | 'random';

export interface FTest {
  f: number;
  df1: number;
  df2: number;
  p: number;
}

/** Each mean square's part in a statistic, found by setting the others to 0. An SEM's terms are all in `top`. */
function termsOf({ error, icc }: Statistic, sums: Sums, rule: Rule, clusters?: ClusterSpread): RatioTerm[] {
  const [squares, df] = [meanSquares(sums), intervalDf(sums, rule === 'fixed' ? 'fixed' : 'random')];
  for (const source of ['items', 'between'] as const) {
    squares[source] *= clusters?.factor ?? 1;
    df[source] = Math.min(df[source], clusters?.df ?? Infinity);
  }
  const none = { items: 0, raters: 0, residual: 0, repeats: 0, between: 0, within: 0 };
  return SOURCES.flatMap((source) => {
    const part = components(sums, { ...none, [source]: squares[source] || 0 });
    const bottom = icc?.total(part) ?? 0;
    const top = icc ? bottom - error(part) : error(part);
    return top || bottom ? { top, bottom, df: df[source], isSignal: !!icc?.signal.includes(source) } : [];
  });
}

/** Undefined when the error, or the spread of the items, is 0. */
export function modelLimits(
  statistic: Statistic,
  sums: Sums,
  rule: Rule,
  confidence: number,
  clusters?: ClusterSpread,
): Limits | undefined {
  const terms = termsOf(statistic, sums, rule, clusters);
  if (statistic.icc) {
    if (new Set(terms.map(({ isSignal }) => isSignal)).size < 2) return undefined;
    return (rule === 'random' ? mlsRatioLimits : fLimits)(terms, confidence);
  }
  if (!(statistic.error({ ...components(sums), raters: 0 }) > 0)) return undefined;
  const [low, high] = (rule === 'random' ? mlsSumLimits : chiSquareLimits)(
    terms.map(({ top }) => top),
    terms.map(({ df }) => df),
    confidence,
  );
  return [Math.sqrt(low), Math.sqrt(high)];
}

export function fTest({ icc, testedAgainst }: Statistic, sums: Sums): FTest | undefined {
  const [squares, df] = [meanSquares(sums), degreesOfFreedom(sums)];
  if (!icc || !testedAgainst || !(squares[testedAgainst] > 0)) return undefined;
  const [signal] = icc.signal;
  const [f, df1, df2] = [squares[signal] / squares[testedAgainst], df[signal], df[testedAgainst]];
  return { f, df1, df2, p: fUpperTail(f, df1, df2) };
}
