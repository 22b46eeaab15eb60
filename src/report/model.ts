/** A number keeps its full value for CSV beside the text that people read. */
export type Cell = string | { value: number; text: string };

export interface ReportTable {
  caption: string;
  head: string[];
  /** The first cell of a row names it. */
  rows: Cell[][];
}

/** The one model behind the page's tables, the copied report and every export. */
export interface ReportSection {
  heading: string;
  paragraphs: string[];
  tables: ReportTable[];
}

export const cellText = (cell: Cell): string => (typeof cell === 'string' ? cell : cell.text);

export interface Report {
  sections: ReportSection[];
  /** The same estimates as one tidy table, for a spreadsheet or a script. */
  estimates: ReportTable;
}
