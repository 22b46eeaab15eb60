import type { Details, Role, Tool } from '../../study/reading';
import type { Column } from '../parse/column';
import type { ParsedFile } from '../parse/parseFile';
import { tableOfColumns, type Table } from '../tables/table';
import { plainWords } from '../tables/words';

/** Recognises one program's export and lays it out plainly, with the roles that it knows. The rest is proposed as usual. */
export interface Recogniser {
  tool: Tool;
  layOut: (tables: Table[], files: ParsedFile[]) => Table[] | undefined;
  /** Answers that the program's way of working settles. */
  details?: Details;
  /** The export holds less than the raters' first votes, so any raters' columns added to it come first. */
  isSecondBest?: boolean;
}

export function columnNamed({ headers, columns }: Table, ...names: string[]): Column | undefined {
  const plain = names.map(plainWords);
  return columns[headers.findIndex((header) => plain.includes(plainWords(header)))];
}

export const hasColumns = (table: Table, ...names: string[]): boolean =>
  names.every((name) => columnNamed(table, name));

/** The same table with the roles that its headers have in this program, and perhaps its cells rewritten. */
export function withRoles(
  table: Table,
  roleOf: (header: string, at: number) => Role | undefined,
  rewrite = (cells: Column, _header: string): Column => cells,
): Table {
  return tableOfColumns(
    table,
    table.headers.map((header, at) => [header, rewrite(table.columns[at], header), roleOf(header, at)]),
  );
}
