import type { Table } from '../stats/ratings';
import { ratingsOfTable } from './patterns';
import { DEFAULT_SETTINGS } from './settings';
import { defaultCategoryName, defaultRaterName, type Study } from './study';

export function tableStudy(table: Table, categories?: string[], raters?: string[]): Study {
  return {
    raters: raters ?? [0, 1].map(defaultRaterName),
    variables: [
      {
        name: '',
        categories: categories ?? table.map((_, index) => defaultCategoryName(index)),
        ratings: ratingsOfTable(table),
      },
    ],
    settings: DEFAULT_SETTINGS,
  };
}

export function blankStudy(): Study {
  return tableStudy([], ['Include', 'Exclude']);
}
