import { InputError } from '../../study/limits';
import type { Role } from '../../study/reading';
import type { Notice } from '../../study/readingOutcome';
import { READING_NAMES, READING_PROBLEMS } from '../../text/messages/reading';
import { Column, rowsWhere } from '../parse/column';
import { cellKey, sampleRows } from '../tables/cells';
import { tableOfColumns, tableOfRows, type Table } from '../tables/table';
import { SAMPLE, SHOWN } from '../thresholds';
import { columnNamed, hasColumns, type Recogniser } from './export';

const LOG_HEADERS = ['created_at', 'user_id', 'article_id', 'key', 'value'];
/** Keys keep their quotes, since those alone tell a reviewer's own label "included" from a vote. */
const VOTE_KEY = /^included(__.+)?$/i;
/** A spreadsheet may save −1 as (1) or 1-. */
const VOTES = new Map(
  Object.entries({ '1': 'Include', '0': 'Maybe', '-1': 'Exclude', '(1)': 'Exclude', '1-': 'Exclude' }),
);
const DECISIONS = /RAYYAN-INCLUSION: *\{([^}]*)\}/;
const DECISION = /"([^"]*)" *=> *"([^"]*)"/g;

/** Only year-first dates are safe: once a spreadsheet has rewritten them, day and month may be swapped. */
const timeOf = (cell: string): number => (/^\d{4}\D/.test(cell) ? Date.parse(cell) : NaN);

/** articles.csv, from the same zip, knows an article as rayyan-123 where the log says 123. */
function titlesFor(articles: Column, tables: Table[]): Column | undefined {
  const titles = new Map<string, string>();
  for (const table of tables) {
    const [key, title] = [columnNamed(table, 'key'), columnNamed(table, 'title')];
    for (let row = 0; key && title && row < table.size; row++)
      titles.set(key.at(row).replace('rayyan-', ''), title.at(row));
  }
  return titles.size > 0 ? articles.map((id) => titles.get(id) ?? '') : undefined;
}

/** The votes in the order in which they were cast, so that a reviewer's first is the first of their repeats. */
function votesOf(log: Table, all: Table[]): Table {
  const [time, written, article, keys, values] = LOG_HEADERS.flatMap((name) => columnNamed(log, name) ?? []);
  const [user, value] = [written.map(cellKey), values.map(cellKey)];
  const key = keys.map((text) => text.normalize('NFKC').replace(/\.$/, ''));
  const cast = rowsWhere(log.size, (row) => VOTE_KEY.test(key.at(row)) && user.at(row) !== '0');
  const rows = cast.filter((row) => VOTES.has(value.at(row)));
  if (rows.length === 0) throw new InputError(READING_PROBLEMS.noVotes(log.fileName));
  const times = Float64Array.from({ length: log.size }, (_, row) => timeOf(time.at(row)));
  const untimed = rows.find((row) => Number.isNaN(times[row]));
  if (untimed !== undefined)
    throw new InputError(READING_PROBLEMS.unreadableTime(time.at(untimed), log.fileName));
  const stage = key.map((text) => /\d+$/.exec(text)?.[0] ?? (text.slice('included__'.length) || '1'));
  rows.sort((a, b) => Number(stage.at(a)) - Number(stage.at(b)) || times[a] - times[b] || a - b);
  const odd = cast.filter((row) => !VOTES.has(value.at(row)));
  const notices: Notice[] =
    odd.length > 0 ? [{ about: 'unknownVotes', count: odd.length, example: values.at(odd[0]) }] : [];
  const used = new Set(rows);
  const lines = Array.from(
    rowsWhere(log.size, (row) => !used.has(row)),
    (row, at) => (at < SHOWN.lines ? log.lineOf(row) : 0),
  );

  const email = columnNamed(log, 'user_email');
  const columns: [string, Column, Role][] = [
    ['Article', article.select(rows), 'item'],
    ['Reviewer', Column.computed(rows.length, (at) => email?.at(rows[at]) || user.at(rows[at])), 'rater'],
    ['Vote', value.select(rows).map((vote) => VOTES.get(vote) ?? ''), 'rating'],
    ['Time', time.select(rows), 'unused'],
  ];
  const titles = titlesFor(columns[0][1], all);
  if (titles) columns.push(['Title', titles, 'title']);
  if (rows.some((row) => stage.at(row) !== stage.at(rows[0])))
    columns.push(['Stage', stage.select(rows).map(READING_NAMES.stage), 'group']);
  return tableOfColumns(
    {
      ...log,
      notices,
      ragged: undefined,
      lineOf: (at) => log.lineOf(rows[at]),
      skipped: [{ why: 'notRating', lines }],
    },
    columns,
  );
}

export const rayyanLog: Recogniser = {
  tool: 'rayyanLog',
  details: { repeats: 'first', labelsDiffer: true },
  layOut(tables) {
    const logs = tables.filter((table) => hasColumns(table, ...LOG_HEADERS));
    return logs.length > 0 ? logs.map((log) => votesOf(log, tables)) : undefined;
  },
};

/** A pilot may have screened a few articles among thousands, so the notes are searched in full. */
function findDecisions(table: Table): Column | undefined {
  const notes = columnNamed(table, 'key') && columnNamed(table, 'notes');
  return table.columns.find((column) =>
    sampleRows(column.size, column === notes ? column.size : SAMPLE.edgeRows).some((row) =>
      column.at(row).includes('RAYYAN-INCLUSION'),
    ),
  );
}

function latestVotesOf(table: Table, notes: Column): Table {
  const [key, title] = [columnNamed(table, 'key'), columnNamed(table, 'title')];
  const rows = Array.from({ length: table.size }, (_, row) => {
    const votes = [...(DECISIONS.exec(notes.at(row))?.[1] ?? '').matchAll(DECISION)];
    return votes.map(([, reviewer, vote]) => [
      key?.at(row) ?? String(table.lineOf(row)),
      title?.at(row) ?? '',
      reviewer.trim(),
      vote,
    ]);
  });
  const unscreened = rows.flatMap((votes, row) => (votes.length === 0 ? row : []));
  return {
    ...tableOfRows(
      table,
      [
        ['Article', 'item'],
        ['Title', 'title'],
        ['Reviewer', 'rater'],
        ['Vote', 'rating'],
      ],
      rows.flat(),
    ),
    skipped: [
      { why: 'notRating', lines: unscreened.map((row, at) => (at < SHOWN.lines ? table.lineOf(row) : 0)) },
    ],
    notices: [{ about: 'latestVotesOnly' }],
  };
}

export const rayyanArticles: Recogniser = {
  tool: 'rayyanArticles',
  isSecondBest: true,
  details: { labelsDiffer: true },
  layOut(tables) {
    const exports = tables.flatMap((table) => {
      const notes = findDecisions(table);
      return notes ? latestVotesOf(table, notes) : [];
    });
    return exports.length > 0 && exports.every(({ size }) => size > 0) ? exports : undefined;
  },
};
