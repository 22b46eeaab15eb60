import { range } from 'd3-array';
import { countIn } from '../../study/tableLayout';
import { InputError, LIMITS } from '../../study/limits';
import type { ColumnUse, Names, Reading, Role } from '../../study/reading';
import { columnName } from '../../study/readingEdits';
import type { RowsLeftOut } from '../../study/readingOutcome';
import { READING_PROBLEMS } from '../../text/messages/reading';
import { Column } from '../parse/column';
import { everyRow } from '../tables/partition';
import { cellKey, votesIn } from '../tables/cells';
import { filledDown } from '../tables/keys';
import { keepRows, type Table } from '../tables/table';
import { SHOWN } from '../thresholds';

/** The rows of one table that are read, with a single rating in each cell of its rating columns. */
export interface Source {
  table: Table;
  uses: ColumnUse[];
  names: Names;
  /** Each row's position in the whole table, by which rows are paired when nothing names the items. */
  position: Uint32Array;
  leftOut: Omit<RowsLeftOut, 'table'>[];
}

export const withRoleOf = ({ uses }: Pick<Source, 'uses'>, role: Role): number[] =>
  range(uses.length).filter((at) => uses[at].role === role);

export function countAt(table: Table, column: number, row: number): number {
  const cell = table.columns[column].at(row);
  const count = countIn(cell);
  if (Number.isNaN(count)) throw new InputError(READING_PROBLEMS.notCount(cell, table.lineOf(row)));
  return count;
}

/** A row with too many cells may have its ratings in the wrong columns. A short one only lacks some. */
export function raggedAnswer({ ragged, columns }: Table, reading: Reading): 'keep' | 'drop' {
  return reading.ragged ?? (ragged && ragged.cells > columns.length ? 'drop' : 'keep');
}

function rowTest(column: Column, passes: (key: string) => boolean): (row: number) => boolean {
  const { codes, values } = column.dictionary();
  const passed = values.map((value) => passes(cellKey(value)));
  return (row) => passed[codes[row]];
}

/** Gives each vote in a list, or each rater in a tally, a row of its own. */
function withRowForEachVote(source: Source): Source {
  const { table, uses } = source;
  const [lists, tallies] = [withRoleOf(source, 'ratingList'), withRoleOf(source, 'tally')];
  if (lists.length + tallies.length === 0) return source;
  const categories = tallies.map((at) => columnName(uses[at], at));
  const voted = [...lists, ...tallies.slice(0, 1)];
  const rows: number[] = [];
  const votes = voted.map((): string[] => []);
  for (let row = 0; row < table.size; row++) {
    const counts = tallies.map((at) => countAt(table, at, row));
    const raters = counts.reduce((all, count) => all + count, 0);
    if (raters > LIMITS.raters) throw new InputError(READING_PROBLEMS.tooManyRaters(raters));
    const own = lists.map((at) => votesIn(table.columns[at].at(row)));
    own.push(counts.flatMap((count, at) => Array<string>(count).fill(categories[at])));
    for (let vote = 0; vote < Math.max(1, ...own.map((list) => list.length)); vote++) {
      rows.push(row);
      votes.forEach((column, at) => column.push(own[at][vote] ?? ''));
    }
  }
  const from = Uint32Array.from(rows);
  return {
    ...source,
    position: from.map((row) => source.position[row]),
    uses: uses.map((use, at) => {
      if (voted.includes(at)) return { ...use, role: 'rating' };
      return use.role === 'tally' ? { ...use, role: 'unused' } : use;
    }),
    table: {
      ...table,
      size: from.length,
      lineOf: (row) => table.lineOf(from[row]),
      columns: table.columns.map((column, at) =>
        voted.includes(at) ? Column.of(votes[voted.indexOf(at)]) : column.select(from),
      ),
      categories: tallies.length > 0 ? categories : undefined,
    },
  };
}

export function sourceOf(whole: Table, reading: Reading, index: number): Source {
  const { columns: uses, names = {} } = reading.tables[index];
  if (uses.length !== whole.columns.length) throw new InputError(READING_PROBLEMS.changedColumns);
  const columns = whole.columns.map((column, at) => (uses[at].fillDown ? filledDown(column) : column));
  const leftOut = whole.skipped.map(({ why, lines }) => ({ why, count: lines.length, lines }));
  let position = everyRow(whole.size);
  const keepOnly = (why: RowsLeftOut['why'], keeps: (row: number) => boolean): void => {
    const dropped = position.filter((row) => !keeps(row));
    const lines = Array.from(dropped.subarray(0, SHOWN.lines), whole.lineOf);
    leftOut.push({ why, count: dropped.length, lines });
    if (dropped.length > 0) position = position.filter(keeps);
  };

  const ragged = new Set(whole.ragged?.rows);
  if (ragged.size > 0 && raggedAnswer(whole, reading) === 'drop')
    keepOnly('ragged', (row) => !ragged.has(row));
  uses.forEach(({ keep, role, names: own }, at) => {
    const kept = new Set(keep?.map(cellKey));
    if (keep)
      keepOnly(
        'filtered',
        rowTest(columns[at], (key) => kept.has(key)),
      );
    if (role === 'rater' && !own?.rater) keepOnly('noRater', rowTest(columns[at], Boolean));
  });
  return withRowForEachVote({
    table: keepRows({ ...whole, columns }, position),
    uses,
    names,
    position,
    leftOut: leftOut
      .filter(({ count }) => count > 0)
      .map((rows) => ({ ...rows, lines: rows.lines.slice(0, SHOWN.lines) })),
  });
}
