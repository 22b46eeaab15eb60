import Papa from 'papaparse';

/** CSV for Excel: a byte-order mark for the accents, and no text that it would run as a formula. */
export function csvOf(rows: (string | number)[][]): string {
  return `\uFEFF${Papa.unparse(rows, { escapeFormulae: /^[=+\-@\t\r]/ })}\r\n`;
}
