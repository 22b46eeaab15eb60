import type { Ratings } from '../ratings';

/** The raters who rated anything, numbered from 0 without gaps. */
export interface Panel {
  seats: number;
  /** The rater in each seat, in rising order. */
  raters: number[];
  /** The seat of each rating's rater. */
  seat: Uint16Array;
  rows: number;
}

/** The number of items that each rater rated. */
export function raterLoads({ start, rater, count }: Ratings): Float64Array {
  const loads = new Float64Array(rater.reduce((last, one) => Math.max(last, one), 0) + 1);
  for (let row = 0; row < count.length; row++) {
    for (let at = start[row]; at < start[row + 1]; at++) loads[rater[at]] += count[row];
  }
  return loads;
}

/** Those who rated anything, the busiest first. */
export function busiestRaters(loads: Float64Array): number[] {
  return Array.from(loads.keys())
    .filter((rater) => loads[rater] > 0)
    .sort((a, b) => loads[b] - loads[a]);
}

export function panelOf(ratings: Ratings): Panel {
  const loads = raterLoads(ratings);
  const raters = Array.from(loads.keys()).filter((rater) => loads[rater] > 0);
  const seatOfRater = new Uint16Array(loads.length);
  raters.forEach((rater, seat) => (seatOfRater[rater] = seat));
  return {
    seats: raters.length,
    raters,
    seat: ratings.rater.map((rater) => seatOfRater[rater]),
    rows: ratings.count.length,
  };
}
