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

export const haveSameHeaders = ({ columns }: TableReading, headers: string[]): boolean =>
  columns.length === headers.length &&
  columns.every(({ header }, at) => plainWords(header) === plainWords(headers[at]));

/** The earlier roles on new tables with the same headers. Names that came from files come from the new ones. */
export function reusedReading(
  files: ParsedFile[],
  places: TablePlace[],
  earlier: Reading,
): Reading | undefined {
  if (earlier.counts || earlier.tool) return undefined;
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

  const fresh = tableNames(found.map(([, table]) => table));
  const fromFiles = DIMENSIONS.filter(
    (dimension) =>
      found.length > 1 &&
      new Set(earlier.tables.map(({ names }) => names?.[dimension]).filter(Boolean)).size ===
        earlier.tables.length,
  );
  const renamed = (names: Names, at: number): Names => ({
    ...names,
    ...Object.fromEntries(fromFiles.map((dimension) => [dimension, fresh[at]])),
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
