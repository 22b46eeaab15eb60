import type { ClipboardEvent } from 'react';
import { enterCounts } from '../../state/gridEdits';
import { importText } from '../../state/importing';
import { readCountTable } from '../../study/countTable';
import type { Pair } from '../../study/settings';
import { cellOf } from './moveFocus';

/** The cells of a spreadsheet block, where an empty line in a single column is an empty cell. */
function cellsOf(text: string, mostRows: number): string[][] {
  const lines = text.replace(/[\r\n]+$/, '').split(/\r\n?|\n/, mostRows);
  return text.includes('\t')
    ? lines.filter(Boolean).map((line) => line.split('\t'))
    : lines.map((line) => [line]);
}

/** A bare block that fits fills the grid from the chosen cell. Anything else is read as an import. */
export function pasteBlock(event: ClipboardEvent, pair: Pair, k: number): void {
  const text = event.clipboardData.getData('text/plain');
  const rows = cellsOf(text, 2 * k + 4);
  if (rows.flat().length < 2) return;
  event.preventDefault();

  const cell = cellOf(event.target);
  const table = readCountTable(rows);
  const isWhole = table?.counts.length === k && !table.labels;
  const block = isWhole ? table.counts.map((counts) => counts.map(String)) : rows;
  const [top, left] = isWhole || !cell ? [0, 0] : cell;
  const fits = top + block.length <= k && block.every((cells) => left + cells.length <= k);
  const hasNumbers = block.every((cells) => cells.some((one) => /^[\d\s.,-]*$/.test(one)));
  const hasOtherSeparator = !text.includes('\t') && /\d[,; ]+\d/.test(text);
  const hasLabelsOrTotals = table && table.counts.length < rows.length;
  if (!isWhole && (!cell || !fits || !hasNumbers || hasOtherSeparator || hasLabelsOrTotals))
    return importText(text);
  enterCounts(
    pair,
    block.flatMap((cells, i) =>
      cells.map((one, j) => ({ row: top + i, column: left + j, text: one.trim() })),
    ),
  );
}
