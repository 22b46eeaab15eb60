import { extent } from 'd3-array';
import { concordance } from '../../stats/measurements/concordance';
import { limitsOfAgreement } from '../../stats/measurements/limitsOfAgreement';
import { pairsOf, type Pairs } from '../../stats/measurements/pairs';
import type { Pair } from '../../study/settings';
import { toInterval, undefinedBecause, type Quantity } from '../estimate';
import { inUnits, type Sample } from './figures';

/** For logarithms, both numbers are logarithms. */
export interface PlotPoint {
  mean: number;
  difference: number;
  /** The items that it stands for. */
  count: number;
}

/** The first rater minus the second or, for logarithms, the first over the second. */
export interface BlandAltman {
  /** They index `raterNames`. */
  pair: Pair;
  items: number;
  clusters?: number;
  /** Of the differences, or of the ratios' logarithms. */
  sd: number;
  bias: Quantity;
  lower: Quantity;
  upper: Quantity;
  concordance: Quantity;
  /** At most a few thousand, however many items there are. */
  points: PlotPoint[];
}

const MOST_POINTS = 2000;

function binner(values: Float64Array, bins: number): (index: number) => number {
  const [low = 0, high = 0] = extent(values);
  return (index) => (high > low ? Math.round(((bins - 1) * (values[index] - low)) / (high - low)) : 0);
}

/** Joins points that would be drawn on top of each other. Unlike a sample, this keeps every outlier. */
function plotPoints({ mean, difference, count, unit }: Pairs): PlotPoint[] {
  const [columns, rows] = count.length > MOST_POINTS ? [70, 45] : [2000, 2000];
  const [columnOf, rowOf] = [binner(mean, columns), binner(difference, rows)];
  const points = new Map<number, PlotPoint>();
  count.forEach((items, index) => {
    const bin = columnOf(index) * rows + rowOf(index);
    const point = points.get(bin);
    if (point) point.count += items;
    else points.set(bin, { mean: mean[index] * unit, difference: difference[index] * unit, count: items });
  });
  return [...points.values()];
}

function concordanceOf(pairs: Pairs, { level }: Sample): Quantity {
  const found = concordance(pairs, level / 100);
  if (!found) return undefinedBecause('tooLittleSpread');
  const method = found.isWidened ? 'widenedFisher' : 'fisher';
  return { value: found.value, se: null, ...toInterval(method, level, found.limits) };
}

/** Undefined without two items that both raters measured. */
export function blandAltmanOf(sample: Sample, pair: Pair): BlandAltman | undefined {
  const pairs = pairsOf(sample.ratings, sample.values, ...pair);
  const found = limitsOfAgreement(pairs, sample.level / 100);
  if (!found) return undefined;
  const { items, clusters, sd } = found;
  const line = (name: 'bias' | 'lower' | 'upper'): Quantity => {
    const method = !clusters ? 'mean' : name === 'bias' ? 'clusterMean' : 'mover';
    return inUnits(sample, method, found[name].value, found[name].limits);
  };
  return {
    pair,
    items,
    clusters,
    sd,
    bias: line('bias'),
    lower: line('lower'),
    upper: line('upper'),
    concordance: concordanceOf(pairs, sample),
    points: plotPoints(pairs),
  };
}
