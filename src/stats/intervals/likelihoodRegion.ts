/** The convex set of cell shares p with G²(p) = 2 Σ n_i ln(n_i / n p_i) at most some radius. */
export class LikelihoodRegion {
  readonly total: number;
  readonly shares: Float64Array;
  readonly seen: number[] = [];
  readonly empty: number[] = [];
  private readonly seenShares: Float64Array;
  private readonly slopes: Float64Array;

  constructor(counts: Float64Array) {
    this.total = counts.reduce((total, count) => total + count, 0);
    this.shares = counts.map((count) => count / this.total);
    counts.forEach((count, cell) => (count > 0 ? this.seen : this.empty).push(cell));
    this.seenShares = Float64Array.from(this.seen, (cell) => this.shares[cell]);
    this.slopes = new Float64Array(this.seen.length);
  }

  /** Pearson's X² of the counts against `shares`. */
  pearson(shares: Float64Array): number {
    let statistic = 0;
    for (let cell = 0; cell < shares.length; cell++) {
      if (shares[cell] > 0) statistic += (this.shares[cell] - shares[cell]) ** 2 / shares[cell];
    }
    return this.total * statistic;
  }

  /**
   * Writes into the seen cells of `target` the point of the region that goes furthest along `gradient`, and
   * returns the mass left for the empty cells, which together have gradient `emptyGradient`.
   * By Lagrange, p_i ∝ n_i/(1 − s·h_i) with h the centred gradient (Lang 2008).
   */
  furthest(gradient: Float64Array, emptyGradient: number, radius: number, target: Float64Array): number {
    const { seen, seenShares, slopes } = this;
    let mean = 0;
    for (let index = 0; index < seen.length; index++) mean += seenShares[index] * gradient[seen[index]];
    let steepest = 0;
    let variance = 0;
    for (let index = 0; index < seen.length; index++) {
      slopes[index] = gradient[seen[index]] - mean;
      steepest = Math.max(steepest, slopes[index]);
      variance += seenShares[index] * slopes[index] ** 2;
    }
    const budget = radius / (2 * this.total);
    const emptySlope = emptyGradient - mean;
    const unspent = emptySlope > steepest ? budget - this.divergence(1 / emptySlope)[0] : 0;
    const emptyMass = unspent > 0 ? -Math.expm1(-unspent) : 0;
    let tilt = 0;
    if (unspent > 0) tilt = 1 / emptySlope;
    else if (steepest > 0 && variance > 1e-28) tilt = this.tiltFor(budget, variance, 1 / steepest);

    let scale = 0;
    for (let index = 0; index < seen.length; index++) {
      scale += target[seen[index]] = seenShares[index] / (1 - tilt * slopes[index]);
    }
    for (const cell of seen) target[cell] *= (1 - emptyMass) / scale;
    return emptyMass;
  }

  /** G²/2n at a tilt, and its derivative, in a form that keeps its digits when the tilt is tiny. */
  private divergence(tilt: number): [number, number] {
    const { seenShares, slopes } = this;
    let logs = 0;
    let excess = 0;
    let growth = 0;
    for (let index = 0; index < slopes.length; index++) {
      const shift = tilt * slopes[index];
      const term = (seenShares[index] * shift * shift) / (1 - shift);
      logs += seenShares[index] * Math.log1p(-shift);
      excess += term;
      growth += term / (1 - shift);
    }
    return [logs + Math.log1p(excess), ((excess + growth) / (1 + excess) - excess) / tilt];
  }

  /** Newton's method, kept inside a bracket. */
  private tiltFor(budget: number, variance: number, pole: number): number {
    let low = 0;
    let high = pole;
    let tilt = 1 / (Math.sqrt(variance / (2 * budget)) + 0.7 / pole);
    for (let step = 0; step < 80; step++) {
      if (!(tilt > low && tilt < high)) tilt = (low + high) / 2;
      const [value, slope] = this.divergence(tilt);
      if (Math.abs(value - budget) < 1e-10 * budget) return tilt;
      if (value < budget) low = tilt;
      else high = tilt;
      tilt -= (value - budget) / slope;
    }
    return low;
  }
}
