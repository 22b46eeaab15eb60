// ICCs and errors of measurement from all the ratings, with their intervals.
//   Mean of K raters: Kρ/(1 + (K − 1)ρ) (Spearman–Brown), with K the harmonic mean of the raters an item.
//   Repeatability and reproducibility: 1.96·√2·SEM (Bland and Altman 1999).
import type { Limits } from '../intervals/profileLimits';
import { fUpperTail, normalQuantile } from '../quantiles';
import type { Ratings } from '../ratings';
import { cellsOf } from './cells';
import { chiSquareLimits, fLimits, mlsRatioLimits, mlsSumLimits, type RatioTerm } from './intervalRules';
import { FISHER_Z, jackknifeSe, LOGARITHM, tLimits, unitsOf, widen, type Units } from './jackknife';
import { refits } from './refits';
import { STATISTICS, valueOf, type Statistic } from './statistics';
import { twoWayFit, type Sums, type TwoWayFit } from './sumsOfSquares';
import {
  components,
  degreesOfFreedom,
  intervalDf,
  meanSquares,
  SOURCES,
  type Components,
} from './varianceComponents';

/** The statistics that are a rising function of another. */
const DERIVED = {
  icc1k: 'icc1',
  icc2k: 'icc2',
  icc3k: 'icc3',
  repeatability: 'semIntra',
  reproducibility: 'semAgreement',
} as const;

export type StatisticId = keyof typeof STATISTICS | keyof typeof DERIVED;

export interface FTest {
  f: number;
  df1: number;
  df2: number;
  p: number;
}

/**
 * Limits are undefined when the error, or the spread of the items, is 0. A lower limit is −Infinity where the mean of
 * K raters has no lower bound.
 */
export interface Reliability {
  value: number;
  /** For these raters, widened by the jackknife. */
  limits: (confidence: number) => Limits | undefined;
  /** For raters like these, widened too. Undefined also where the raters' levels do not enter the statistic. */
  similarRaterLimits: (confidence: number) => Limits | undefined;
  /** The F or χ² interval that most software prints. */
  classicalLimits: (confidence: number) => Limits | undefined;
  /** Of ICC = 0. It takes the items as independent. */
  test: () => FTest | undefined;
  /** False when leaving out some unit makes the statistic undefined, so that the jackknife cannot be used. */
  isWidened: () => boolean;
  /** The value without each cluster or, with no clusters, without one item of each row. */
  leaveOneOut: () => Float64Array;
}

export interface MeasurementModel {
  fit: TwoWayFit;
  units: () => Units;
  without: () => (unit: number) => Components;
}

function once<Value>(make: () => Value): () => Value {
  let kept: { value: Value } | undefined;
  return () => (kept ??= { value: make() }).value;
}

const models = new WeakMap<Ratings, { values: Float64Array; model: MeasurementModel }>();

/** What the statistics of one set of ratings share. `fit.sums` counts the items, raters, cells and teams. */
export function measurementModel(ratings: Ratings, values: Float64Array): MeasurementModel {
  const known = models.get(ratings);
  if (known?.values === values) return known.model;
  const fit = twoWayFit(cellsOf(ratings, values));
  const units = once(() => unitsOf(fit.cells));
  const model = { fit, units, without: once(() => refits(fit, units())) };
  models.set(ratings, { values, model });
  return model;
}

/** Each mean square's part in a statistic, found by setting the others to 0. An SEM's terms are all in `top`. */
function termsOf({ error, icc }: Statistic, sums: Sums, raters: 'fixed' | 'random'): RatioTerm[] {
  const [squares, df] = [meanSquares(sums), intervalDf(sums, raters)];
  const none = { items: 0, raters: 0, residual: 0, repeats: 0, between: 0, within: 0 };
  return SOURCES.flatMap((source) => {
    const part = components(sums, { ...none, [source]: squares[source] || 0 });
    const bottom = icc?.total(part) ?? 0;
    const top = icc ? bottom - error(part) : error(part);
    return top || bottom ? { top, bottom, df: df[source], isSignal: !!icc?.signal.includes(source) } : [];
  });
}

type Rule = 'fixed' | 'classical' | 'random';

/** Limits from normal theory, before widening. */
export function modelLimits(
  statistic: Statistic,
  sums: Sums,
  rule: Rule,
  confidence: number,
): Limits | undefined {
  const terms = termsOf(statistic, sums, rule === 'fixed' ? 'fixed' : 'random');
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

function fTest({ icc, testedAgainst }: Statistic, sums: Sums): FTest | undefined {
  const [squares, df] = [meanSquares(sums), degreesOfFreedom(sums)];
  if (!icc || !testedAgainst || !(squares[testedAgainst] > 0)) return undefined;
  const [signal] = icc.signal;
  const [f, df1, df2] = [squares[signal] / squares[testedAgainst], df[signal], df[testedAgainst]];
  return { f, df1, df2, p: fUpperTail(f, df1, df2) };
}

const isDerived = (id: StatisticId): id is keyof typeof DERIVED => id in DERIVED;

/** The harmonic mean of the number of raters an item: the K of ICC(·,k). */
export const ratersAveraged = ({ items, inverseSizes }: Sums): number => items / inverseSizes;

/** From a single rater's ICC, or an SEM in the cells' unit, to the statistic asked for. */
function conversion(
  id: StatisticId,
  { icc }: Statistic,
  { sums, cells }: TwoWayFit,
): (one: number) => number {
  if (!icc) {
    const factor = isDerived(id) ? Math.SQRT2 * normalQuantile(0.975) : 1;
    return (sem) => sem * factor * cells.unit;
  }
  const k = isDerived(id) ? ratersAveraged(sums) : 1;
  return (single) => (1 + (k - 1) * single <= 1e-12 ? -Infinity : (k * single) / (1 + (k - 1) * single));
}

/** Undefined where the data do not define the statistic. Only the value is worked out at once. */
export function reliability(
  ratings: Ratings,
  values: Float64Array,
  id: StatisticId,
): Reliability | undefined {
  const { fit, units, without } = measurementModel(ratings, values);
  const statistic: Statistic = STATISTICS[isDerived(id) ? DERIVED[id] : id];
  const convert = conversion(id, statistic, fit);
  const estimate = valueOf(statistic, components(fit.sums));
  if (!Number.isFinite(convert(estimate))) return undefined;

  const [scale, lowest, highest] = statistic.icc
    ? [FISHER_Z, Math.min(-1, estimate), 1]
    : [LOGARITHM, 0, Infinity];
  const leftOut = (): Float64Array => {
    const componentsWithout = without();
    return units().copies.map((copies, unit) =>
      copies > 0 ? valueOf(statistic, componentsWithout(unit)) : estimate,
    );
  };
  const se = once(() =>
    Number.isFinite(scale.to(estimate)) ? jackknifeSe(units(), leftOut(), scale) : undefined,
  );
  const widened = (rule: Rule, confidence: number): Limits | undefined => {
    let limits = modelLimits(statistic, fit.sums, rule, confidence);
    if (!limits) return undefined;
    const error = se();
    if (error !== undefined) {
      const modelled = rule === 'random' ? modelLimits(statistic, fit.sums, 'fixed', confidence) : limits;
      limits = widen(estimate, limits, tLimits(estimate, error, units().df, scale, confidence), modelled);
    }
    return [convert(Math.max(lowest, limits[0])), convert(Math.min(highest, limits[1]))];
  };
  // The agreement ICC starts from the classical interval, so it is never narrower than what other software prints.
  const rule = statistic === STATISTICS.icc2 ? 'classical' : 'fixed';
  return {
    value: convert(estimate),
    limits: (confidence) => widened(rule, confidence),
    similarRaterLimits: (confidence) => (statistic.countsRaters ? widened('random', confidence) : undefined),
    classicalLimits(confidence) {
      const limits = modelLimits(statistic, fit.sums, 'classical', confidence);
      return limits && [convert(limits[0]), convert(limits[1])];
    },
    test: () => fTest(statistic, fit.sums),
    isWidened: () => se() !== undefined,
    leaveOneOut: () => leftOut().map(convert),
  };
}
