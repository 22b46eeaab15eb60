import {
  DIMENSIONS,
  type Details,
  type Names,
  type Reading,
  type TablePlace,
  type TableReading,
} from '../../study/reading';
import type { ParsedFile } from '../parse/parseFile';
import { tableAt, type Table } from '../tables/table';
import { plainWords } from '../tables/words';
import { rankedProposals } from './rank';
import { tableNames } from './stack';

export function detailsOf({
  tables: _tables,
  tool: _tool,
  counts: _counts,
  stages: _stages,
  ...details
}: Reading): Details {
  return details;
}

const haveSameHeaders = ({ columns }: TableReading, headers: string[]): boolean =>
  columns.length === headers.length &&
  columns.every(({ header }, at) => plainWords(header) === plainWords(headers[at]));

/** The earlier roles on new tables with the same headers. Names that came from files come from the new ones. */
export function reusedReading(
  files: ParsedFile[],
  places: TablePlace[],
  earlier: Reading,
  fresh: Reading,
): Reading | undefined {
  // A tool lays its export out itself, so only the answers are carried over.
  if (earlier.tool && earlier.tool === fresh.tool) return { ...fresh, ...detailsOf(earlier) };
  if (earlier.counts || earlier.tool || fresh.counts) return undefined;
  const found: [TableReading, Table][] = [];
  const isTaken = ({ file, sheet }: TablePlace): boolean =>
    found.some(([, { place }]) => place.file === file && place.sheet === sheet);
  const isUnread = (file: number): boolean => found.every(([, { place }]) => place.file !== file);
  const matching = (old: TableReading): Table[] =>
    places
      .filter((place) => !isTaken(place))
      .map(({ file, sheet }) =>
        tableAt(files, { file, sheet, headerRow: old.headerRow, headerRows: old.headerRows }),
      )
      .filter(({ headers }) => haveSameHeaders(old, headers))
      .sort((a, b) => Number(b.place.sheet === old.sheet) - Number(a.place.sheet === old.sheet));
  for (const old of earlier.tables) {
    const [table] = matching(old);
    if (!table) return undefined;
    found.push([old, table]);
  }
  const last = earlier.tables[earlier.tables.length - 1];
  for (const table of last.names ? matching(last) : [])
    if (isUnread(table.place.file)) found.push([last, table]);
  if (places.some(({ file }) => isUnread(file))) return undefined;

  const newNames = tableNames(found.map(([, table]) => table));
  const fromFiles = DIMENSIONS.filter(
    (dimension) =>
      found.length > 1 &&
      new Set(earlier.tables.map(({ names }) => names?.[dimension]).filter(Boolean)).size ===
        earlier.tables.length,
  );
  const renamed = (names: Names, at: number): Names => ({
    ...names,
    ...Object.fromEntries(fromFiles.map((dimension) => [dimension, newNames[at]])),
  });
  const tables = found.map(([old, { place, headers }], at) => ({
    ...old,
    file: place.file,
    sheet: place.sheet,
    lastRow: undefined,
    names: old.names && renamed(old.names, at),
    columns: old.columns.map((use, column) => ({ ...use, header: headers[column] })),
  }));
  return { ...earlier, tables };
}

/** The earlier reading stays as it is, and the files that it does not read become one more stage. */
export function withStageAdded(
  files: ParsedFile[],
  all: TablePlace[],
  earlier: Reading,
): Reading | undefined {
  const firstNew = 1 + Math.max(...earlier.tables.map(({ file }) => file));
  const places = all.filter(({ file }) => file >= firstNew);
  if (places.length === 0 || earlier.counts) return undefined;
  const one = {
    ...earlier,
    tables: earlier.tables.filter(({ names }) => names?.group === earlier.tables[0].names?.group),
  };
  const fresh = rankedProposals(files, places, {}).find(
    ({ reading }) => reading.tool === earlier.tool && !reading.counts,
  )?.reading;
  const added = fresh && (reusedReading(files, places, one, fresh) ?? fresh);
  if (!added) return undefined;
  const [before, after] = tableNames([earlier, added].map(({ tables }) => tableAt(files, tables[0])));
  const hasStages = earlier.tables.some(({ columns }) => columns.some(({ role }) => role === 'group'));
  const tables = [
    ...earlier.tables.map((table) =>
      hasStages ? table : { ...table, names: { group: before, ...table.names } },
    ),
    ...added.tables.map((table) => ({ ...table, names: { ...table.names, item: undefined, group: after } })),
  ];
  return { ...earlier, tables, stages: true };
}
