import { labelKey } from './labels';

export interface CountTable {
  counts: number[][];
  labels?: string[];
  raters?: [string, string];
  /** The labels that come only down, and only across, when there are some of each. */
  unmatched?: [string[], string[]];
}

const TOTAL = /^((row|column|grand) )?(tota|sum|all$|gesamt|somm|合计|合計|итого)/i;

/** A whole number, perhaps with thousands separators or a percentage after it. Empty or a dash is 0; other text is NaN. */
export function countIn(cell = ''): number {
  const text = cell.normalize('NFKC').replace(/\s*\([\d.,]+\s*%?\)$|^[-–—]$/, '');
  if (/^[1-9]\d{0,2}([,.'’\s]\d{3})+$/.test(text)) return Number(text.replace(/\D/g, ''));
  return /^\d*(\.0+)?$/.test(text) ? Number(text) : NaN;
}

const isText = (cell: string): boolean => Number.isNaN(countIn(cell));
const columnsOf = <T>(rows: T[][]): T[][] => (rows[0] ?? []).map((_, at) => rows.map((row) => row[at]));

function endsInTotals(rows: number[][]): boolean {
  return rows.length > 2 && columnsOf(rows).every((cells) => cells.pop() === cells.reduce((a, b) => a + b));
}

/** Parts "Ann yes", "Ann no" or "yes (Ann)", "no (Ann)" into the words that they share and the rest. */
function splitName(labels: string[]): [string, string[]] {
  const end = /\s*\((.+)\)$/.exec(labels[0]);
  if (end && labels.every((label) => label.endsWith(end[0])))
    return [end[1], labels.map((label) => label.slice(0, -end[0].length))];
  const starts = labels[0].match(/.+?[\s:=_]+/g) ?? [];
  let name = '';
  for (const start of starts) if (labels.every((label) => label.startsWith(name + start))) name += start;
  return [name.replace(/[\s:=_-]+$/, ''), labels.map((label) => label.slice(name.length))];
}

/** Moves a row of totals from under the labels to the end. */
function totalsLast(rows: string[][]): string[][] {
  return /^(total|sum)$/i.test(rows[1]?.[0] ?? '') ? [rows[0], ...rows.slice(2), rows[1]] : rows;
}

function unlabelled(rows: string[][]): CountTable | undefined {
  const counts = rows.map((row) => row.map(countIn));
  if (counts.length !== counts[0].length || counts.flat().some(Number.isNaN)) return undefined;
  const hasTotals = endsInTotals(counts) && endsInTotals(columnsOf(counts)) && counts.flat().some(Boolean);
  return { counts: hasTotals ? counts.slice(0, -1).map((row) => row.slice(0, -1)) : counts };
}

/** `rows` start with the column labels, and each starts with its own label. */
function labelled(all: string[][], loosely: boolean, raters?: string[]): CountTable | undefined {
  // pandas gives the first rater's name a line of its own.
  const kept = all.filter((row, at) => at !== 1 || row.slice(1).some(Boolean) || all[0].includes(row[0]));
  const rows = columnsOf(totalsLast(columnsOf(totalsLast(kept))));
  let across = rows[0].slice(1);
  let down = rows.slice(1).map((row) => row[0]);
  let cells = rows.slice(1).map((row) => row.slice(1).map(countIn));
  if (cells.flat().some(Number.isNaN)) return undefined;
  const isTotal = (labels: string[]): boolean => TOTAL.test(labels.at(-1) || 'total');
  const both = endsInTotals(cells) && endsInTotals(columnsOf(cells));
  if (endsInTotals(cells) && (both || isTotal(down))) [cells, down] = [cells.slice(0, -1), down.slice(0, -1)];
  if (endsInTotals(columnsOf(cells)) && (both || isTotal(across))) across = across.slice(0, -1);
  if (down.length < 2 || across.length < 2 || isTotal(down) || isTotal(across)) return undefined;

  const [first, second] = [splitName(down), splitName(across)];
  if (first[0] !== second[0]) [raters, down, across] = [[first[0], second[0]], first[1], second[1]];
  const [rowKeys, columnKeys] = [down.map(labelKey), across.map(labelKey)];
  const keys = [...new Set([...rowKeys, ...columnKeys])];
  const shared = down.length + across.length - keys.length;
  const repeats = new Set(rowKeys).size < down.length || new Set(columnKeys).size < across.length;
  if (repeats || keys.includes('') || (shared * 2 <= keys.length && !loosely)) return undefined;
  const only = (labels: string[], others: string[]): string[] =>
    labels.filter((label) => !others.includes(labelKey(label)));
  const columns = keys.map((key) => columnKeys.indexOf(key));
  return {
    counts: keys.map((key) => cells[rowKeys.indexOf(key)]).map((row) => columns.map((at) => row?.[at] ?? 0)),
    labels: keys.map((key, at) => down[rowKeys.indexOf(key)] ?? across[columns[at]]),
    ...(shared < Math.min(down.length, across.length) && {
      unmatched: [only(down, columnKeys), only(across, rowKeys)],
    }),
    ...(raters?.length === 2 && raters.every(Boolean) && { raters: [raters[0], raters[1]] }),
  };
}

/**
 * Reads a block of cells as two raters' table of counts, with or without labels, rater names and totals.
 * `loosely` accepts other labels across than down.
 */
export function readCountTable(block: string[][], loosely = false): CountTable | undefined {
  const filled = block
    .map((row) => row.map((cell) => cell.trim().replace(/^\*\*(.+)\*\*$/, '$1')))
    .filter((row) => !row.every((cell) => /^(:?-{3,}:?)?$/.test(cell)));
  const width = Math.max(0, ...filled.map((row) => row.length));
  // Word and R leave out the empty corner cell.
  const isLabel = (cell: string): boolean => isText(cell) || (width > 2 && filled[0].includes(cell));
  if (
    filled[0]?.length === width - 1 &&
    filled[0][0] &&
    filled.slice(1).every(([cell]) => isLabel(cell) || !cell)
  )
    filled[0].unshift('');
  const padded = filled.map((row) => Array.from({ length: width }, (_, at) => row[at] ?? ''));
  if (padded.length < 2) return undefined;
  const rows = columnsOf(columnsOf(padded).filter((column) => column.some(Boolean)));

  // The raters' names may stand in the corner, or in a row above and a column beside the labels.
  for (const [top, left] of [
    [0, 0],
    [1, 0],
    [1, 1],
    [0, 1],
  ]) {
    const inner = rows.slice(top).map((row) => row.slice(left));
    if (inner.length < 3 || inner[0].length < 3) continue;
    const above = top ? rows[0].slice(left + 1).filter((cell) => cell && !TOTAL.test(cell)) : [];
    const beside = left
      ? columnsOf(rows)[0]
          .slice(top + 1)
          .filter((cell) => cell && !TOTAL.test(cell))
      : [];
    const words = [...above, ...beside, inner[0][0]].filter(Boolean);
    if (above.length > 1 || beside.length > 1 || !words.every(isText)) continue;
    if (top) inner[0] = inner[0].map((cell, at) => cell || (at ? '' : rows[0][left]));
    const names = top ? [beside[0] ?? inner[0][0], above[0]] : inner[0][0].split(/\s*(?:[\\/]|\bvs\.?)\s*/);
    const table = labelled(inner, loosely, names);
    if (table) return table;
  }
  return rows[0].length < 2 ? undefined : unlabelled(rows);
}
