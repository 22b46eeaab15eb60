import { max, min, nice, ticks } from 'd3-array';

export interface Plotted {
  value: number | null;
  interval: { lower: number; upper: number } | null;
}

export interface ForestAxis {
  ticks: number[];
  /** From 0 at the left end to 1 at the right. What lies beyond an end is put on it. */
  place: (value: number) => number;
}

/** Coefficients run from 0, or from as far as −1, up to 1. Differences take the room that they need around `about`. */
export function forestAxis(rows: readonly Plotted[], about?: number): ForestAxis {
  const least = min(rows, ({ value, interval }) => interval?.lower ?? value) ?? 0;
  const most = max(rows, ({ value, interval }) => interval?.upper ?? value) ?? 0;
  const [from, to] =
    about === undefined
      ? [Math.floor(10 * Math.max(-1, Math.min(0, least))) / 10, 1]
      : nice(Math.min(least, about, -0.1), Math.max(most, 0.1), 5);
  return {
    ticks: ticks(from, to, about === undefined && from > -0.3 ? 5 : 3),
    place: (value) => Math.max(0, Math.min(1, (value - from) / (to - from))),
  };
}
