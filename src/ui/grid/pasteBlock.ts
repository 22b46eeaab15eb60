import type { PairData } from '../../analysis/pairData';
import { enterCounts } from '../../state/gridEdits';
import { importText } from '../../state/importing';
import { readCountTable } from '../../study/countTable';
import { InputError } from '../../study/limits';
import { isText } from '../../study/tableLayout';
import { pastedText } from '../kit/clipboard';

/** The cells of a spreadsheet block, where an empty line in a single column is an empty cell. */
function cellsOf(text: string, mostRows: number): string[][] {
  const lines = text.replace(/[\r\n]+$/, '').split(/\r\n?|\n/, mostRows);
  return text.includes('\t')
    ? lines.filter(Boolean).map((line) => line.split('\t').map((cell) => cell.trim()))
    : lines.map((line) => [line.trim()]);
}

/** The texts that go straight into the grid, and the cell where they start. Undefined if they need reading. */
function placed(text: string, k: number, cell?: number[]): { block: string[][]; at: number[] } | undefined {
  const rows = cellsOf(text, 2 * k + 10);
  try {
    const table = readCountTable(rows);
    if (table?.counts.length === k && !table.labels)
      return { block: table.counts.map((counts) => counts.map(String)), at: [0, 0] };
    if (table && (table.labels || table.counts.length < rows.length)) return undefined;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // The grid can mark a cell that is no count, but not a total that is wrong.
    if (!rows.flat().some(isText)) return undefined;
  }
  if (!cell) return undefined;
  const fits = cell[0] + rows.length <= k && rows.every((cells) => cell[1] + cells.length <= k);
  const hasNumbers = rows.every((cells) => cells.some((one) => /^[\d\s.,-]*$/.test(one)));
  const hasLabels = rows.every(([first], row) => /\p{L}/u.test(first) || (row === 0 && !first));
  const hasOtherSeparator = !text.includes('\t') && /\d[,; ]+\d/.test(text);
  return fits && hasNumbers && !hasLabels && !hasOtherSeparator ? { block: rows, at: cell } : undefined;
}

/** A bare block that fits fills the grid from the chosen cell. Anything else is read as an import. */
export function pasteBlock(
  clipboard: Pick<DataTransfer, 'getData'>,
  { pair, table, isDerived }: PairData,
  cell?: number[],
): void {
  const text = pastedText(clipboard);
  const found = isDerived ? undefined : placed(text, table.length, cell);
  if (!found) return importText(text);
  const [top, left] = found.at;
  enterCounts(
    pair,
    found.block.flatMap((cells, i) => cells.map((one, j) => ({ row: top + i, column: left + j, text: one }))),
  );
}
