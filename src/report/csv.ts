import Papa from 'papaparse';
import type { ReportTable } from './model';

/** CSV for Excel: a byte-order mark for the accents, and no text that it would run as a formula. */
export function csvOf(rows: (string | number)[][]): string {
  return `\uFEFF${Papa.unparse(rows, { escapeFormulae: /^[=+\-@\t\r]/ })}\r\n`;
}

export function tableCsv({ head, rows }: ReportTable): string {
  const valueOf = (cell: ReportTable['rows'][number][number] = ''): string | number =>
    typeof cell === 'string' ? cell : cell.value;
  return csvOf([head, ...rows.map((row) => head.map((_, column) => valueOf(row[column])))]);
}
