import type { Reading } from '../../study/reading';
import { cached } from '../tables/cells';
import type { Table } from '../tables/table';
import { mentionsRating } from '../tables/words';
import { POINTS } from '../thresholds';
import { assign, hasStages, ratableFields, unusedColumns, type Layout } from './layout';
import { longLayouts, unnamedRaterLayouts } from './long';
import { raterRowLayouts, tallyLayouts, voteListLayouts } from './otherShapes';
import { assignRowKey } from './rowKey';
import { wideLayouts } from './wide';

/** The ways to read one table by itself, best first. None comes at once if the cells allow another shape. */
export const layoutsOf = cached((table: Table): Layout[] => {
  const wide = table.known ? [] : wideLayouts(table);
  const long = longLayouts(table, wide[0]?.atOnce ? 0 : wide[0]?.score);
  const unnamed = table.known?.includes('rater')
    ? []
    : unnamedRaterLayouts(table).map((layout) => ({
        ...layout,
        score: Math.min(layout.score, ...long.map(({ score }) => score - POINTS.hint)),
      }));
  const shapes = table.known
    ? [long.length > 0 ? long : unnamed]
    : [wide, long, unnamed, raterRowLayouts(table), voteListLayouts(table), tallyLayouts(table)];
  const [best, ...others] = shapes.flat().sort((a, b) => b.score - a.score);
  if (!best) return [];
  const own = shapes.find((layouts) => layouts.includes(best)) ?? [];
  const isRival = (other: Layout): boolean =>
    own === long ? !unnamed.includes(other) : !own.includes(other) && other.score >= POINTS.unnamedRaters;
  const atOnce = best.atOnce && !table.doubtful && !others.some(isRival);
  return [{ ...best, atOnce }, ...others.map((other) => ({ ...other, atOnce: false }))];
});

/** What is shown of a table that holds one rater's ratings, or none, so that the user can set the roles. */
export function oneRaterLayout(table: Table): Layout {
  const uses = unusedColumns(table, 'noPartner');
  const ratable = ratableFields(table);
  const rating = ratable.findLast(({ header }) => mentionsRating(header)) ?? ratable.at(-1);
  if (rating) {
    assign(uses, rating, { role: 'rating', names: { rater: rating.header } });
    assignRowKey(table, uses, [rating]);
  }
  return { uses, score: 0 };
}

export function readingOf({ place: { file, sheet } }: Table, { uses }: Layout): Reading {
  return { tables: [{ file, sheet, columns: uses }], stages: hasStages(uses) };
}
