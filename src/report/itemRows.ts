import { textAt } from '../study/items';
import { openVariable, type Study, type Variable } from '../study/study';

/** The rows of the disagreement list, for the page and its CSV alike. */
export interface ItemRows {
  head: string[];
  rowOf: (item: number) => string[];
}

/** With more raters than `mostColumns`, each item's ratings share one column. */
export function itemRows(
  study: Study,
  mostColumns: number,
  variable: Variable = openVariable(study),
): ItemRows {
  const { ratings, rowOfItem, categories, measurements } = variable;
  const { ids, titles } = study.items ?? {};
  const hasColumns = study.raters.length <= mostColumns && !study.unnamedRaters;
  const rowOf = (item: number): string[] => {
    const row = rowOfItem?.[item] ?? 0;
    const given = hasColumns ? study.raters.map(() => '') : [];
    for (let at = ratings.start[row]; at < ratings.start[row + 1]; at++) {
      const [rater, code] = [ratings.rater[at], ratings.code[at]];
      const label = measurements ? String(measurements[code]) : categories[code];
      if (hasColumns) given[rater] = label;
      else given.push(study.unnamedRaters ? label : `${study.raters[rater]}: ${label}`);
    }
    return [
      ids ? textAt(ids, item) : String(item + 1),
      ...(titles ? [textAt(titles, item)] : []),
      ...(hasColumns ? given : [given.join('; ')]),
    ];
  };
  return {
    head: [ids ? 'ID' : 'Item', ...(titles ? ['Title'] : []), ...(hasColumns ? study.raters : ['Ratings'])],
    rowOf,
  };
}
