// How far each rater measures above the others on the same items: their least-squares effect less the mean effect of
// the other raters in their team. With residual mean square E and mⱼ shared items, its variance is about
//   E·(1/mⱼ + Σ(1/mᵢ)/(k − 1)²), summed over the k − 1 others. That is exact for complete, independent items.
import { withoutNoise } from '../rounding';
import type { TwoWayFit } from './sumsOfSquares';
import { meanSquares } from './varianceComponents';

export interface Offset {
  rater: number;
  /** In the measurements' own unit, like its standard error. */
  value: number;
  se: number;
}

/** For each rater who shares an item with another. */
export function raterOffsets({ effect, shared, team, sums, cells }: TwoWayFit): Offset[] {
  const linked = Array.from(shared.keys()).filter((rater) => shared[rater] > 0);
  const [sizes, effects, inverses] = [0, 1, 2].map(() => new Float64Array(team.length));
  for (const rater of linked) {
    sizes[team[rater]]++;
    effects[team[rater]] += effect[rater];
    inverses[team[rater]] += 1 / shared[rater];
  }
  const { residual } = meanSquares(sums);
  return linked.map((rater) => {
    const others = sizes[team[rater]] - 1;
    const offset = withoutNoise(effect[rater] - (effects[team[rater]] - effect[rater]) / others);
    const factor = 1 / shared[rater] + (inverses[team[rater]] - 1 / shared[rater]) / others ** 2;
    return { rater, value: offset * cells.unit, se: Math.sqrt(residual * factor) * cells.unit };
  });
}
