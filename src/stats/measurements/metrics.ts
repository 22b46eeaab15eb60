import type { Metric } from '../raters/metric';

// Measurements can take a million distinct values, so neither metric visits every pair of them.

const pick = (values: Float64Array, codes?: ArrayLike<number>): Float64Array =>
  codes ? Float64Array.from(codes, (code) => values[code]) : values;

/** Σ_y amount(y)·(x − y)² is total·(x − mean)² + squares. */
function spreadOf(values: Float64Array, amounts: Float64Array): (x: number) => number {
  // Measuring from a value in use keeps the digits of data far from zero, and makes no spread exactly 0.
  const origin = values[amounts.findIndex((amount) => amount > 0)] ?? 0;
  let total = 0;
  let shift = 0;
  for (let at = 0; at < values.length; at++) {
    total += amounts[at];
    shift += amounts[at] * (values[at] - origin);
  }
  shift = total > 0 ? shift / total : 0;
  let squares = 0;
  for (let at = 0; at < values.length; at++) squares += amounts[at] * (values[at] - origin - shift) ** 2;
  return (x) => total * (x - origin - shift) ** 2 + squares;
}

/** Krippendorff's interval metric, (x − y)². */
export function intervalMetric(values: Float64Array): Metric {
  return {
    size: values.length,
    between: (first, second) => (values[first] - values[second]) ** 2,
    sums(amounts, codes) {
      const points = pick(values, codes);
      return points.map(spreadOf(points, amounts));
    },
  };
}

/** The trapezoid rule in ln t converges geometrically: this step leaves a relative error under 1e-11. */
const LOG_STEP = 0.3;

/**
 * Krippendorff's ratio metric, ((x − y)/(x + y))², for values of 0 or more. As 1/(x + y)² = ∫ t·e^(−tx)·e^(−ty) dt,
 * its sums are an integral of interval-metric sums.
 */
export function ratioMetric(values: Float64Array): Metric {
  return {
    size: values.length,
    between(first, second) {
      const [x, y] = [values[first], values[second]];
      return x === y ? 0 : ((x - y) / (x + y)) ** 2;
    },
    sums(amounts, codes) {
      const points = pick(values, codes);
      const largest = points.reduce((most, x) => Math.max(most, x), 0);
      const smallest = points.reduce((least, x) => (x > 0 ? Math.min(least, x) : least), Infinity);
      const sums = new Float64Array(points.length);
      const decay = new Float64Array(points.length);
      const damped = new Float64Array(points.length);
      const last = Math.min(32 / smallest, Number.MAX_VALUE);
      for (let t = 1e-6 / largest; t < last; t *= Math.exp(LOG_STEP)) {
        for (let at = 0; at < points.length; at++) {
          decay[at] = Math.exp(-t * points[at]);
          damped[at] = decay[at] * amounts[at];
        }
        const spread = spreadOf(points, damped);
        for (let at = 0; at < points.length; at++) {
          if (decay[at] > 0) sums[at] += LOG_STEP * t * t * decay[at] * spread(points[at]);
        }
      }
      return sums;
    },
  };
}
