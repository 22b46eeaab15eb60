// Predicts a figure of a simulated study, such as the distance to its lower limit, from studies where it was worked
// out in full: y = a + b·x by least squares, plus the residual of the most similar such study. This is local residual
// imputation (Schenker and Taylor 1996), which keeps the spread and the bends that a plane misses.

import { mean, range, sum } from 'd3-array';

/** Turns a study's predictors into coordinates that are uncorrelated over `known`, with variance 1 (Gram–Schmidt). */
function whitener(known: number[][]): (predictors: number[]) => number[] {
  const axes: { centre: number; slopes: number[]; scale: number }[] = [];
  const rest = (value: number, slopes: number[], earlier: number[]): number =>
    slopes.reduce((left, slope, axis) => left - slope * earlier[axis], value);
  const whiten = (predictors: number[]): number[] => {
    const point: number[] = [];
    axes.forEach(({ centre, slopes, scale }, axis) => {
      point.push(scale * rest(predictors[axis] - centre, slopes, point));
    });
    return point;
  };
  for (const axis of range(known[0].length)) {
    const points = known.map(whiten);
    const centre = mean(known, (predictors) => predictors[axis]) ?? 0;
    const values = known.map((predictors) => predictors[axis] - centre);
    const slopes = slopesOf(points, values);
    const spread = Math.sqrt(mean(values, (value, at) => rest(value, slopes, points[at]) ** 2) ?? 0);
    // A predictor that adds nothing to the earlier ones is left out.
    axes.push({ centre, slopes, scale: spread > 1e-9 ? 1 / spread : 0 });
  }
  return whiten;
}

/** The least-squares slopes, which on whitened coordinates are plain means. */
function slopesOf(points: number[][], values: number[]): number[] {
  return points[0].map((_, axis) => sum(points, (point, at) => point[axis] * values[at]) / points.length);
}

/** `known` has a row of predictors for each study, and each of `figures` a value for each. */
export function calibrate(known: number[][], figures: number[][]): (predictors: number[]) => number[] {
  const whiten = whitener(known);
  const points = known.map(whiten);
  const slopes = figures.map((values) => slopesOf(points, values));
  return (predictors) => {
    const point = whiten(predictors);
    let [nearest, least] = [0, Infinity];
    for (let at = 0; at < points.length; at++) {
      let distance = 0;
      for (let axis = 0; axis < point.length; axis++) distance += (points[at][axis] - point[axis]) ** 2;
      if (distance < least) [nearest, least] = [at, distance];
    }
    return figures.map((values, figure) =>
      point.reduce(
        (all, x, axis) => all + slopes[figure][axis] * (x - points[nearest][axis]),
        values[nearest],
      ),
    );
  };
}
