import type { RaterDetails } from '../../analysis/details/raters';
import { fixed, plural } from '../format';
import { weightedName } from '../names';

export type PairEstimate = RaterDetails['pairs'][number];

/** Each pair of raters once, in the lower half of a square. */
export interface PairTriangle {
  rowNames: string[];
  columnNames: string[];
  rowTitle: string;
  columnTitle: string;
  cells: (PairEstimate | undefined)[][];
  values: (number | null | undefined)[][];
}

export function pairMapOf(names: string[], { shown, pairs }: RaterDetails): PairTriangle {
  const byPair = new Map(pairs.map((one) => [String(one.pair), one]));
  const [rows, columns] = [shown.slice(1), shown.slice(0, -1)];
  const cells = rows.map((second) => columns.map((first) => byPair.get(String([first, second]))));
  return {
    rowNames: rows.map((rater) => names[rater]),
    columnNames: columns.map((rater) => names[rater]),
    rowTitle: 'Rater',
    columnTitle: `${weightedName(pairs[0])} with each other rater`,
    cells,
    values: cells.map((row) => row.map((cell) => cell?.value)),
  };
}

export function pairLabel(first: string, second: string, { value, scope }: PairEstimate): string {
  return `${first} and ${second}: kappa ${value === null ? 'undefined' : fixed(value)}, ${plural(scope.items, 'item')}`;
}
