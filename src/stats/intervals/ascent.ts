import type { LikelihoodRegion } from './likelihoodRegion';
import type { Statistic } from '../statistic';

export interface Point {
  shares: Float64Array;
  gradient: Float64Array;
  value: number;
  /** The radius of the region that it last climbed in. */
  radius?: number;
}

const MOST_STEPS = 400;

export function newPoint(cells: number): Point {
  return { shares: new Float64Array(cells), gradient: new Float64Array(cells), value: NaN };
}

/**
 * Climbs a statistic to a local maximum over a likelihood region. Frank–Wolfe steps alone crawl when several
 * empty cells must share the free mass, so each is followed by a trade between two empty cells, which leaves
 * G² unchanged.
 */
export class Ascent {
  private readonly target: Float64Array;
  private readonly trial: Point;

  constructor(
    private readonly region: LikelihoodRegion,
    private readonly statistic: Statistic,
    private readonly tolerance: number,
  ) {
    this.target = new Float64Array(region.shares.length);
    this.trial = newPoint(region.shares.length);
  }

  /** A new point starts from the edge that its gradient points at; one that has climbed before, from where it is. */
  climb(point: Point, radius: number): void {
    if (point.radius === undefined) {
      this.aim(point, radius);
      point.shares.set(this.target);
    } else if (radius < point.radius) {
      // G² is convex, so this step towards the observed shares ends inside the smaller region.
      const kept = radius / point.radius;
      point.shares.forEach((share, cell) => {
        point.shares[cell] = kept * share + (1 - kept) * this.region.shares[cell];
      });
    }
    point.radius = radius;
    point.value = this.statistic(point.shares, point.gradient);
    for (let step = 0; step < MOST_STEPS; step++) {
      const traded = this.aimTrade(point) ? this.advance(point) : 0;
      this.aim(point, radius);
      if (!(traded + this.advance(point) > this.tolerance)) return;
    }
  }

  /** Aims at the furthest point of the region, with the empty cells keeping their proportions. */
  private aim({ shares, gradient }: Point, radius: number): void {
    const { empty } = this.region;
    let mass = 0;
    let slope = 0;
    let best = empty.length > 0 ? empty[0] : -1;
    for (const cell of empty) {
      mass += shares[cell];
      slope += shares[cell] * gradient[cell];
      if (gradient[cell] > gradient[best]) best = cell;
    }
    const firstSlope = best < 0 ? -Infinity : gradient[best];
    const free = this.region.furthest(gradient, mass > 0 ? slope / mass : firstSlope, radius, this.target);
    for (const cell of empty) this.target[cell] = mass > 0 ? (free * shares[cell]) / mass : 0;
    if (mass === 0 && best >= 0) this.target[best] = free;
  }

  /** Aims at handing the mass of the least useful empty cell to the most useful. */
  private aimTrade({ shares, gradient }: Point): boolean {
    let giver = -1;
    let taker = -1;
    for (const cell of this.region.empty) {
      if (shares[cell] > 0 && (giver < 0 || gradient[cell] < gradient[giver])) giver = cell;
      if (taker < 0 || gradient[cell] > gradient[taker]) taker = cell;
    }
    if (giver < 0 || !(gradient[taker] > gradient[giver])) return false;
    this.target.set(shares);
    this.target[taker] += shares[giver];
    this.target[giver] = 0;
    return true;
  }

  /** A secant line search towards the target. Returns the gain. */
  private advance(point: Point): number {
    const { target, trial } = this;
    const slopeAt = (gradient: Float64Array): number => {
      let slope = 0;
      for (let cell = 0; cell < target.length; cell++) {
        slope += gradient[cell] * (target[cell] - point.shares[cell]);
      }
      return slope;
    };
    const firstSlope = slopeAt(point.gradient);
    if (!(firstSlope > 1e-15)) return 0;
    for (let length = 1, attempt = 0; attempt < 12; attempt++) {
      for (let cell = 0; cell < target.length; cell++) {
        trial.shares[cell] = (1 - length) * point.shares[cell] + length * target[cell];
      }
      const gain = this.statistic(trial.shares, trial.gradient) - point.value;
      const slope = slopeAt(trial.gradient);
      if (gain > 0 && slope > -0.1 * firstSlope) {
        point.shares.set(trial.shares);
        point.gradient.set(trial.gradient);
        point.value += gain;
        return gain;
      }
      length *= slope < 0 ? Math.max(0.02, firstSlope / (firstSlope - slope)) : 0.5;
    }
    return 0;
  }
}
