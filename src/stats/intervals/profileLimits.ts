import { Ascent, newPoint, type Point } from './ascent';
import { LikelihoodRegion } from './likelihoodRegion';
import type { Statistic } from '../statistic';

export type Limits = [lower: number, upper: number];

/**
 * Lang (2008), Statistics in Medicine 27:5975. The interval holds every value whose constrained
 * maximum-likelihood table fits the counts: by G² (`likelihood`) or by Pearson's X² (`score`).
 * The counts need not be whole, and the statistic must be defined on them.
 */
export function profileLimits(
  counts: Float64Array,
  statistic: Statistic,
  method: 'score' | 'likelihood',
  critical: number,
  hasOnePeak = false,
): Limits {
  const region = new LikelihoodRegion(counts);
  const negated: Statistic = (shares, gradient) => {
    const value = statistic(shares, gradient);
    for (let cell = 0; gradient && cell < gradient.length; cell++) gradient[cell] = -gradient[cell];
    return -value;
  };
  const limit = (signed: Statistic): number =>
    highestValue(region, signed, method, critical ** 2, hasOnePeak);
  return [-limit(negated), limit(statistic)];
}

function highestValue(
  region: LikelihoodRegion,
  statistic: Statistic,
  method: 'score' | 'likelihood',
  threshold: number,
  hasOnePeak: boolean,
): number {
  const cells = region.shares.length;
  const observed = newPoint(cells);
  observed.shares.set(region.shares);
  const estimate = statistic(observed.shares, observed.gradient);
  const tolerance = cells > 2000 ? 1e-8 : 1e-11;
  const ascent = new Ascent(region, statistic, tolerance);
  const search = (starts: Point[], radius: number): Point[] => {
    for (const start of starts) ascent.climb(start, radius);
    return starts
      .filter(({ value }) => Number.isFinite(value))
      .sort((a, b) => b.value - a.value)
      .filter(({ value }, rank, sorted) => rank === 0 || sorted[rank - 1].value - value > 1e-6);
  };

  let peaks = search([observed, ...(hasOnePeak ? [] : nudgedStarts(region, observed.gradient))], threshold);
  if (method === 'score' && peaks.length > 0) {
    solveRadius(threshold, (radius) => {
      if (radius !== threshold) peaks = search(peaks, radius);
      return peaks.length > 0 ? region.pearson(peaks[0].shares) : threshold;
    });
  }
  return Math.max(estimate, peaks[0]?.value ?? estimate);
}

/**
 * Kappa is not concave, and the observed table can be a stationary point. Other peaks arise where a cell with
 * few items can grow a lot, so start also from the edge of the region towards each such cell.
 */
function nudgedStarts(region: LikelihoodRegion, gradient: Float64Array): Point[] {
  const cells = gradient.length;
  const most = Math.min(36, Math.floor(20_000 / cells));
  if (most === 0) return [];
  return Array.from(gradient.keys())
    .filter((cell) => region.shares[cell] * region.total < 25)
    .sort((a, b) => gradient[b] - gradient[a])
    .slice(0, cells > 100 ? Math.min(most, 8) : most)
    .map((cell) => {
      const start = newPoint(cells);
      // The slight uneven tilt breaks the ties of a symmetric table.
      for (let other = 0; other < cells; other++) start.gradient[other] = 0.05 * Math.sin(other + cell);
      start.gradient[cell] = 1;
      return start;
    });
}

/** Calls `pearsonAt` until it returns the threshold. On a log scale X² is nearly linear in the radius. */
function solveRadius(threshold: number, pearsonAt: (radius: number) => number): void {
  let low = -Infinity;
  let high = Infinity;
  let at = 0;
  let previous: { at: number; miss: number } | undefined;
  for (let step = 0; step < 40; step++) {
    const miss = Math.log(pearsonAt(threshold * Math.exp(at)) / threshold);
    if (miss < 0) low = at;
    else high = at;
    // X² stops growing once the statistic is at the end of its range.
    if (Math.abs(miss) < 2e-6 || high - low < 1e-6 || miss === -Infinity || low > 3) return;
    const slope = previous ? (miss - previous.miss) / (at - previous.at) : 1;
    previous = { at, miss };
    at -= Math.max(-1.5, Math.min(1.5, miss / (slope > 0.05 ? slope : 0.05)));
    if (!(at > low && at < high)) at = (low + high) / 2;
  }
}
