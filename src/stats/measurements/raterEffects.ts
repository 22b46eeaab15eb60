// Least-squares rater effects b in the model  measurement = item + rater + error  (Henderson 1953).
// With T(x) the totals by rater of x after subtracting each item's mean, they solve T(b) = T(measurements).
import { joinRows } from '../rows';
import { dot } from '../sums';
import type { Cells } from './cells';

export interface RaterEffects {
  /** Only differences within a team are determined. */
  effect: Float64Array;
  /** How many items each rater shares with another. */
  shared: Float64Array;
  /** Raters linked by shared items have the same number here. */
  team: Uint16Array;
}

/** T(x), where x has a number for each cell, or for each rater. */
function centredTotals(cells: Cells, x: Float64Array, xIsByRater: boolean): Float64Array {
  const { start, rater, count } = cells;
  const totals = new Float64Array(cells.raterSlots);
  for (let row = 0; row < count.length; row++) {
    const from = start[row];
    const to = start[row + 1];
    if (count[row] === 0 || to - from < 2) continue;
    let mean = 0;
    for (let at = from; at < to; at++) mean += x[xIsByRater ? rater[at] : at];
    mean /= to - from;
    for (let at = from; at < to; at++) {
      totals[rater[at]] += count[row] * (x[xIsByRater ? rater[at] : at] - mean);
    }
  }
  return totals;
}

function linksOf({ start, rater, count, raterSlots }: Cells): Omit<RaterEffects, 'effect'> {
  const shared = new Float64Array(raterSlots);
  const parent = new Uint16Array(raterSlots).map((_, index) => index);
  const rootOf = (member: number): number => {
    while (parent[member] !== member) member = parent[member] = parent[parent[member]];
    return member;
  };
  for (let row = 0; row < count.length; row++) {
    if (count[row] === 0 || start[row + 1] - start[row] < 2) continue;
    const root = rootOf(rater[start[row]]);
    for (let at = start[row]; at < start[row + 1]; at++) {
      shared[rater[at]] += count[row];
      parent[rootOf(rater[at])] = root;
    }
  }
  return { shared, team: parent.map(rootOf) };
}

/** Raters who rotate in a long chain take many steps. From this one on, it pays to join items with the same raters. */
const STEPS_BEFORE_JOINING = 60;

function whoRatedTogether(cells: Cells): Cells {
  const { start, rater, count } = cells;
  return { ...cells, ...joinRows({ start, rater, count, code: new Uint32Array(rater.length) }).ratings };
}

/** Conjugate gradients, scaled by the raters' workloads so that complete data take one step. */
export function raterEffects(cells: Cells): RaterEffects {
  const { shared, team } = linksOf(cells);
  const effect = new Float64Array(cells.raterSlots);
  const residual = centredTotals(cells, cells.value, false);
  const scaled = (): Float64Array => {
    // Each team's totals add to 0. Rounding error that says otherwise cannot be solved for, and would grow.
    const [teamTotal, teamShared] = [new Float64Array(team.length), new Float64Array(team.length)];
    team.forEach((root, rater) => {
      teamTotal[root] += residual[rater];
      teamShared[root] += shared[rater];
    });
    return residual.map((total, rater) =>
      shared[rater] > 0 ? total / shared[rater] - teamTotal[team[rater]] / teamShared[team[rater]] : 0,
    );
  };
  const weightedSize = (x: Float64Array): number =>
    x.reduce((total, one, rater) => total + shared[rater] * one * one, 0);
  let design = cells;
  let direction = scaled();
  let size = weightedSize(direction);
  const tolerance = 1e-26 * size;
  for (let round = 0; size > tolerance && round < 2 * cells.raterSlots + 10; round++) {
    if (round === STEPS_BEFORE_JOINING) design = whoRatedTogether(cells);
    const image = centredTotals(design, direction, true);
    const step = size / dot(direction, image);
    if (!(step > 0 && step < Infinity)) break;
    for (let rater = 0; rater < effect.length; rater++) {
      effect[rater] += step * direction[rater];
      residual[rater] -= step * image[rater];
    }
    const next = scaled();
    const nextSize = weightedSize(next);
    for (let rater = 0; rater < next.length; rater++) next[rater] += (nextSize / size) * direction[rater];
    [direction, size] = [next, nextSize];
  }
  return { effect, shared, team };
}
