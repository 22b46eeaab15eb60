import { range } from 'd3-array';
import type { ColumnUse, Reading } from '../../study/reading';
import { cached, sampleRows } from '../tables/cells';
import type { Table } from '../tables/table';
import { mentionsRating } from '../tables/words';
import { POINTS, SAMPLE, SHARE } from '../thresholds';
import { assign, fieldsOf, hasStages, ratableFields, unusedColumns, type Field, type Layout } from './layout';
import { longLayouts, unnamedRaterLayouts } from './long';
import { raterRowLayouts, tallyLayouts, voteListLayouts } from './otherShapes';
import { assignRowKey } from './rowKey';
import { overlap } from './stack';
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
  const atOnce = best.atOnce && !secondKey(table, best.uses) && !table.doubtful && !others.some(isRival);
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

/** Two raters' lists may stand side by side, each with IDs of its own, and in another order. */
function secondKey(table: Table, uses: ColumnUse[]): Field | undefined {
  const [key, ...others] = fieldsOf(table).filter(({ at }) => uses[at].role === 'item');
  const ratings = range(uses.length).filter((at) => uses[at].role === 'rating' && uses[at].names?.rater);
  const isCopy = ({ cells, at, profile }: Field): boolean =>
    at > ratings[0] &&
    at < ratings[ratings.length - 1] &&
    profile.variety > SHARE.most &&
    overlap([cells], [key.cells]) > SHARE.half;
  const differs = ({ cells }: Field): boolean =>
    sampleRows(table.size, SAMPLE.cells).some((row) => cells.at(row) !== key.cells.at(row));
  return key && key.at < ratings[0] && others.length === 0
    ? fieldsOf(table).find((field) => uses[field.at].role !== 'rating' && isCopy(field) && differs(field))
    : undefined;
}

export function readingOf(table: Table, { uses }: Layout): Reading {
  const { file, sheet } = table.place;
  const second = secondKey(table, uses)?.at;
  if (second === undefined) return { tables: [{ file, sheet, columns: uses }], stages: hasStages(uses) };
  const only = (isOwn: (at: number) => boolean): ColumnUse[] =>
    uses.map((use, at) => (isOwn(at) ? use : { header: use.header, role: 'unused' }));
  const right = only((at) => at > second).with(second, { header: uses[second].header, role: 'item' });
  return { tables: [only((at) => at < second), right].map((columns) => ({ file, sheet, columns })) };
}
