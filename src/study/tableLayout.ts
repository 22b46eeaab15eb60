import { labelKey } from './labels';

// Where a pasted table has its labels and its raters' names. A merged cell may come repeated, blank, or
// (in Word's plain text) left out, so that the cells after it stand too far left.

/** A percentage, a cell's letter or a footnote mark beside a count: "30 (71%)", "30 (a)", "a = 30", "30*". */
const ASIDE =
  /^[a-d]\s*=\s*(?=\d)|(?<=\d)\s*([([]([a-z](\s*\+\s*[a-z])*|[tf][pn]|[\d.,]+\s*%?)[)\]]|[*†‡]+)$|^[-–—]$/gi;
const UNIT = /^(n|no\.|count|%|n \(%\))?$/i;

/** A whole number, perhaps with thousands separators or an aside. Empty or a dash is 0; other text is NaN. */
export function countIn(cell = ''): number {
  const text = cell.normalize('NFKC').replace(ASIDE, '');
  if (/^[1-9]\d{0,2}([,.'’\s]\d{3})+$/.test(text)) return Number(text.replace(/\D/g, ''));
  return /^\d*(\.0+)?$/.test(text) ? Number(text) : NaN;
}

export const isText = (cell: string): boolean => Number.isNaN(countIn(cell));
export const distinctFilled = (cells: string[]): string[] => [...new Set(cells.filter(Boolean))];

const isPercentage = (cell: string): boolean => /^[\d.,]+\s*%$/.test(cell);
const arePercentages = (cells: string[]): boolean =>
  cells.some(Boolean) && cells.every((cell) => !cell || isPercentage(cell));
const withoutUnit = (label: string): string => label.replace(/,?\s+(n|no\.) ?\(%\)$/i, '');

export interface Layout {
  down: string[];
  across: string[];
  cells: string[][];
  /** The names of the raters in rows and in columns, as far as they are given. */
  names: string[];
  /** The corner holds a heading, as a list of items would have over its IDs. */
  hasHeading: boolean;
}

/** The rows under the header as [label, ...values], and the name in the `left` columns beside them. */
function bodyOf(rows: string[][], left: number): { body: string[][]; beside: string } | undefined {
  const side = rows[0].slice(0, left);
  const body: string[][] = [];
  for (const row of rows) {
    const isUnderSide = row.slice(0, left).every((cell, at) => !cell || cell === side[at]);
    if (isUnderSide) body.push(row.slice(left));
    else if (!row[left] || row[left] === row[0]) body.push([row[0], ...row.slice(left + 1)]);
    else if (!row.slice(-left).some(Boolean)) body.push(row.slice(0, -left));
    else if (!isText(row[left]) || body.length === 0) return undefined;
    // Excel centres a name by putting it in the middle row.
    else if (side.some(Boolean)) return undefined;
    else body.push(row.slice(left));
  }
  const beside = rows.flatMap((row) => row.slice(0, left)).find(Boolean) ?? '';
  return !beside || isText(beside) ? { body, beside } : undefined;
}

/** The table whose column labels are in row `top` from cell `from`, and whose row labels are in column `left`. */
export function layoutAt(rows: string[][], top: number, left: number, from: number): Layout | undefined {
  const header = rows[top];
  let below = rows.slice(top + 1);
  const units =
    below[0].includes('%') && below[0].slice(left + 1).every((cell) => UNIT.test(cell)) && below[0];
  // pandas gives the first rater's name a line of its own.
  const hasNameLine = !below[0].slice(1).some(Boolean) && !header.includes(below[0][0]);
  let corner = header.slice(0, from).findLast(Boolean) ?? '';
  if (corner && !isText(corner)) return undefined;
  let above = rows[top - 1]?.slice(1).find((cell) => cell && cell !== rows[top - 1][0]) ?? '';
  if (hasNameLine) [above, corner] = [corner, below[0][0]];
  if (units || hasNameLine) below = below.slice(1);
  below = below.filter((row) => !arePercentages(row.slice(left + 1).filter((cell) => !/^%\s/.test(cell))));
  const found = below.length > 1 ? bodyOf(below, left) : undefined;
  if (!found) return undefined;

  const down = found.body.map(([label]) => withoutUnit(label));
  const rowKeys = new Set(down.map(labelKey));
  const values = found.body.map((row) => row.slice(1));
  const labels = header.slice(from).map(withoutUnit);
  const holdsCounts = (at: number): boolean => {
    const column = values.map((row) => row[at]);
    if (units) return units[left + 1 + at] !== '%';
    if (rowKeys.has(labelKey(labels[at])) && labels[at]) return true;
    const isShare = arePercentages(column) || /^\D*(%|per ?cent)\D*$/i.test(labels[at]);
    return !isShare && !column.every((cell) => UNIT.test(cell) && !labels[at]);
  };
  const columns = Array.from(values[0].keys()).filter(holdsCounts);
  const losesLabel = rowKeys.has(labelKey(corner)) && !labels.includes(corner);
  if ((corner && losesLabel) || labels.slice(values[0].length).some(Boolean)) return undefined;
  const named = units ? distinctFilled(labels) : columns.map((at) => labels[at]);
  const rowName = found.beside || corner || (above && rows[top - 1]?.[0]) || '';
  return {
    down,
    across: columns.map((_, at) => named[at] ?? ''),
    cells: values.map((row) => columns.map((at) => row[at])),
    names: above ? [rowName, above] : corner.split(/\s*(?:[\\/]|\bvs\.?)\s*/),
    hasHeading: !!corner && !above,
  };
}
