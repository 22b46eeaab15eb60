/** A number keeps its full value beside the text that people read. It has a name where its column's heading is not true of it. */
export type Cell = string | { value: number; text: string; name?: string };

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

export function cellText(cell: Cell): string {
  if (typeof cell === 'string') return cell;
  return cell.name ? `${cell.name}: ${cell.text}` : cell.text;
}
