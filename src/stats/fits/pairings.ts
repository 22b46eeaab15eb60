// Lists of which two ratings of each item go into which pair of raters' table.
import { median } from 'd3-array';
import { activeRaters } from '../raters';
import type { Ratings } from '../ratings';

/** Row i has the entries from `start[i]` up to `start[i + 1]`. Each is two codes, and the table that they go in. */
export interface Pairings {
  tables: number;
  start: Uint32Array;
  table: Uint32Array;
  first: Uint32Array;
  second: Uint32Array;
}

type Add = (table: number, first: number, second: number) => void;

/** `visit` is given a row, and adds that row's entries by the places of the two ratings. */
function collect(ratings: Ratings, tables: number, visit: (row: number, add: Add) => void): Pairings {
  const rows = ratings.count.length;
  const start = new Uint32Array(rows + 1);
  let size = 0;
  for (let row = 0; row < rows; row++) {
    if (ratings.count[row] > 0) visit(row, () => size++);
    start[row + 1] = size;
  }
  const [table, first, second] = [0, 1, 2].map(() => new Uint32Array(size));
  let entry = 0;
  const add: Add = (index, i, j) => {
    table[entry] = index;
    first[entry] = ratings.code[i];
    second[entry++] = ratings.code[j];
  };
  for (let row = 0; row < rows; row++) if (ratings.count[row] > 0) visit(row, add);
  return { tables, start, table, first, second };
}

/** The table of the raters at positions `low` < `high` among those who rated anything. */
export const pairIndex = (low: number, high: number): number => (high * (high - 1)) / 2 + low;

/** A table for each pair of raters. */
export function everyPair(ratings: Ratings): Pairings {
  const { start, rater } = ratings;
  const { raters, positionOf } = activeRaters(ratings);
  return collect(ratings, pairIndex(0, raters.length), (row, add) => {
    for (let j = start[row] + 1; j < start[row + 1]; j++) {
      for (let i = start[row]; i < j; i++) add(pairIndex(positionOf[rater[i]], positionOf[rater[j]]), i, j);
    }
  });
}

/** The items in each table. */
export function tableSizes({ tables, start, table }: Pairings, amounts: Float64Array): Float64Array {
  const sizes = new Float64Array(tables);
  for (let row = 0; row < start.length - 1; row++) {
    for (let entry = start[row]; entry < start[row + 1]; entry++) sizes[table[entry]] += amounts[row];
  }
  return sizes;
}

/** The same tables twice: with a person's ratings in the rows, and with the model's in their place. */
export interface StandInPairings {
  people: Pairings;
  model: Pairings;
  /** The pairs shared too few items for tables of their own, and have one between them. */
  summed: boolean;
}

/** The kappa of a smaller table is biased enough to matter in a mean. */
const FEWEST_SHARED = 20;

/** A table for each ordered pair of people (a, b), on the items that a, b and the model all rated. */
export function standInPairings(ratings: Ratings, model: number): StandInPairings {
  const { start, rater } = ratings;
  const tableOfPair = new Map<number, number>();
  const side = (isModel: boolean): Pairings => {
    const pairings = collect(ratings, 0, (row, add) => {
      let own = start[row];
      while (own < start[row + 1] && rater[own] !== model) own++;
      for (let a = start[row]; own < start[row + 1] && a < start[row + 1]; a++) {
        for (let b = start[row]; a !== own && b < start[row + 1]; b++) {
          if (b === a || b === own) continue;
          const pair = rater[a] * 2 ** 16 + rater[b];
          if (!tableOfPair.has(pair)) tableOfPair.set(pair, tableOfPair.size);
          add(tableOfPair.get(pair) ?? 0, isModel ? own : a, b);
        }
      }
    });
    return { ...pairings, tables: tableOfPair.size };
  };
  const [people, withModel] = [side(false), side(true)];
  const summed = people.tables > 2 && (median(tableSizes(people, ratings.count)) ?? 0) < FEWEST_SHARED;
  const inOne = (all: Pairings): Pairings => (summed ? { ...all, tables: 1, table: all.table.fill(0) } : all);
  return { people: inOne(people), model: inOne(withModel), summed };
}
