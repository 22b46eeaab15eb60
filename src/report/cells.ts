import type { Quantity } from '../analysis/estimate';
import { fixed, percent, range, whole } from '../text/format';
import { methodsNote, METHOD_NAMES } from '../text/intervals';
import type { Cell, ReportSection, ReportTable } from './model';

export const NONE = '–';

export const numberCell = (value: number | null | undefined, decimals = 3, show = fixed): Cell =>
  value === null || value === undefined ? NONE : { value, text: show(value, decimals) };

export const countCell = (value: number | undefined): Cell => numberCell(value, 0, whole);
export const percentCell = (share: number | null | undefined): Cell => numberCell(share, 1, percent);

/** "0.68 (0.52 to 0.81)" */
export function quantityCell(quantity: Quantity | undefined, decimals = 3, show = fixed): Cell {
  if (!quantity) return NONE;
  const { value, interval } = quantity;
  if (value === null) return 'undefined';
  return { value, text: show(value, decimals) + (interval ? ` (${range(interval, decimals, show)})` : '') };
}

/** "Kappa (95% CI)", if any of the column's figures has an interval. */
export function withLevel(heading: string, quantities: readonly (Quantity | undefined)[]): string {
  const level = quantities.find((quantity) => quantity?.interval)?.interval?.level;
  if (!level) return heading;
  return heading.includes(' (') && heading.endsWith(')')
    ? `${heading.slice(0, -1)}; ${level}% CI)`
    : `${heading} (${level}% CI)`;
}

export type Column<Row> = [heading: string, cellOf: (row: Row) => Cell];

/** A column that would hold nothing is left out. */
export function tableOf<Row>(
  caption: string,
  rows: readonly Row[],
  columns: (Column<Row> | false | undefined)[],
  note?: string,
): ReportTable {
  const filled = columns
    .filter((column) => !!column)
    .map(([heading, cellOf]) => ({ heading, cells: rows.map((row) => cellOf(row)) }))
    .filter(({ cells }) => cells.some((cell) => cell !== NONE));
  return {
    caption,
    head: filled.map(({ heading }) => heading),
    rows: rows.map((_, row) => filled.map(({ cells }) => cells[row])),
    note: note || undefined,
  };
}

/** A figure with its name and, where the rows differ in that, the items behind it. */
export interface NamedQuantity extends Quantity {
  name: string;
  items?: number;
}

/** The interval's method gets a column only where the rows differ in it. */
export function quantityTable(
  caption: string,
  firstHeading: string,
  rows: readonly NamedQuantity[],
  decimals = 3,
): ReportTable {
  const methods = new Set(rows.flatMap(({ interval }) => interval?.method ?? []));
  return tableOf(
    caption,
    rows,
    [
      [firstHeading, ({ name }) => name],
      ['Items', ({ items }) => countCell(items)],
      [withLevel('Value', rows), (row) => quantityCell(row, decimals)],
      ['SE', ({ se }) => numberCell(se, Math.max(3, decimals))],
      methods.size > 1 && ['Interval', ({ interval }) => (interval ? METHOD_NAMES[interval.method] : NONE)],
    ],
    methods.size === 1 ? methodsNote(rows) : undefined,
  );
}

/** Empty paragraphs and tables are dropped. */
export const section = (
  id: string,
  heading: string,
  paragraphs: (string | undefined)[],
  ...tables: ReportTable[]
): ReportSection => ({
  id,
  heading,
  paragraphs: paragraphs.flatMap((text) => text || []),
  tables: tables.filter(({ rows }) => rows.length > 0),
});
