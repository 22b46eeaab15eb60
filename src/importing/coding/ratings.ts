import { canonical, selectRows } from '../../stats/rows';
import type { Ratings, Variable } from '../../study/study';
import { firstRows, PairIndex, partitionBy, type Partition } from '../pairIndex';
import type { Collected, Strand } from './collect';

type ByItem = Pick<Ratings, 'start' | 'rater' | 'code'>;

/** Facts about each item that its pattern must keep. */
export interface ItemFacts {
  weight?: Float64Array;
  cluster?: Uint32Array;
  group?: Uint32Array;
}

/** The rows of a strand in rising rater order, and otherwise as they came. */
function byRater(rater: ArrayLike<number>, raters: number): Uint32Array {
  const next = new Uint32Array(raters + 1);
  for (let row = 0; row < rater.length; row++) next[rater[row] + 1]++;
  for (let at = 1; at < raters; at++) next[at] += next[at - 1];
  const rows = new Uint32Array(rater.length);
  for (let row = 0; row < rater.length; row++) rows[next[rater[row]]++] = row;
  return rows;
}

/** Sorts the ratings by item and then rater, in time that follows their number. */
function gather(strands: Strand[], codeOf: Int32Array[], { items, raters }: Collected): ByItem {
  const start = new Uint32Array(items + 1);
  strands.forEach(({ cells, item }, at) => {
    const { codes } = cells.dictionary();
    const own = codeOf[at];
    for (let row = 0; row < codes.length; row++)
      if (own[codes[row]] >= 0) start[(item ? item[row] : row) + 1]++;
  });
  for (let item = 0; item < items; item++) start[item + 1] += start[item];
  const gathered = { start, rater: new Uint16Array(start[items]), code: new Uint32Array(start[items]) };
  const next = start.slice();
  const rank = (at: number): number => (typeof strands[at].rater === 'number' ? strands[at].rater : 0);
  for (const at of Array.from(strands.keys()).sort((a, b) => rank(a) - rank(b))) {
    const { cells, item, rater } = strands[at];
    const { codes } = cells.dictionary();
    const own = codeOf[at];
    const rows = typeof rater === 'number' ? undefined : byRater(rater, raters.length);
    for (let step = 0; step < codes.length; step++) {
      const row = rows ? rows[step] : step;
      if (own[codes[row]] < 0) continue;
      const place = next[item ? item[row] : row]++;
      gathered.rater[place] = typeof rater === 'number' ? rater : rater[row];
      gathered.code[place] = own[codes[row]];
    }
  }
  return gathered;
}

/** Leaves one rating for each item and rater, in place. */
function keepOneEach({ start, rater, code }: ByItem, repeats: Collected['repeats']): void {
  let size = 0;
  for (let item = 0, at = 0; item + 1 < start.length; item++) {
    while (at < start[item + 1]) {
      const first = at;
      let conflicts = false;
      while (at < start[item + 1] && rater[at] === rater[first])
        conflicts = code[at++] !== code[first] || conflicts;
      if (conflicts && repeats === 'drop') continue;
      rater[size] = rater[first];
      code[size++] = code[repeats === 'last' ? at - 1 : first];
    }
    start[item + 1] = size;
  }
}

/** Items with the same ratings from the same raters, found by following each item down a tree of them. */
function patternsOf(
  { start, rater, code }: ByItem,
  raters: number,
  { cluster, group }: ItemFacts,
): Partition {
  const tree = new PairIndex();
  const leaves = new Uint32Array(start.length - 1);
  for (let item = 0; item < leaves.length; item++) {
    let node = 0;
    for (let at = start[item]; at < start[item + 1]; at++)
      node = tree.indexOf(node, code[at] * raters + rater[at]) + 1;
    leaves[item] = node;
  }
  return partitionBy(leaves, ...[cluster, group].filter((codes) => codes !== undefined));
}

/** One variable's ratings as distinct patterns with counts, and the pattern of each item. */
export function toRatings(
  strands: Strand[],
  codeOf: Int32Array[],
  collected: Collected,
  facts: ItemFacts,
): Pick<Variable, 'ratings' | 'rowOfItem'> {
  const byItem = gather(strands, codeOf, collected);
  if (collected.firstRow) keepOneEach(byItem, collected.repeats);
  const patterns = patternsOf(byItem, collected.raters.length, facts);
  const { weight, ...parts } = facts;
  const count = new Float64Array(patterns.size);
  for (let item = 0; item < collected.items; item++) count[patterns.codes[item]] += weight ? weight[item] : 1;
  const ratings = { ...selectRows({ ...byItem, ...parts, count }, Array.from(firstRows(patterns))), count };
  // Counts have no items, and their empty cells need no rows.
  return weight ? { ratings: canonical(ratings) } : { ratings, rowOfItem: patterns.codes };
}
