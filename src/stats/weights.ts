import { squareOf, type Table } from './ratings';

export const WEIGHT_SCHEMES = [
  'unweighted',
  'linear',
  'quadratic',
  'ordinal',
  'radical',
  'ratio',
  'circular',
  'bipolar',
] as const;
export type WeightScheme = (typeof WEIGHT_SCHEMES)[number];

/** Agreement weights: 1 on the diagonal, falling to 0 for the largest miss. */
export type WeightMatrix = Table;

function fromDistances(size: number, distance: (i: number, j: number) => number): WeightMatrix {
  const distances = squareOf(size, (i, j) => (i === j ? 0 : distance(i, j)));
  const largest = Math.max(...distances.map((row) => Math.max(...row)));
  return squareOf(size, (i, j) => (largest > 0 ? 1 - distances[i][j] / largest : Number(i === j)));
}

/** Gwet (2014), chapter 3. Ratio weights need values of 0 or more. */
export function weightMatrix(scheme: WeightScheme, values: readonly number[]): WeightMatrix {
  if (scheme === 'unweighted') return squareOf(values.length, (i, j) => (i === j ? 1 : 0));
  const low = Math.min(...values);
  const high = Math.max(...values);
  const ranks = values.map((value) => values.filter((other) => other < value).length);
  const distance: Record<typeof scheme, (x: number, y: number, steps: number) => number> = {
    linear: (x, y) => Math.abs(x - y),
    quadratic: (x, y) => (x - y) ** 2,
    ordinal: (_x, _y, steps) => (steps * (steps + 1)) / 2,
    radical: (x, y) => Math.sqrt(Math.abs(x - y)),
    ratio: (x, y) => (x === y ? 0 : ((x - y) / (x + y)) ** 2),
    circular: (x, y) => Math.sin((Math.PI * (x - y)) / (high - low + 1)) ** 2,
    bipolar: (x, y) => (x === y ? 0 : (x - y) ** 2 / ((x + y - 2 * low) * (2 * high - x - y))),
  };
  return fromDistances(values.length, (i, j) =>
    distance[scheme](values[i], values[j], Math.abs(ranks[i] - ranks[j])),
  );
}

/** Krippendorff's ordinal metric: the squared gap between mid-ranks, given each category's pairable ratings. */
export function krippendorffOrdinalWeights(
  values: readonly number[],
  totals: readonly number[],
): WeightMatrix {
  const midRanks = values.map((value) =>
    totals.reduce((rank, total, index) => rank + (total * (Math.sign(value - values[index]) + 1)) / 2, 0),
  );
  return weightMatrix('quadratic', midRanks);
}
