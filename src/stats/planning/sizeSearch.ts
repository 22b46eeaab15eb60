// Finds the size n at which an excess e(n), such as an interval's width over the width allowed, falls to 1. Intervals
// shrink as a power of n, usually the square root, so each try says where the next should be: n·e(n)^(1/power).

export type Bounds = [least: number, most: number];
type Excess = (size: number) => number;

const PRECISION = 0.025;

export const within = (size: number, [least, most]: Bounds): number =>
  Math.round(Math.max(least, Math.min(most, size)));

const growth = (excess: number, power = 0.5): number =>
  Number.isFinite(excess) ? Math.max(0.1, excess ** (1 / power)) : 4;

/** A size at which a noisy excess is about 1. */
export function roughSize(guess: number, bounds: Bounds, excess: Excess): number {
  let size = within(guess, bounds);
  let last: { size: number; ratio: number } | undefined;
  for (let tries = 0; tries < 10; tries++) {
    const ratio = excess(size);
    // Where agreement is nearly perfect, intervals shrink as fast as 1/n, and the square-root law would overshoot.
    const slope = last ? Math.log(last.ratio / ratio) / Math.log(size / last.size) : 0;
    last = { size, ratio };
    size = within(size * growth(ratio, slope > 0.5 ? Math.min(1, slope) : 0.5), bounds);
    if (Math.abs(Math.log(size / last.size)) < 0.25) break;
  }
  return size;
}

/** The smallest size, to within `PRECISION`, at which the excess is at most 1. */
export function smallestSize(guess: number, [least, most]: Bounds, excess: Excess): number | undefined {
  let [tooFew, enough] = [least - 1, Infinity];
  for (let size = guess, tries = 0; ; tries++) {
    const ratio = excess(size);
    if (ratio <= 1) enough = size;
    else tooFew = size;
    if (tooFew === most) return undefined;
    if (enough <= Math.max(tooFew + 1, (1 + PRECISION) * tooFew)) return enough;
    // Aiming a little past the answer brackets it. The step grows in case small samples make the excess stall.
    const past = 1 + (PRECISION / 3) * 1.5 ** tries;
    const aim = size * growth(ratio) * (ratio > 1 ? past : 1 / past);
    const isInside = aim > tooFew && aim < enough;
    size = within(isInside ? aim : (tooFew + enough) / 2, [tooFew + 1, Math.min(most, enough - 1)]);
  }
}
