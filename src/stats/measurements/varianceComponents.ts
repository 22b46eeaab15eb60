// Mean squares and variance components by Henderson's (1953) method III. With N cells, n items, k raters, c teams
// and mean squares S (items), R (raters), E (residual) and P (repeats):
//   items = (S − E)/k₀    raters = (R − E)/n₀    error = E + (1 − h)P
// where k₀ = (N − k)/(n − c), n₀ = (N − n)/(k − c), and h is the mean over cells of 1/repeats.
// Negative components are kept, so complete data give the estimates of Shrout and Fleiss (1979), and balanced
// repeats those of Eliasziw et al. (1994).
import { less, type Sums } from './sumsOfSquares';

/** `between` and `within` are those of the one-way model, which ignores who measured. */
export const SOURCES = ['items', 'raters', 'residual', 'repeats', 'between', 'within'] as const;
export type Source = (typeof SOURCES)[number];
export type BySource = Record<Source, number>;

export interface Components {
  items: number;
  raters: number;
  error: number;
  /** The part of the error that a rater shows against themselves. */
  repeats: number;
  oneWayItems: number;
  oneWayError: number;
}

export function degreesOfFreedom({ items, cells, measurements, raters, teams }: Sums): BySource {
  return {
    items: items - teams,
    raters: raters - teams,
    residual: cells - items - raters + teams,
    repeats: measurements - cells,
    between: items - 1,
    within: cells - items,
  };
}

const per = (squares: number, df: number): number => (df > 0 ? squares / df : NaN);

/** NaN for a source with no degrees of freedom, and so for whatever needs it. */
export function meanSquares(sums: Sums): BySource {
  const df = degreesOfFreedom(sums);
  return {
    items: per(less(sums.withinRaters, sums.residual), df.items),
    raters: per(less(sums.withinItems, sums.residual), df.raters),
    residual: per(sums.residual, df.residual),
    repeats: per(sums.withinCells, df.repeats),
    between: per(sums.betweenItems, df.between),
    within: per(sums.withinItems, df.within),
  };
}

/** Each component is linear in the mean squares, which the intervals rely on. */
export function components(sums: Sums, squares: BySource = meanSquares(sums)): Components {
  const { items, cells, raters, teams } = sums;
  const cellsPerItem = (cells - raters) / (items - teams);
  const cellsPerRater = (cells - items) / (raters - teams);
  const oneWayCellsPerItem = (cells - sums.squaredSizes / cells) / (items - 1);
  const averagedAway = (1 - sums.inverseRepeats / cells) * (squares.repeats || 0);
  return {
    items: (squares.items - squares.residual) / cellsPerItem,
    raters: (squares.raters - squares.residual) / cellsPerRater,
    error: squares.residual + averagedAway,
    repeats: squares.repeats,
    oneWayItems: (squares.between - squares.within) / oneWayCellsPerItem,
    oneWayError: squares.within + averagedAway,
  };
}

/** Where the error is 0, the fixed raters' mean square is known exactly. This stands in for infinity. */
const MOST_DF = 1e9;

/**
 * The degrees of freedom for intervals. Items measured unequally often make their mean square less steady than a χ²,
 * and fixed raters make theirs a non-central χ², which is steadier (Patnaik 1949).
 */
export function intervalDf(sums: Sums, raters: 'fixed' | 'random'): BySource {
  const [df, squares] = [degreesOfFreedom(sums), meanSquares(sums)];
  const imbalance = (sums.items * sums.squaredSizes) / sums.cells ** 2 - 1;
  const shrunk = (signal: Source, noise: Source): number => {
    const share = Math.max(0, 1 - squares[noise] / squares[signal]) || 0;
    return Math.max(1, df[signal] / (1 + imbalance * share ** 2));
  };
  const ratio =
    raters === 'fixed' ? Math.min(MOST_DF, Math.max(1, squares.raters / squares.residual || 1)) : 1;
  return {
    ...df,
    items: shrunk('items', 'residual'),
    between: shrunk('between', 'within'),
    raters: Math.min(MOST_DF, (df.raters * ratio ** 2) / (2 * ratio - 1)),
  };
}
