// What M clusters do to the items' mean square. Split the n items' sum of squares into B between clusters and W within.
// The spread of all items is then estimated by B·M/(M − 1) + W, on Satterthwaite's (1946) degrees of freedom for those
// two terms. The jackknife alone is too narrow where a few clusters hold most of that spread.
import type { Units } from './jackknife';
import { satterthwaite } from './intervalRules';
import { less, type TwoWayFit } from './sumsOfSquares';

export interface ClusterSpread {
  /** Multiplies the items' mean square, which understates the spread of clustered items. */
  factor: number;
  df: number;
}

/** Undefined without two or more clusters, one of them of several items. */
export function clusterSpread({ cells, sums, effect }: TwoWayFit, units: Units): ClusterSpread | undefined {
  if (units.total < 2 || units.total === sums.items) return undefined;
  const { start, rater, value } = cells;
  let [total, itemSquares, clusterSquares] = [0, 0, 0];
  units.copies.forEach((copies, unit) => {
    if (copies === 0) return;
    let clusterTotal = 0;
    let clusterCells = 0;
    units.forEachRow(unit, (row, items) => {
      const size = start[row + 1] - start[row];
      let itemTotal = 0;
      for (let at = start[row]; at < start[row + 1]; at++) itemTotal += value[at] - effect[rater[at]];
      itemSquares += (items * itemTotal ** 2) / size;
      clusterTotal += items * itemTotal;
      clusterCells += items * size;
    });
    total += clusterTotal;
    clusterSquares += clusterTotal ** 2 / clusterCells;
  });
  const [between, within] = [
    less(clusterSquares, total ** 2 / sums.cells),
    less(itemSquares, clusterSquares),
  ];
  if (between + within === 0) return undefined;
  // For clusters of unequal size, the jackknife's degrees of freedom stand in for M − 1.
  const terms = [between * (1 + 1 / units.df), within];
  return {
    factor: ((terms[0] + terms[1]) / (between + within)) * (1 - 1 / sums.items),
    df: satterthwaite(terms, [units.df, sums.items - units.total]),
  };
}
