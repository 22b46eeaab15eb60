// The variance components without each unit of the jackknife, in time proportional to the data.
// Taking a unit out of a sum of squares about group means removes its own squares and, for each group, D²/m more,
// where D totals its deviations and m counts what is left. For the residual the same formula, by rater, is exact on
// complete data; with gaps it approximates a term that shrinks as the data grow, so small data are refitted instead.
import type { Units } from './jackknife';
import { addRow, less, noSums, twoWayFit, type Sums, type TwoWayFit } from './sumsOfSquares';
import { components, type Components } from './varianceComponents';

/** Units × cells up to which data with gaps are refitted. */
const MOST_REFITTED = 500_000;

function refitted({ cells }: TwoWayFit, units: Units): (unit: number) => Sums {
  return (unit) => {
    const count = cells.count.slice();
    units.forEachRow(unit, (row, items) => (count[row] -= items));
    return twoWayFit({ ...cells, count }).sums;
  };
}

function subtracted(fit: TwoWayFit, units: Units): (unit: number) => Sums {
  const { sums: all, cells, workload, shared, team } = fit;
  const byRater = (): Float64Array => new Float64Array(cells.raterSlots);
  const [ownWorkload, ownShared, deviations, residuals] = [byRater(), byRater(), byRater(), byRater()];
  const [teamSize, teamLoss] = [byRater(), byRater()];
  team.forEach((root) => teamSize[root]++);
  const raters: number[] = [];
  let own = noSums();
  let weight = 0;
  let isShared = false;
  const addCell = (rater: number, fromRaterMean: number, residual: number): void => {
    if (ownWorkload[rater] === 0) raters.push(rater);
    ownWorkload[rater] += weight;
    if (isShared) ownShared[rater] += weight;
    deviations[rater] += weight * fromRaterMean;
    residuals[rater] += weight * residual;
  };
  const addItems = (row: number, items: number): void => {
    weight = items;
    isShared = cells.start[row + 1] - cells.start[row] > 1;
    addRow(own, fit, row, items, addCell);
  };
  return (unit) => {
    own = noSums();
    units.forEachRow(unit, addItems);
    let fromMean = 0;
    for (const rater of raters) {
      const [left, sharedLeft] = [workload[rater] - ownWorkload[rater], shared[rater] - ownShared[rater]];
      fromMean += deviations[rater] + ownWorkload[rater] * (fit.raterMean[rater] - fit.mean);
      if (sharedLeft > 0) own.residual += residuals[rater] ** 2 / sharedLeft;
      if (left > 0) own.withinRaters += deviations[rater] ** 2 / left;
      else {
        own.raters++;
        if (++teamLoss[team[rater]] === teamSize[team[rater]]) own.teams++;
      }
    }
    for (let rater = raters.pop(); rater !== undefined; rater = raters.pop()) {
      ownWorkload[rater] =
        ownShared[rater] =
        deviations[rater] =
        residuals[rater] =
        teamLoss[team[rater]] =
          0;
    }
    return {
      items: all.items - own.items,
      cells: all.cells - own.cells,
      measurements: all.measurements - own.measurements,
      raters: all.raters - own.raters,
      teams: all.teams - own.teams,
      squaredSizes: all.squaredSizes - own.squaredSizes,
      inverseSizes: all.inverseSizes - own.inverseSizes,
      inverseRepeats: all.inverseRepeats - own.inverseRepeats,
      withinCells: less(all.withinCells, own.withinCells),
      withinItems: less(all.withinItems, own.withinItems),
      betweenItems: less(all.betweenItems, own.betweenItems + fromMean ** 2 / (all.cells - own.cells)),
      withinRaters: less(all.withinRaters, own.withinRaters),
      residual: less(all.residual, own.residual),
    };
  };
}

/** Refits once, and returns a way to look up the components without any unit that has items. */
export function refits(fit: TwoWayFit, units: Units): (unit: number) => Components {
  const { items, raters, cells } = fit.sums;
  const isRefitted = cells < items * raters && units.total * cells <= MOST_REFITTED;
  const sumsWithout = (isRefitted ? refitted : subtracted)(fit, units);
  const kept = new Float64Array(6 * units.copies.length);
  for (let unit = 0; unit < units.copies.length; unit++) {
    if (units.copies[unit] === 0) continue;
    const found = components(sumsWithout(unit));
    kept[6 * unit] = found.items;
    kept[6 * unit + 1] = found.raters;
    kept[6 * unit + 2] = found.error;
    kept[6 * unit + 3] = found.repeats;
    kept[6 * unit + 4] = found.oneWayItems;
    kept[6 * unit + 5] = found.oneWayError;
  }
  return (unit) => ({
    items: kept[6 * unit],
    raters: kept[6 * unit + 1],
    error: kept[6 * unit + 2],
    repeats: kept[6 * unit + 3],
    oneWayItems: kept[6 * unit + 4],
    oneWayError: kept[6 * unit + 5],
  });
}
