import { ratingKey, usualSpelling } from '../cells';
import type { Column } from '../parse/column';
import { sampleRows } from '../profile';

/*
 * What the cells say about how columns relate. None of this picks the raters: it only decides that the user must.
 */

/** Fewer items than this show no pattern. */
const FEWEST = 15;

const samples = new WeakMap<Column, string[]>();

function keysOf(column: Column): string[] {
  let keys = samples.get(column);
  if (!keys) {
    const known = new Map<string, string>();
    keys = sampleRows(column.size, 3000).map((row) => {
      const cell = column.at(row);
      if (!known.has(cell)) known.set(cell, usualSpelling(ratingKey(cell)));
      return known.get(cell) ?? '';
    });
    samples.set(column, keys);
  }
  return keys;
}

function rowsOf(columns: Column[]): string[][] {
  const keys = columns.map(keysOf);
  return keys[0].map((_, row) => keys.map((own) => own[row]));
}

export interface Kinship {
  /** 0 for columns that have nothing to do with each other, and 1 for copies. */
  strength: number;
  /** How far chance alone moves it. */
  noise: number;
}

function correlation(pairs: number[][]): number {
  const mean = (of: (pair: number[]) => number): number =>
    pairs.reduce((sum, pair) => sum + of(pair), 0) / pairs.length;
  const [x, y] = [mean(([a]) => a), mean(([, b]) => b)];
  return (
    mean(([a, b]) => (a - x) * (b - y)) /
    Math.sqrt(mean(([a]) => (a - x) ** 2) * mean(([, b]) => (b - y) ** 2))
  );
}

function beyondChance(pairs: string[][]): number {
  const counts = new Map<string, number>();
  for (const [key] of pairs) counts.set(key, (counts.get(key) ?? 0) + 1);
  const chance = pairs.reduce((sum, [, key]) => sum + (counts.get(key) ?? 0), 0) / pairs.length;
  return (pairs.filter(([one, other]) => one === other).length - chance) / (pairs.length - chance);
}

/** Absent when the columns have too few items in common to tell. */
export function kinship(first: Column, second: Column): Kinship | undefined {
  const [one, other] = [keysOf(first), keysOf(second)];
  const pairs: string[][] = [];
  for (let row = 0; row < one.length && pairs.length < 600; row++)
    if (one[row] && other[row]) pairs.push([one[row], other[row]]);
  if (pairs.length < FEWEST) return undefined;
  // Measurements seldom match exactly, so numbers are compared by how they rise and fall.
  const numbers = pairs.map((pair) => pair.map(Number));
  const areNumbers = numbers.every((pair) => pair.every(Number.isFinite));
  return {
    strength: (areNumbers ? correlation(numbers) : beyondChance(pairs)) || 0,
    noise: pairs.length ** -0.5,
  };
}

export function areKin(first: Column, second: Column): boolean {
  const tie = kinship(first, second);
  return tie !== undefined && tie.strength > Math.max(0.2, 2 * tie.noise);
}

/** Whether a third column is filled in only, or mostly, where two raters disagree. */
export function breaksTies(columns: Column[]): 'only' | 'mostly' | undefined {
  const rows = rowsOf(columns).filter(([one, other]) => one && other);
  const [agreed, disputed] = [true, false].map((same) =>
    rows.filter(([one, other]) => (one === other) === same),
  );
  const [extra, settled] = [agreed, disputed].map((some) => some.filter(([, , third]) => third).length);
  if (agreed.length < FEWEST || settled < 3) return undefined;
  if (extra === 0) return 'only';
  return settled > 0.9 * disputed.length && extra < 0.5 * agreed.length ? 'mostly' : undefined;
}

/** The position of a column that never stands alone against the others, as a consensus never does. */
export function follower(columns: Column[]): number | undefined {
  const rows = rowsOf(columns).filter((row) => row.every(Boolean));
  const mixed = rows.filter((row) => new Set(row).size > 1);
  if (columns.length < 3 || rows.length - mixed.length < FEWEST) return undefined;
  const found = columns.findLastIndex((_, at) => {
    const others = mixed.map((row) => row.toSpliced(at, 1));
    if (others.some((row) => new Set(row).size === 1)) return false;
    const withOneOut = others.filter((row) =>
      row.some((_, out) => new Set(row.toSpliced(out, 1)).size === 1),
    );
    // A good rater may do the same by luck, so it takes more to suspect any column but a third and last.
    return (1 - 1 / columns.length) ** withOneOut.length < (columns.length === 3 && at === 2 ? 0.2 : 0.01);
  });
  return found < 0 ? undefined : found;
}

/** Whether the later pair keeps what the earlier pair agreed on, and settles most of the rest. */
export function revises(earlier: Column[], later: Column[]): boolean {
  const rows = rowsOf([...earlier, ...later]).filter(([one, other]) => one && other);
  const agreed = rows.filter(([one, other]) => one === other);
  const disputed = rows.filter(([one, other]) => one !== other);
  const settled = disputed.filter(([one, other, a, b]) => a === b && (a === one || a === other));
  const labels = [...new Set(agreed.map(([key]) => key))];
  if (agreed.length < FEWEST || labels.length < 2 || settled.length < Math.max(3, disputed.length / 2))
    return false;
  // Label by label, since any two rare codes are alike in being absent.
  return labels.every((label) => {
    const own = agreed.filter(([key]) => key === label);
    return own.filter((row) => row.every((key) => key === label || key === '')).length >= 0.9 * own.length;
  });
}
