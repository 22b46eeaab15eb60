/** A number keeps its full value beside the text that people read. */
export type Cell = string | { value: number; text: string };

export interface ReportTable {
  caption: string;
  head: string[];
  /** The first cell of a row names it. */
  rows: Cell[][];
  /** Printed under the table. */
  note?: string;
}

/** The one model behind the page's tables, the copied report and every export. */
export interface ReportSection {
  /** The page places its controls by this, and the report its ticks. */
  id?: string;
  heading: string;
  paragraphs: string[];
  tables: ReportTable[];
}

export const cellText = (cell: Cell): string => (typeof cell === 'string' ? cell : cell.text);
