import {
  differencesOf,
  limitsOfAgreement,
  type Differences,
  type Located,
} from '../../stats/measurements/blandAltman';
import type { MeanSquares } from '../../stats/measurements/meanSquares';
import { isIcc, type Pair } from '../../study/settings';
import { toInterval, type Estimate } from '../coefficient';
import { iccLayout, iccOfSquares, squaresOf, type IccCoefficient, type IccLayout } from './iccEstimates';
import type { Lead } from './lead';
import { shownPair, type Scope } from './scope';

export interface PlotPoint {
  mean: number;
  difference: number;
  /** The items that it stands for. */
  count: number;
}

export interface BlandAltman {
  /** Differences are the first rater minus the second. */
  pair: Pair;
  items: number;
  sd: number;
  bias: Estimate;
  lower: Estimate;
  upper: Estimate;
  /** At most a few thousand, however many items there are. */
  points: PlotPoint[];
}

export interface MeasurementResults {
  layout: IccLayout;
  meanSquares?: MeanSquares;
  iccs: IccCoefficient[];
  blandAltman?: BlandAltman;
}

const MOST_POINTS = 2000;

function binner(values: Float64Array, bins: number): (index: number) => number {
  const low = values.reduce((least, value) => Math.min(least, value));
  const high = values.reduce((most, value) => Math.max(most, value));
  return (index) => (high > low ? Math.round(((bins - 1) * (values[index] - low)) / (high - low)) : 0);
}

/** Joins points that would be drawn on top of each other. Unlike a sample, this keeps every outlier. */
function plotPoints({ mean, difference, count }: Differences): PlotPoint[] {
  const [columns, rows] = count.length > MOST_POINTS ? [70, 45] : [2000, 2000];
  const [columnOf, rowOf] = [binner(mean, columns), binner(difference, rows)];
  const points = new Map<number, PlotPoint>();
  count.forEach((items, index) => {
    const bin = columnOf(index) * rows + rowOf(index);
    const point = points.get(bin);
    if (!point) points.set(bin, { mean: mean[index], difference: difference[index], count: items });
    else point.count += items;
  });
  return [...points.values()];
}

function blandAltman(scope: Scope, values: Float64Array): BlandAltman | undefined {
  const { level } = scope.settings;
  const pair = shownPair(scope);
  const differences = differencesOf(scope.ratings, values, ...pair);
  const result = limitsOfAgreement(differences, level / 100);
  if (!result || scope.study.unnamedRaters) return undefined;
  const [bias, lower, upper] = [result.bias, result.lower, result.upper].map(
    ({ value, se, limits }: Located): Estimate => ({
      value,
      se,
      ...toInterval('mean', level, limits, [-Infinity, Infinity]),
    }),
  );
  return { pair, items: result.n, sd: result.sd, bias, lower, upper, points: plotPoints(differences) };
}

export function measurementResults(scope: Scope, { choices }: Lead): MeasurementResults | undefined {
  const values = scope.variable.measurements;
  if (!values) return undefined;
  const layout = iccLayout(scope);
  const meanSquares = squaresOf(scope, layout.ratingsPerItem);
  return {
    layout,
    meanSquares,
    iccs: choices.filter(isIcc).map((id) => iccOfSquares(id, meanSquares, scope.settings.level)),
    blandAltman: blandAltman(scope, values),
  };
}
