import { canonical, selectRows } from '../../stats/rows';
import type { Ratings } from '../../stats/ratings';
import type { Variable } from '../../study/study';
import { firstRows, PairIndex, partitionBy, type Partition } from '../tables/partition';
import type { ByItem } from './gather';

/** Facts about each item that its pattern must keep. */
export interface ItemFacts extends Pick<Ratings, 'cluster' | 'group' | 'recurring'> {
  /** How many items each stands for, in a table of counts. */
  weight?: Float64Array;
}

/** Items with the same ratings from the same raters, found by following each item down a tree of them. */
function patternsOf(
  { start, rater, session, code }: ByItem,
  { cluster, group, recurring }: ItemFacts,
): Partition {
  const tree = new PairIndex();
  const leaves = new Uint32Array(start.length - 1);
  for (let item = 0; item < leaves.length; item++) {
    let node = 0;
    for (let at = start[item]; at < start[item + 1]; at++) {
      // A code's lowest byte shares a step with its rater and session. Larger codes take a second step.
      node = tree.indexOf(node, ((rater[at] << 16) | (session[at] << 8) | (code[at] & 255)) >>> 0) + 1;
      if (code[at] > 255) node = tree.indexOf(node, 2 ** 31 + (code[at] >>> 8)) + 1;
    }
    leaves[item] = node;
  }
  return partitionBy(leaves, ...[cluster, group, recurring].filter((codes) => codes !== undefined));
}

/** One variable's ratings as distinct patterns with counts, and the pattern of each item. */
export function toPatterns(
  byItem: ByItem,
  facts: ItemFacts,
  hasSessions: boolean,
): Pick<Variable, 'ratings' | 'rowOfItem'> {
  const patterns = patternsOf(byItem, facts);
  const { weight, ...parts } = facts;
  const count = new Float64Array(patterns.size);
  for (let item = 0; item < patterns.codes.length; item++)
    count[patterns.codes[item]] += weight ? weight[item] : 1;
  const all = { ...byItem, ...parts, count, session: hasSessions ? byItem.session : undefined };
  const ratings = { ...selectRows(all, firstRows(patterns)), count };
  // Counts have no items, and their empty cells need no rows.
  return weight ? { ratings: canonical(ratings) } : { ratings, rowOfItem: patterns.codes };
}
