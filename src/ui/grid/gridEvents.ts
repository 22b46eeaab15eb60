import type { ClipboardEvent, KeyboardEvent } from 'react';
import { enterCounts } from '../../state/gridEdits';
import { importText } from '../../state/importing';
import { readCountTable } from '../../study/countTable';
import type { Pair } from '../../study/settings';

function cellOf(target: EventTarget): number[] | undefined {
  return (target as HTMLElement).dataset.cell?.split(' ').map(Number);
}

/** Arrows, Tab and Enter move as in a spreadsheet. Left and right move the caret first, when it is inside the text. */
export function moveFocus(event: KeyboardEvent<HTMLElement>, k: number): void {
  const cell = cellOf(event.target);
  if (!cell || event.altKey || event.ctrlKey || event.metaKey) return;
  if (event.shiftKey && event.key.startsWith('Arrow')) return;
  const [row, column] = cell;
  const { selectionStart, selectionEnd, value } = event.target as HTMLInputElement;
  const step = event.shiftKey ? -1 : 1;
  const across = row * k + column + step;
  const downwards = (column * k + row + step + k * k) % (k * k);
  const moves: Record<string, number[] | false> = {
    Tab: [Math.floor(across / k), across % k],
    ArrowUp: [row - 1, column],
    ArrowDown: [row + 1, column],
    ArrowLeft: selectionStart === 0 && [row, column - 1],
    ArrowRight: selectionEnd === value.length && [row, column + 1],
    Enter: [downwards % k, Math.floor(downwards / k)],
  };
  const move = moves[event.key];
  const find = (selector: string): HTMLElement | null => event.currentTarget.querySelector(selector);
  let next = move && find(`[data-cell="${move.join(' ')}"]`);
  // Tab runs from count to count, so the way to a category's name is left from its first cell.
  if (move && event.key === 'ArrowLeft') next ||= find(`tbody tr:nth-child(${row + 1}) th input`);
  if (!next) return;
  event.preventDefault();
  next.focus();
}

/** A bare block fills the grid from the chosen cell. One with labels, or of another size, is read as an import. */
export function pasteBlock(event: ClipboardEvent, pair: Pair, k: number): void {
  const text = event.clipboardData.getData('text/plain');
  const lines = text.split(/[\r\n]+/).filter((line) => line !== '');
  const isSpaced = lines.length > 1 && /^[\d\s]+$/.test(text) && !text.includes('\t');
  const rows = lines.slice(0, k + 2).map((line) => (isSpaced ? line.trim().split(/\s+/) : line.split('\t')));
  if (rows.flat().length < 2) return;
  event.preventDefault();

  const cell = cellOf(event.target);
  const table = lines.length === rows.length ? readCountTable(rows) : undefined;
  const isWhole = table?.counts.length === k && !table.labels;
  const block = isWhole ? table.counts.map((counts) => counts.map(String)) : rows;
  const [top, left] = isWhole || !cell ? [0, 0] : cell;
  const fits = top + block.length <= k && block.every((cells) => left + cells.length <= k);
  const hasNumbers = block.every((cells) => cells.some((one) => /^[\d\s.,-]*$/.test(one)));
  if (!isWhole && (!cell || !fits || !hasNumbers || table?.labels)) return importText(text);
  enterCounts(
    pair,
    block.flatMap((cells, i) =>
      cells.map((one, j) => ({ row: top + i, column: left + j, text: one.trim() })),
    ),
  );
}
