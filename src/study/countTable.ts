import { greatest, range, transpose } from 'd3-array';
import { notACount, totalsDoNotAdd } from '../text/messages/tables';
import { labelKey, numberIn } from './labels';
import { InputError } from './limits';
import { countIn, distinctFilled, isText, layoutAt, type Layout } from './tableLayout';
import { withoutTotals, type Block } from './tableTotals';
import { matchWordScale } from './wordScales';

/** What Excel writes in a pivot table where the raters' names would stand. */
const PIVOT_CAPTION = /^(Row|Column) Labels$/i;

export interface CountTable {
  counts: number[][];
  labels?: string[];
  raters?: [string, string];
  /** The labels that come only down, and only across, when there are some of each. */
  unmatched?: [string[], string[]];
}

/** The column labels stand under at most this many rows of titles and names. */
const HEADER_ROWS = 6;
/** Starts a line of working under a table. */
const RESULT = /kappa|κ|agreement|^p[oe]\b/i;
/** Numbers up to this may be ratings, so they are not held to add up. */
const LARGEST_RATING = 10;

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

/** The cells as a rectangle, without Markdown, empty lines or the notes under the table. */
function tidied(block: string[][]): string[][] {
  const rows = block
    .map((row) => row.map((cell) => cell.trim().replace(/^\*\*(.+)\*\*$/, '$1')))
    .filter((row) => !row.every((cell) => /^(:?-{3,}:?)?$/.test(cell)));
  const isNote = (row: string[], at: number): boolean => {
    const filled = distinctFilled(row);
    const isLabel = rows.slice(0, Math.min(at, HEADER_ROWS)).some((other) => other.includes(filled[0]));
    return !isLabel && isText(filled[0]) && filled.length <= (RESULT.test(filled[0]) ? 2 : 1);
  };
  const kept = rows.slice(0, rows.findLastIndex((row, at) => !isNote(row, at)) + 1);
  const width = Math.max(0, ...kept.map((row) => row.length));
  const columns = range(width).map((at) => kept.map((row) => row[at] ?? ''));
  return transpose(columns.filter((column) => column.some(Boolean)));
}

function strayCell(cells: string[][], { down, across }: Omit<Block, 'cells'>): string | undefined {
  const row = cells.findIndex((one) => one.some(isText));
  const column = cells[row]?.findIndex(isText);
  return row < 0 ? undefined : notACount(cells[row][column], down[row], across[column]);
}

interface Candidate {
  table: CountTable;
  /** The labels that come both down and across, less the others. Below 0, the fewer counts the higher. */
  score: number;
  fault?: string;
}

function labelled(layout: Layout, loosely: boolean): Candidate | undefined {
  const all = layout.cells.flat();
  if (layout.across.length < 2 || all.filter(isText).length * 4 > all.length) return undefined;
  const block = withoutTotals({ ...layout, cells: layout.cells.map((row) => row.map(countIn)) });
  let [down, across, raters] = [block.down.map(String), block.across.map(String), layout.names];
  const [first, second] = [splitName(down), splitName(across)];
  if (first[0] !== second[0]) [raters, down, across] = [[first[0], second[0]], first[1], second[1]];

  const [rowKeys, columnKeys] = [down.map(labelKey), across.map(labelKey)];
  const keys = [...new Set([...rowKeys, ...columnKeys])];
  const shared = down.length + across.length - keys.length;
  const repeats = new Set(rowKeys).size < down.length || new Set(columnKeys).size < across.length;
  const areNamed = raters.length === 2 && raters.every((name) => name && !PIVOT_CAPTION.test(name));
  // Items numbered 1, 2, 3 and raters numbered 1, 2 share labels by accident.
  const mayBeItems = layout.hasHeading && !areNamed && down.every((label) => numberIn(label) !== undefined);
  const isTable = shared * 2 > keys.length && !(mayBeItems && shared < keys.length);
  const fault = strayCell(layout.cells, layout) ?? (block.wrong[0] && totalsDoNotAdd(block.wrong));
  if (repeats || keys.includes('') || !(isTable || (loosely && !fault))) return undefined;

  const only = (labels: string[], others: string[]): string[] =>
    labels.filter((label) => !others.includes(labelKey(label)));
  const columns = keys.map((key) => columnKeys.indexOf(key));
  const rows = keys.map((key) => block.cells[rowKeys.indexOf(key)]);
  const table: CountTable = {
    counts: rows.map((row) => columns.map((at) => row?.[at] ?? 0)),
    labels: keys.map((key, at) => down[rowKeys.indexOf(key)] ?? across[columns[at]]),
  };
  if (shared < Math.min(down.length, across.length))
    table.unmatched = [only(down, columnKeys), only(across, rowKeys)];
  if (areNamed) table.raters = [raters[0], raters[1]];
  return { table, fault, score: isTable ? 2 * shared - keys.length : -down.length * across.length };
}

function unlabelled(rows: string[][]): CountTable | undefined {
  const [down, across] = [range(rows.length), range(rows[0]?.length ?? 0)];
  if (Math.min(down.length, across.length) < 2 || Math.abs(down.length - across.length) > 1) return undefined;
  const isSquare = down.length === across.length;
  const stray = strayCell(rows, { down, across });
  const areNumbers = rows.flat().every((cell) => numberIn(cell) !== undefined);
  // Read as the ratings of two or three items, these would give a believable number.
  if (stray && isSquare && areNumbers && rows.length < 4) throw new InputError(stray);
  if (stray) return undefined;

  const cells = rows.map((row) => row.map(countIn));
  const { cells: counts, wrong } = withoutTotals({ cells, down, across });
  const mayBeRatings = cells.flat().every((count) => count <= LARGEST_RATING);
  if (wrong.length > 0 && !mayBeRatings) throw new InputError(totalsDoNotAdd(wrong));
  if (isSquare) return { counts: wrong.length > 0 ? cells : counts };
  return counts.length === counts[0].length && !mayBeRatings ? { counts } : undefined;
}

/** A square of counts with the levels of a known scale along one side only. */
function halfLabelled(rows: string[][]): CountTable | undefined {
  for (const turn of [(cells: string[][]): string[][] => cells, transpose<string>]) {
    const [labels, ...lines] = turn(rows);
    const isScale = labels.every(({ length }) => length > 1) && matchWordScale(labels.map(labelKey));
    if (!isScale || lines.length !== labels.length || lines.flat().some(isText)) continue;
    const counts = turn(lines).map((row) => row.map(countIn));
    // Rows with one sum count the raters of each item.
    if (new Set(counts.map((row) => row.reduce((a, b) => a + b))).size > 1) return { counts, labels };
  }
  return undefined;
}

/**
 * Reads a block of cells as two raters' table of counts, with or without titles, labels, names, percentages and
 * totals. `loosely` accepts other labels across than down. It throws if the block is such a table but for one
 * fault, since taken for ratings it would give a believable number.
 */
export function readCountTable(block: string[][], loosely = false): CountTable | undefined {
  const rows = tidied(block);
  if (rows.length < 2) return undefined;
  const candidates: Candidate[] = [];
  for (let top = 0; top < Math.min(HEADER_ROWS, rows.length - 2); top++) {
    for (const left of range(Math.min(2, rows[0].length - 2))) {
      for (let from = left + 1; from >= 0; from--) {
        const layout = layoutAt(rows, top, left, from);
        const candidate = layout && labelled(layout, loosely);
        if (candidate) candidates.push(candidate);
      }
    }
    // Only titles and names may stand above the labels.
    const texts = distinctFilled(rows[top]);
    if (texts.length > 3 || !texts.every(isText)) break;
  }
  const best = greatest(candidates, ({ score, fault }) => score - (fault ? 0.5 : 0));
  if (best?.fault) throw new InputError(best.fault);
  if (best) return best.table;

  const isTitle = (row: string[]): boolean =>
    distinctFilled(row).length === 1 && /\p{L}/u.test(row.join('')) && row.some(isText);
  const untitled = tidied(rows.slice(rows.findIndex((row) => !isTitle(row))));
  return untitled.length < 2 ? undefined : (unlabelled(untitled) ?? halfLabelled(untitled));
}
