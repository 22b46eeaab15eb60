// The delete-one jackknife (Tukey 1958) over M units, which are the clusters or else the items:
//   SE² = (M − 1)/M · Σ(θ₍ᵢ₎ − mean)²,  with t on (Σsᵢ)²/Σsᵢ² − 1 degrees of freedom for units of sᵢ items.
// It assumes neither normal measurements nor independence within a cluster, and is used only to widen an interval.
import type { Limits } from '../intervals/profileLimits';
import { criticalT } from '../quantiles';
import { dot, sum } from '../sums';

/** Units are numbered by cluster, or by row where there are no clusters. */
export interface Units {
  /** How many equal units each number stands for: a row's count, 1 for a cluster, or 0. */
  copies: Float64Array;
  total: number;
  df: number;
  /** Visits each row of one unit, with the number of its items that belong to the unit. */
  forEachRow: (unit: number, visit: (row: number, items: number) => void) => void;
}

export function unitsOf({ count, cluster }: { count: Float64Array; cluster?: Uint32Array }): Units {
  if (!cluster) {
    const total = sum(count);
    return { copies: count, total, df: Math.max(1, total - 1), forEachRow: (row, visit) => visit(row, 1) };
  }
  const sizes = new Float64Array(cluster.reduce((most, one) => Math.max(most, one + 1), 0));
  const [firstRow, nextRow] = [new Int32Array(sizes.length).fill(-1), new Int32Array(count.length)];
  for (let row = 0; row < count.length; row++) {
    if (count[row] === 0) continue;
    sizes[cluster[row]] += count[row];
    nextRow[row] = firstRow[cluster[row]];
    firstRow[cluster[row]] = row;
  }
  const copies = sizes.map((size) => Math.sign(size));
  return {
    copies,
    total: sum(copies),
    df: Math.max(1, sum(sizes) ** 2 / dot(sizes, sizes) - 1),
    forEachRow(unit, visit) {
      for (let row = firstRow[unit]; row >= 0; row = nextRow[row]) visit(row, count[row]);
    },
  };
}

/** The scale on which a statistic is roughly normal. */
export interface Transform {
  to: (value: number) => number;
  from: (transformed: number) => number;
}

export const FISHER_Z: Transform = { to: Math.atanh, from: Math.tanh };
export const LOGARITHM: Transform = { to: Math.log, from: Math.exp };

/** The standard error on the transformed scale. Undefined if the statistic is so without some unit. */
export function jackknifeSe(units: Units, leftOut: Float64Array, { to }: Transform): number | undefined {
  const { copies, total } = units;
  const transformed = leftOut.map((value, unit) => (copies[unit] > 0 ? to(value) : 0));
  const mean = dot(transformed, copies) / total;
  let squares = 0;
  for (let unit = 0; unit < copies.length; unit++) squares += copies[unit] * (transformed[unit] - mean) ** 2;
  return total > 1 && Number.isFinite(squares) ? Math.sqrt(((total - 1) / total) * squares) : undefined;
}

export function tLimits(value: number, se: number, df: number, scale: Transform, confidence: number): Limits {
  const reach = criticalT(confidence, df) * se;
  return [scale.from(scale.to(value) - reach), scale.from(scale.to(value) + reach)];
}

/**
 * Adds to each side of `limits` the variance that the jackknife finds beyond that of `modelled`. Where those two are
 * the same interval, this is the wider of it and the jackknife's.
 */
export function widen(value: number, limits: Limits, jackknifed: Limits, modelled = limits): Limits {
  const distance = (side: 0 | 1): number => {
    const [own, found, expected] = [limits, jackknifed, modelled].map((one) => Math.abs(one[side] - value));
    return found > expected ? Math.sqrt(own ** 2 + found ** 2 - expected ** 2) : own;
  };
  return [value - distance(0), value + distance(1)];
}
