import { extent, mean, quantileSorted, range, rollup, sum } from 'd3-array';
import { numberIn } from '../../study/labels';
import { type Column } from '../parse/column';
import { SAMPLE, SHARE, SIZE } from '../thresholds';
import {
  cached,
  entriesIn,
  isDate,
  ratingKey,
  sampleRows,
  usualSpelling,
  votesIn,
  withoutUnit,
} from './cells';
import { labelSeparatorIn } from './severalLabels';

/** What a column's cells are like, whatever its header says. */
export interface Profile {
  kind: 'empty' | 'date' | 'text' | 'identifier' | 'numbers' | 'labels';
  /** The share of rows with something in them. */
  filled: number;
  /** Each label's share of the ratings. */
  shares: Map<string, number>;
  /** Distinct values as a share of the cells looked at. */
  variety: number;
  /** Present when most are numbers. */
  numbers?: { middle: number; spread: number; range: number; areWhole: boolean };
  /** It counts the rows: 1, 2, 3. */
  isRunning: boolean;
  /** Its cells are lists in which labels repeat, as several raters' votes do. */
  holdsVotes: boolean;
}

type Counts = [cell: string, count: number][];

const keyOf = (cell: string): string => ratingKey(cell.slice(0, 4 * SIZE.labelLength));
const totalOf = (cells: Counts): number => sum(cells, ([, count]) => count);
const shareOf = (cells: Counts, test: (cell: string) => boolean): number =>
  totalOf(cells.filter(([cell]) => test(cell))) / totalOf(cells);

/** All the cells are counted where their values are few, since a rater may have filled only a few rows. */
function cellCounts(column: Column): Counts {
  if (column.isCoded) {
    const [{ values }, counts] = [column.dictionary(), column.counts()];
    const used = range(values.length).filter((code) => counts[code] > 0);
    if (used.length <= SAMPLE.cells) return used.map((code) => [values[code], counts[code]]);
  }
  return [...rollup(sampleRows(column.size, SAMPLE.cells), (same) => same.length, column.at)];
}

function isRunning(column: Column): boolean {
  const values = range(Math.min(column.size, SAMPLE.cells)).map((row) => numberIn(column.at(row)) ?? NaN);
  const steps = values.slice(1).filter((value, at) => value === values[at] + 1).length;
  return (
    steps > 1 &&
    steps >= SHARE.most * (values.length - 1) &&
    new Set(values).size > SHARE.nearlyAll * Math.min(SIZE.longScale, values.length)
  );
}

function describeNumbers(cells: Counts): Profile['numbers'] {
  if (!(shareOf(cells, (cell) => numberIn(cell) !== undefined) >= SHARE.most)) return undefined;
  const kept = Math.min(1, SAMPLE.cells / totalOf(cells));
  const values = cells
    .flatMap(([cell, count]) => Array<number>(Math.ceil(count * kept)).fill(numberIn(cell) ?? NaN))
    .filter(Number.isFinite)
    .sort((a, b) => a - b);
  const [low, middle, high] = [SHARE.few, SHARE.half, SHARE.nearlyAll].map(
    (p) => quantileSorted(values, p) ?? 0,
  );
  const [least = 0, most = 0] = extent(values);
  return { middle, spread: high - low, range: most - least, areWhole: values.every(Number.isInteger) };
}

function kindOf(
  cells: Counts,
  { shares, variety, numbers, isRunning: counts }: Omit<Profile, 'kind' | 'holdsVotes'>,
): Profile['kind'] {
  const total = totalOf(cells);
  const isVaried = variety > SHARE.nearlyAll && total >= SIZE.enoughRows;
  if (total === 0) return 'empty';
  if (shareOf(cells, isDate) > SHARE.most) return 'date';
  if (numbers && (counts || (isVaried && numbers.areWhole && numbers.range < total))) return 'identifier';
  if (numbers)
    return shares.size > SIZE.shortScale || (variety > SHARE.most && total > 2) ? 'numbers' : 'labels';
  const length = mean(shares.keys(), (key) => key.length) ?? 0;
  const isFree = length > SIZE.labelLength ? variety > SHARE.half || shares.size > SIZE.longScale : isVaried;
  if (!isFree) return 'labels';
  return shareOf(cells, (cell) => /\S \S+ \S/.test(cell)) > SHARE.half || length > 2 * SIZE.labelLength
    ? 'text'
    : 'identifier';
}

export const profileOf = cached((column: Column): Profile => {
  const all = cellCounts(column);
  const rated = all.filter(([cell]) => keyOf(cell) !== '');
  const plain = withoutUnit(rated.slice(0, SIZE.longScale).map(([cell]) => cell));
  const cells: Counts = rated.map(([cell, count]) => [plain(cell), count]);
  const separator = labelSeparatorIn(cells.map(([cell]) => cell));
  const entries: Counts = cells.flatMap(([cell, count]) =>
    entriesIn(cell, separator).map((entry): Counts[0] => [entry, count]),
  );
  const total = totalOf(entries);
  const shares = rollup(
    entries,
    (same) => totalOf(same) / total,
    ([entry]) => usualSpelling(keyOf(entry)),
  );
  const facts = {
    filled: totalOf(cells) / totalOf(all),
    shares,
    variety: shares.size / total,
    numbers: describeNumbers(cells),
    isRunning: isRunning(column),
  };
  const kind = kindOf(cells, facts);
  const repeatsLabels = (cell: string): boolean =>
    /[;|,]/.test(cell) && new Set(votesIn(cell)).size < votesIn(cell).length;
  return {
    ...facts,
    kind,
    holdsVotes: !facts.numbers && kind !== 'text' && shareOf(cells, repeatsLabels) > SHARE.some,
  };
});

export const canRate = ({ kind }: Profile): boolean => kind === 'labels' || kind === 'numbers';

/** How far apart two columns of measurements lie, in units of the wider one's spread. */
function shift(one: Profile, other: Profile): number | undefined {
  if (!one.numbers || !other.numbers || (one.kind === 'labels' && other.kind === 'labels')) return undefined;
  const [narrow, wide] = [one.numbers.spread, other.numbers.spread].sort((a, b) => a - b);
  return narrow >= SHARE.some * wide
    ? Math.abs(one.numbers.middle - other.numbers.middle) / (wide || 1)
    : Infinity;
}

/** Whether two columns could be ratings of one thing. It looks at their values, never at which rows agree. */
export function sameScale(one: Profile, other: Profile): boolean {
  if ((shift(one, other) ?? Infinity) <= 1) return true;
  const heldBy = (from: Profile, to: Profile): number =>
    sum(from.shares, ([key, share]) => (to.shares.has(key) ? share : 0));
  const [less, more] = [heldBy(one, other), heldBy(other, one)].sort((a, b) => a - b);
  return less >= SHARE.half || (less >= SHARE.some && more >= SHARE.most);
}

/** Enough for columns whose headers say that they belong together. One rater may never have made a mark. */
export function touchScales(one: Profile, other: Profile): boolean {
  if (one.shares.size + other.shares.size === 1) return true;
  return (!!one.numbers && !!other.numbers) || [...one.shares.keys()].some((key) => other.shares.has(key));
}

/** From 0, for columns that use their values equally often, to 1. Raters of one variable are usually close. */
export function marginDistance(one: Profile, other: Profile): number {
  return Math.min(
    1,
    shift(one, other) ?? 1 - sum(one.shares, ([key, share]) => Math.min(share, other.shares.get(key) ?? 0)),
  );
}

/** Sorts things into sets that share a scale. Constant columns come last, so that they tie nothing together. */
export function byScale<Thing>(
  things: Thing[],
  profile: (thing: Thing) => Profile,
  fit = sameScale,
): Thing[][] {
  const isConstant = (at: number): number => Number(profile(things[at]).shares.size < 2);
  const sets: number[][] = [];
  for (const at of range(things.length).sort((a, b) => isConstant(a) - isConstant(b))) {
    const fits = (set: number[]): boolean =>
      set.slice(0, SAMPLE.candidates).some((other) => fit(profile(things[at]), profile(things[other])));
    (sets.find(fits) ?? sets[sets.push([]) - 1]).push(at);
  }
  return sets.map((set) => set.sort((a, b) => a - b).map((at) => things[at]));
}
