import { icc, type Icc, type IccCase } from '../../stats/measurements/icc';
import { meanSquares, type MeanSquares } from '../../stats/measurements/meanSquares';
import { itemsBySize, itemsWith } from '../../stats/patterns';
import { type IccId, type Level } from '../../study/settings';
import { toInterval, undefinedBecause, type Coefficient } from '../coefficient';
import type { Scope } from './scope';

export interface IccLayout {
  /** The same raters measured the items in use, so the two-way forms apply. */
  isCrossed: boolean;
  ratingsPerItem: number;
  items: number;
  /** Items with some measurements, but not that many. */
  leftOut: number;
}

/** The complete items; or, where no two are complete, those with the commonest number of measurements. */
export function iccLayout({ people, activePeople, study }: Scope): IccLayout {
  const bySize = itemsBySize(people);
  const isCrossed =
    !study.unnamedRaters && (activePeople.length <= 2 || (bySize.get(activePeople.length) ?? 0) >= 2);
  const [commonest] = [...bySize].filter(([size]) => size >= 2).sort((a, b) => b[1] - a[1] || b[0] - a[0]);
  const ratingsPerItem = isCrossed ? Math.max(2, activePeople.length) : (commonest?.[0] ?? 2);
  const items = bySize.get(ratingsPerItem) ?? 0;
  return { isCrossed, ratingsPerItem, items, leftOut: itemsWith(people, 1) - items };
}

export interface IccCoefficient extends Coefficient {
  id: IccId;
  test?: Icc['test'];
}

const CASES: Record<IccId, IccCase> = { icc1: 1, icc2: 2, icc3: 3, icc1k: 1, icc2k: 2, icc3k: 3 };

export function iccOfSquares(id: IccId, squares: MeanSquares | undefined, level: Level): IccCoefficient {
  if (!squares)
    return { id, ...undefinedBecause('An ICC needs two or more items with a full set of measurements.') };
  const result = icc(squares, CASES[id], id.endsWith('k'), level / 100);
  if (!result) {
    return { id, ...undefinedBecause('The items differ too little from each other for this ICC to exist.') };
  }
  const { value, limits, test } = result;
  const interval =
    limits[0] === -Infinity
      ? { interval: null, reason: 'The data set no lower limit to this ICC, so it has no interval.' }
      : toInterval('f', level, limits);
  return { id, value, se: null, ...interval, test };
}

export function squaresOf(
  scope: Scope,
  ratingsPerItem = iccLayout(scope).ratingsPerItem,
): MeanSquares | undefined {
  const values = scope.variable.measurements;
  return values && meanSquares(scope.people, values, ratingsPerItem);
}
