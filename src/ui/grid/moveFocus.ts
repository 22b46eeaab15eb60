import type { KeyboardEvent } from 'react';

export function cellOf(target: EventTarget): number[] | undefined {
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
  if (move && event.key === 'ArrowLeft') next ||= find(`tbody tr:nth-child(${row + 1}) th textarea`);
  if (!next) return;
  event.preventDefault();
  next.focus();
}
