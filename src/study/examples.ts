import type { Table } from '../stats/ratings';
import { DEFAULT_SETTINGS, type Weights } from './settings';
import type { Study } from './study';
import { tableStudy } from './tableStudy';

interface Example {
  id: string;
  title: string;
  categories: string[];
  table: Table;
  weights?: Weights;
}

const SCREEN = ['Include', 'Exclude'];

/** All counts are made up. */
// prettier-ignore
export const EXAMPLES: Example[] = [
  { id: 'screening', title: 'Screening 200 abstracts', categories: SCREEN, table: [[20, 10], [5, 165]] },
  { id: 'rare', title: 'Screening with few includes', categories: SCREEN, table: [[4, 8], [7, 181]] },
  { id: 'large', title: 'Screening 400 records', categories: SCREEN, table: [[30, 10], [6, 354]] },
  { id: 'scans', title: 'Two radiologists, 100 scans', categories: ['Positive', 'Negative'], table: [[30, 12], [8, 50]] },
  {
    id: 'maybe',
    title: 'Include, maybe or exclude',
    categories: ['Include', 'Maybe', 'Exclude'],
    table: [[18, 5, 2], [4, 9, 8], [1, 7, 96]],
  },
  {
    id: 'ordinal',
    title: 'A five-level severity scale',
    categories: ['None', 'Mild', 'Moderate', 'Severe', 'Extreme'],
    table: [[24, 6, 1, 0, 0], [5, 21, 7, 1, 0], [1, 6, 17, 4, 1], [0, 1, 4, 10, 3], [0, 0, 0, 2, 6]],
    weights: 'linear',
  },
];

export function exampleStudy({ id, table, categories, weights = 'unweighted' }: Example): Study {
  const facts = categories[0] === 'Include' ? { itemKind: 'records' } : undefined;
  return { ...tableStudy(table, categories), example: id, settings: { ...DEFAULT_SETTINGS, weights, facts } };
}

/** False once the counts are no longer the example's, as in a link edited by hand. */
export function isExample(id: string, counts: Iterable<number>): boolean {
  const sorted = (cells: Iterable<number>): string =>
    String([...cells].filter(Boolean).sort((a, b) => a - b));
  return EXAMPLES.some((example) => example.id === id && sorted(example.table.flat()) === sorted(counts));
}
