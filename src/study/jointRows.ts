import { range } from 'd3-array';
import { fromPatterns, toPatterns, type Pattern } from './patterns';
import type { Study } from './study';

/** A number for each pattern that is the same for equal ones, and owes nothing to the order of the file. */
function ranksOf(patterns: Pattern[]): number[] {
  const keys = patterns.map((pattern) => JSON.stringify({ ...pattern, count: 0 }));
  const rankOfKey = new Map([...new Set(keys)].sort().map((key, rank) => [key, rank]));
  return keys.map((key) => rankOfKey.get(key) ?? 0);
}

/**
 * The study without its items, but still knowing which ratings of different variables belong together: each
 * distinct combination of patterns is one row, in the same place in every variable.
 */
export function withJointRows(study: Study): Study {
  const rows = study.variables.map(({ rowOfItem }) => rowOfItem).filter((column) => column !== undefined);
  if (rows.length < 2 || rows.length < study.variables.length) return study;
  const patterns = study.variables.map(({ ratings }) => toPatterns(ratings));
  const ranks = patterns.map(ranksOf);
  const compare = (a: number, b: number): number => {
    let order = 0;
    for (let at = 0; order === 0 && at < rows.length; at++)
      order = ranks[at][rows[at][a]] - ranks[at][rows[at][b]];
    return order;
  };
  const distinct: { item: number; count: number }[] = [];
  for (const item of range(rows[0].length).sort(compare)) {
    const last = distinct.at(-1);
    if (last && compare(last.item, item) === 0) last.count++;
    else distinct.push({ item, count: 1 });
  }
  const variables = study.variables.map((variable, at) => ({
    ...variable,
    ratings: fromPatterns(distinct.map(({ item, count }) => ({ ...patterns[at][rows[at][item]], count }))),
    rowOfItem: undefined,
  }));
  return { ...study, variables, items: undefined, sharesRows: true };
}
