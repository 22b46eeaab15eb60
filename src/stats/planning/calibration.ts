// Predicts a figure of a simulated study, such as the distance to its lower limit, from studies where it was worked
// out in full: y = a + b·estimate + c·SE by least squares, plus the residual of the most similar such study. This is
// local residual imputation (Schenker and Taylor 1996), which keeps the spread and the bends that a plane misses.

import { deviation, mean, sum } from 'd3-array';
import type { QuickEstimate } from './quickEstimate';

/** Centres and scales a predictor. One that never varies becomes 0. */
function standardiser(values: number[]): (value: number) => number {
  const [centre, spread] = [mean(values) ?? 0, deviation(values) ?? 0];
  return (value) => (spread > 1e-9 ? (value - centre) / spread : 0);
}

function slope(xs: number[], ys: number[]): number {
  return sum(xs, (x, at) => x * ys[at]) / (sum(xs, (x) => x * x) || 1);
}

export function calibrate(known: QuickEstimate[], figures: number[]): (study: QuickEstimate) => number {
  // The standard error enters by the part that the estimate does not explain, so each slope can be fitted alone.
  const first = standardiser(known.map(({ value }) => value));
  const xs = known.map(({ value }) => first(value));
  const errors = known.map(({ se }) => se);
  const explained = slope(xs, errors);
  const second = standardiser(errors.map((se, at) => se - explained * xs[at]));
  const zs = errors.map((se, at) => second(se - explained * xs[at]));
  const [byEstimate, byError] = [slope(xs, figures), slope(zs, figures)];
  return ({ value, se }) => {
    const x = first(value);
    const z = second(se - explained * x);
    let [nearest, least] = [0, Infinity];
    for (let at = 0; at < xs.length; at++) {
      const distance = (xs[at] - x) ** 2 + (zs[at] - z) ** 2;
      if (distance < least) [nearest, least] = [at, distance];
    }
    return figures[nearest] + byEstimate * (x - xs[nearest]) + byError * (z - zs[nearest]);
  };
}
