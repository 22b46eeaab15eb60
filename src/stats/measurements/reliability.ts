// ICCs and errors of measurement from all the ratings, with their intervals.
//   Mean of K raters: Kρ/(1 + (K − 1)ρ) (Spearman–Brown), with K the harmonic mean of the raters an item.
//   Repeatability and reproducibility: 1.96·√2·SEM (Bland and Altman 1999).
import type { Limits } from '../intervals/profileLimits';
import { normalQuantile } from '../quantiles';
import type { Ratings } from '../ratings';
import { cellsOf } from './cells';
import { clusterSpread, type ClusterSpread } from './clusterSpread';
import { FISHER_Z, jackknifeSe, LOGARITHM, tLimits, unitsOf, widen, type Units } from './jackknife';
import { fTest, modelLimits, type FTest, type Rule } from './normalTheory';
import { refits } from './refits';
import { STATISTICS, valueOf, type Statistic } from './statistics';
import { twoWayFit, type Sums, type TwoWayFit } from './sumsOfSquares';
import { components, type Components } from './varianceComponents';

/** The statistics that are a rising function of another. */
const DERIVED = {
  icc1k: 'icc1',
  icc2k: 'icc2',
  icc3k: 'icc3',
  repeatability: 'semIntra',
  reproducibility: 'semAgreement',
  reproducibilityOneWay: 'semOneWay',
} as const;

export type StatisticId = keyof typeof STATISTICS | keyof typeof DERIVED;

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
  /** The F or χ² interval before widening. For the six ICCs, it is what most software prints. */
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
  clusters: () => ClusterSpread | undefined;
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
  const clusters = once(() => clusterSpread(fit, units()));
  const model = { fit, units, clusters, without: once(() => refits(fit, units())) };
  models.set(ratings, { values, model });
  return model;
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
  const { fit, units, clusters, without } = measurementModel(ratings, values);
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
  /** The widest of the intervals that assume less than normal theory does. */
  const robustLimits = (confidence: number): Limits => {
    const [error, spread] = [se(), clusters()];
    const [low, high] =
      error === undefined ? [estimate, estimate] : tLimits(estimate, error, units().df, scale, confidence);
    const clustered = spread && modelLimits(statistic, fit.sums, 'fixed', confidence, spread);
    return clustered
      ? [Math.max(lowest, Math.min(low, clustered[0])), Math.max(high, clustered[1])]
      : [low, high];
  };
  const widened = (rule: Rule, confidence: number): Limits | undefined => {
    const own = modelLimits(statistic, fit.sums, rule, confidence);
    if (!own) return undefined;
    const modelled = rule === 'random' ? modelLimits(statistic, fit.sums, 'fixed', confidence) : own;
    const limits = widen(estimate, own, robustLimits(confidence), modelled);
    return [convert(Math.max(lowest, limits[0])), convert(Math.min(highest, limits[1]))];
  };
  // The agreement ICC starts from the classical interval, so it is never narrower than what other software prints.
  const rule = statistic === STATISTICS.icc2 ? 'classical' : 'fixed';
  return {
    value: convert(estimate),
    limits: (confidence) => widened(rule, confidence),
    similarRaterLimits: (confidence) => (statistic.countsRaters ? widened('random', confidence) : undefined),
    classicalLimits(confidence) {
      const limits = modelLimits(statistic, fit.sums, rule, confidence);
      return limits && [convert(limits[0]), convert(limits[1])];
    },
    test: () => fTest(statistic, fit.sums),
    isWidened: () => se() !== undefined,
    leaveOneOut: () => leftOut().map(convert),
  };
}
