import { useVirtualizer } from '@tanstack/react-virtual';
import { range } from 'd3-array';
import { useIsPrinting } from '../kit/useIsPrinting';

/** Up to this many rows are all drawn. More scroll in a frame of their own. */
const MOST_DRAWN = 40;
const ROW_HEIGHT = 31;

interface RowsInView {
  isLong: boolean;
  rows: number[];
  /** The height of the rows that are not drawn. */
  above: number;
  below: number;
  /** Each drawn row takes this as its ref, and its position as `data-index`. */
  measure?: (row: Element | null) => void;
}

export function useRowsInView(count: number, frame: HTMLElement | null): RowsInView {
  const isLong = !useIsPrinting() && count > MOST_DRAWN;
  // oxlint-disable-next-line react/incompatible-library -- the rule concerns the React Compiler, which is not in use
  const list = useVirtualizer({
    count,
    enabled: isLong,
    getScrollElement: () => frame,
    estimateSize: () => ROW_HEIGHT,
    overscan: 6,
  });
  if (!isLong) return { isLong, rows: range(count), above: 0, below: 0 };
  const drawn = list.getVirtualItems();
  return {
    isLong,
    rows: drawn.map(({ index }) => index),
    above: drawn[0]?.start ?? 0,
    below: list.getTotalSize() - (drawn.at(-1)?.end ?? 0),
    measure: list.measureElement,
  };
}
