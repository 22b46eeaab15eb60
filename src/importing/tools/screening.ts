import type { Role } from '../../study/reading';
import { READING_NAMES } from '../../text/messages/reading';
import { rowsWhere, type Column } from '../parse/column';
import { cellKey, sampleRows } from '../tables/cells';
import { keepRows, tableOfColumns, tableOfRows, type Table } from '../tables/table';
import { plainWords } from '../tables/words';
import { SAMPLE } from '../thresholds';
import { columnNamed, withRoles, type Recogniser } from './export';

const CELLS = ['Yes', 'No'].flatMap((first) => ['Yes', 'No'].map((second) => [first, second]));

/** One row of four counts for each pair of reviewers. */
export const covidence: Recogniser = {
  tool: 'covidence',
  layOut([table, ...others]) {
    const reviewers = ['A', 'B'].flatMap((letter) => columnNamed(table, `Reviewer ${letter}`) ?? []);
    const counts = CELLS.map(([first, second]) => `A ${first}, B ${second}`).flatMap(
      (header) =>
        columnNamed(table, header, header.replaceAll('Yes', 'Include').replaceAll('No', 'Exclude')) ?? [],
    );
    if (others.length > 0 || reviewers.length < 2 || counts.length < CELLS.length) return undefined;
    // A row of totals names no pair.
    const pairs = rowsWhere(table.size, (row) => reviewers.every((names) => names.at(row)));
    const rows = Array.from(pairs).flatMap((pair) =>
      CELLS.flatMap((votes, cell) =>
        votes.map((vote, side) => [
          `${pair + 1}-${cell + 1}`,
          reviewers[side].at(pair),
          vote,
          counts[cell].at(pair),
        ]),
      ),
    );
    const laidOut = tableOfRows(
      table,
      [
        ['Cell', 'item'],
        ['Reviewer', 'rater'],
        ['Vote', 'rating'],
        ['Count', 'count'],
      ],
      rows,
    );
    return [{ ...laidOut, categories: ['Yes', 'No'], notices: [{ about: 'maybeAsYes' }] }];
  },
};

/** −1 marked unseen records in older versions. */
const DECISIONS = new Map(Object.entries({ '1': 'Relevant', '0': 'Irrelevant', '-1': '' }));
/** Version 1 keeps the name of the input's own label column. */
const LABEL_HEADERS = ['asreview label', 'included', 'label included', 'final included'];

function labelHeader({ headers }: Table): string | undefined {
  const own = headers.filter((header) => /^asreview/i.test(header));
  // Two exports may have been put side by side in one table.
  if (own.length === 0 || own.filter((header) => /label/i.test(header)).length > 1) return undefined;
  return LABEL_HEADERS.flatMap((name) => headers.filter((header) => plainWords(header) === name)).at(0);
}

/** One export for each reviewer, in which a blank is a record that they did not see. */
export const asreview: Recogniser = {
  tool: 'asreview',
  details: { labels: new Map([['', 'missing']]) },
  layOut(tables) {
    if (!tables.every(labelHeader)) return undefined;
    return tables.map((table) => {
      const label = labelHeader(table) ?? '';
      const laidOut = withRoles(
        table,
        (header) =>
          header === label ? 'rating' : /^asreview|^exported_notes/i.test(header) ? 'unused' : undefined,
        (cells, header) =>
          header === label ? cells.map((cell) => DECISIONS.get(cellKey(cell)) ?? cell) : cells,
      );
      const { codes, values } = laidOut.columns[table.headers.indexOf(label)].dictionary();
      const isWhole = codes.includes(values.indexOf('Irrelevant'));
      return {
        ...laidOut,
        names: laidOut.headers.map(() => ({})),
        notices: isWhole ? [] : [{ about: 'onlyRelevant' }],
      };
    });
  },
};

const ENTRY = /--([12])$/;
/** With the record, these name one form filled in once. */
const INSTANCE = /^(redcap )?(event name|repeat instrument|repeat instance)$/;

/** REDCap's double entry ends IDs with --1 and --2. Rows without either are the merged records. */
export const redcap: Recogniser = {
  tool: 'redcap',
  layOut([table, ...others]) {
    const endings = (column: Column): (string | undefined)[] =>
      sampleRows(table.size, SAMPLE.edgeRows).map((row) => ENTRY.exec(column.at(row))?.[1]);
    const id = table.columns.findIndex(
      (column) => endings(column).includes('1') && endings(column).includes('2'),
    );
    if (others.length > 0 || id < 0) return undefined;
    const isEntry = (row: number): boolean => ENTRY.test(table.columns[id].at(row));
    const entries = keepRows(table, rowsWhere(table.size, isEntry));
    const merged = Array.from(
      rowsWhere(table.size, (row) => !isEntry(row)),
      table.lineOf,
    );
    const ids = entries.columns[id];
    const columns = entries.headers.map((header, at): [string, Column, Role?] => {
      if (at === id) return [header, ids.map((cell) => cell.replace(ENTRY, '')), 'item'];
      const isOwn = /^redcap_|(^|_)complete\??$/i.test(header);
      return [
        header,
        entries.columns[at],
        INSTANCE.test(plainWords(header)) ? 'item' : isOwn ? 'unused' : undefined,
      ];
    });
    columns.push(['Entry', ids.map((cell) => READING_NAMES.entry(cell.slice(-1))), 'rater']);
    return [
      tableOfColumns(
        { ...entries, skipped: [...table.skipped, { why: 'notRating', lines: merged }] },
        columns,
      ),
    ];
  },
};
