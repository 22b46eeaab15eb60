// The sums of squares of cell means in a two-way layout with gaps: within items, between items, within raters,
// and about the fitted item + rater (Henderson 1953, method III).
import { sum } from '../sums';
import type { Cells } from './cells';
import { raterEffects, type RaterEffects } from './raterEffects';

/** All but `raters` and `teams` add up over items. */
export interface Sums {
  items: number;
  cells: number;
  measurements: number;
  raters: number;
  /** Sets of raters linked by shared items. */
  teams: number;
  /** Of each item's number of cells. */
  squaredSizes: number;
  inverseSizes: number;
  /** Of each cell's number of measurements. */
  inverseRepeats: number;
  withinCells: number;
  withinItems: number;
  betweenItems: number;
  withinRaters: number;
  residual: number;
}

export interface TwoWayFit extends RaterEffects {
  cells: Cells;
  mean: number;
  raterMean: Float64Array;
  /** How many items each rater measured. */
  workload: Float64Array;
  sums: Sums;
}

/** Told of each cell's distance from its rater's mean, and from its fitted value. */
type CellVisitor = (rater: number, fromRaterMean: number, residual: number) => void;

export function noSums(): Sums {
  return {
    items: 0,
    cells: 0,
    measurements: 0,
    raters: 0,
    teams: 0,
    squaredSizes: 0,
    inverseSizes: 0,
    inverseRepeats: 0,
    withinCells: 0,
    withinItems: 0,
    betweenItems: 0,
    withinRaters: 0,
    residual: 0,
  };
}

/** Adds so many items of one row to `sums`. */
export function addRow(sums: Sums, fit: TwoWayFit, row: number, items: number, visit?: CellVisitor): void {
  const { start, rater, value, repeats } = fit.cells;
  const size = start[row + 1] - start[row];
  let itemMean = 0;
  let meanEffect = 0;
  for (let at = start[row]; at < start[row + 1]; at++) {
    itemMean += value[at] / size;
    meanEffect += fit.effect[rater[at]] / size;
  }
  sums.items += items;
  sums.cells += items * size;
  sums.squaredSizes += items * size * size;
  sums.inverseSizes += items / size;
  sums.betweenItems += items * size * (itemMean - fit.mean) ** 2;
  for (let at = start[row]; at < start[row + 1]; at++) {
    const fromItemMean = value[at] - itemMean;
    const fromRaterMean = value[at] - fit.raterMean[rater[at]];
    const residual = fromItemMean - (fit.effect[rater[at]] - meanEffect);
    sums.withinItems += items * fromItemMean * fromItemMean;
    sums.withinRaters += items * fromRaterMean * fromRaterMean;
    sums.residual += items * residual * residual;
    sums.measurements += repeats ? items * repeats.size[at] : items;
    sums.inverseRepeats += repeats ? items / repeats.size[at] : items;
    if (repeats) sums.withinCells += items * repeats.squares[at];
    visit?.(rater[at], fromRaterMean, residual);
  }
}

/** Rounding leaves a trace where the algebra gives 0, as when one rater is always 0.1 above another. */
function dropRoundingError(sums: Sums): void {
  const trace = 1e-22 * (sums.withinItems + sums.betweenItems) + 1e-30 * sums.cells;
  for (const key of ['withinItems', 'betweenItems', 'withinRaters', 'residual'] as const) {
    if (sums[key] <= trace) sums[key] = 0;
  }
}

export function twoWayFit(cells: Cells): TwoWayFit {
  const { start, rater, value, count, raterSlots } = cells;
  const [workload, total] = [new Float64Array(raterSlots), new Float64Array(raterSlots)];
  for (let row = 0; row < count.length; row++) {
    if (count[row] === 0) continue;
    for (let at = start[row]; at < start[row + 1]; at++) {
      workload[rater[at]] += count[row];
      total[rater[at]] += count[row] * value[at];
    }
  }
  const { effect, shared, team } = raterEffects(cells);
  const raterMean = total.map((one, index) => one / workload[index]);
  const sums = noSums();
  const fit = { cells, effect, shared, team, mean: sum(total) / sum(workload), raterMean, workload, sums };
  for (let row = 0; row < count.length; row++) if (count[row] > 0) addRow(sums, fit, row, count[row]);
  workload.forEach((items, index) => {
    if (items > 0) sums.raters++;
    if (items > 0 && team[index] === index) sums.teams++;
  });
  dropRoundingError(sums);
  return fit;
}

/** The difference of two sums of squares, or 0 where only rounding error is left of it. */
export function less(whole: number, part: number): number {
  return whole - part > 1e-12 * whole ? whole - part : 0;
}
