// Krippendorff's (2004) interval and ratio metrics. Measurements can take a million distinct values, so neither visits
// every pair of them.
import type { Metric } from './metric';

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

/** Six nodes this far apart reproduce the ratio metric, a smooth function of ln x − ln y, to about 1e-11. */
const NODES = 6;
const NODE_GAP = 0.01;
const LAGRANGE_DIVISORS = [-120, 24, -12, 12, -24, 120];

/** Fills in the Lagrange weights of the nodes around `position`, and returns the first of those nodes. */
function nodeWeights(position: number, weights: Float64Array): number {
  const first = Math.floor(position);
  const offset = position - first + NODES / 2 - 1;
  for (let node = 0, below = 1; node < NODES; below *= offset - node++) weights[node] = below;
  for (let node = NODES - 1, above = 1; node >= 0; above *= offset - node--) {
    weights[node] *= above / LAGRANGE_DIVISORS[node];
  }
  return first;
}

const ratioDistance = (x: number, y: number): number => (x === y ? 0 : ((x - y) / (x + y)) ** 2);

/** Shares the amounts out to a grid in ln x, sums there, and interpolates back. A value with no amount gets 0. */
function ratioSums(points: Float64Array, amounts: Float64Array): Float64Array {
  let [low, high, atZero, aboveZero] = [Infinity, 0, 0, 0];
  points.forEach((x, at) => {
    if (x === 0) atZero += amounts[at];
    else if (amounts[at] > 0)
      [low, high, aboveZero] = [Math.min(low, x), Math.max(high, x), aboveZero + amounts[at]];
  });
  if (!(high > low)) return points.map((x) => (x === 0 ? aboveZero : atZero));
  const logOf = (x: number): number =>
    x < 2 * low ? Math.log1p((x - low) / low) : Math.log(x) - Math.log(low);
  const steps = Math.ceil(logOf(high) / NODE_GAP);
  if (points.length <= steps + NODES) {
    return points.map((x) => points.reduce((total, y, at) => total + amounts[at] * ratioDistance(x, y), 0));
  }
  const gap = logOf(high) / steps;
  const weights = new Float64Array(NODES);
  const shared = new Float64Array(steps + NODES);
  points.forEach((x, at) => {
    if (x === 0 || amounts[at] === 0) return;
    const first = nodeWeights(logOf(x) / gap, weights);
    for (let node = 0; node < NODES; node++) shared[first + node] += amounts[at] * weights[node];
  });
  const distances = shared.map((_, apart) => Math.tanh((apart * gap) / 2) ** 2);
  const sums = shared.map((_, from) =>
    shared.reduce((total, amount, to) => total + amount * distances[Math.abs(from - to)], atZero),
  );
  return points.map((x, at) => {
    if (x === 0 || amounts[at] === 0) return x === 0 ? aboveZero : 0;
    const first = nodeWeights(logOf(x) / gap, weights);
    let total = 0;
    for (let node = 0; node < NODES; node++) total += weights[node] * sums[first + node];
    return total;
  });
}

/** Krippendorff's ratio metric, ((x − y)/(x + y))², for values of 0 or more. */
export function ratioMetric(values: Float64Array): Metric {
  return {
    size: values.length,
    between: (first, second) => ratioDistance(values[first], values[second]),
    sums: (amounts, codes) => ratioSums(pick(values, codes), amounts),
  };
}
