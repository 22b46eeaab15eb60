import { isAcrossSessions, raterNames, variableOfPart, type Part } from '../analysis/part';
import { activeRaters } from '../stats/raters';
import { textAt } from '../study/items';
import type { Study } from '../study/study';
import { rowsHeading } from '../text/rows';

/** The rows of the disagreement list, for the page and its CSV alike. */
export interface ItemRows {
  columns: { heading: string; isWide?: boolean }[];
  rowOf: (item: number) => string[];
}

interface Column {
  heading: string;
  isWide?: boolean;
  /** `given` holds each rater's code on the item. */
  cellOf: (item: number, given: Map<number, number>, row: number) => string;
}

/**
 * Each rater has a column, or with `everyone` also those who rated nothing in this part. With more raters than
 * `mostColumns`, an item's ratings share one.
 */
export function itemRows(study: Study, part: Part, mostColumns: number, everyone = false): ItemRows {
  const { ratings, categories, measurements, sets } = variableOfPart(study, part);
  const { rowOfItem } = study.variables[part.variable];
  const { groups, sessions, items: { ids, titles } = {} } = study;
  const names = raterNames(study, part);
  const raters = everyone ? Array.from(names.keys()) : activeRaters(ratings).raters;
  const labelsText = (labels: number[]): string => labels.map((label) => categories[label]).join('; ');
  const ratingText = (code?: number): string => {
    if (code === undefined) return '';
    if (sets) return labelsText(sets[code]) || '(none)';
    return measurements ? String(measurements[code]) : categories[code];
  };
  const differing = (given: Map<number, number>): string => {
    const each = Array.from(given.values(), (code) => sets?.[code] ?? []);
    return labelsText([...new Set(each.flat())].filter((label) => !each.every((set) => set.includes(label))));
  };
  const together = (given: Map<number, number>): string =>
    Array.from(
      given,
      ([rater, code]) => (study.unnamedRaters ? '' : `${names[rater]}: `) + ratingText(code),
    ).join(sets ? ' | ' : '; ');
  const isWide = !!sets;
  const columns = [
    { heading: ids ? 'ID' : 'Item', cellOf: (item) => (ids ? textAt(ids, item) : String(item + 1)) },
    titles && { heading: 'Title', isWide: true, cellOf: (item) => textAt(titles, item) },
    groups && {
      heading: rowsHeading(study, 'group'),
      cellOf: (_item, _given, row) => groups.labels[ratings.group?.[row] ?? 0],
    },
    sessions &&
      (isAcrossSessions(study, part)
        ? { heading: 'Rater', cellOf: () => study.raters[part.rater ?? 0] }
        : { heading: 'Session', cellOf: () => sessions[part.session ?? 0] }),
    (everyone ? study.variables.some((one) => one.sets) : sets) && {
      heading: 'Labels that differ',
      isWide,
      cellOf: (_, given) => differing(given),
    },
    ...(raters.length > mostColumns || study.unnamedRaters
      ? [{ heading: 'Ratings', isWide: true, cellOf: (_, given) => together(given) } satisfies Column]
      : raters.map((rater): Column => ({
          heading: names[rater],
          isWide,
          cellOf: (_, given) => ratingText(given.get(rater)),
        }))),
  ] satisfies (Column | false | undefined)[];
  const shown: Column[] = columns.filter((column) => !!column);
  const rowOf = (item: number): string[] => {
    const row = rowOfItem?.[item] ?? 0;
    const given = new Map<number, number>();
    for (let at = ratings.start[row]; at < ratings.start[row + 1]; at++)
      given.set(ratings.rater[at], ratings.code[at]);
    return shown.map(({ cellOf }) => cellOf(item, given, row));
  };
  return { columns: shown, rowOf };
}
