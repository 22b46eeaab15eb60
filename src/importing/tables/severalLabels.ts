import { numberIn } from '../../study/labels';
import { SHARE } from '../thresholds';
import { cellKey, entriesIn, writtenList } from './cells';

const USUAL_SEPARATORS = [';', '|', '\n', ',', '+'];

/**
 * "Cost, Trust" is two labels when its parts also come alone or in other places. In "Yes, probably" and
 * "No, probably" each part keeps its place, so they are one label each.
 */
function partsAreLabels(cells: string[], separator: string): boolean {
  const lists = cells.map((cell) => entriesIn(cell, separator).map(cellKey).filter(Boolean));
  const several = lists.filter((list, at) => list.length > 1 && numberIn(cells[at]) === undefined);
  const first = new Set(lists.map((list) => list[0]));
  const mixed = several.filter((list) => list.slice(1).some((part) => first.has(part)));
  return mixed.length > 0 && mixed.length >= SHARE.half * several.length;
}

/** What parts the labels, if some of these distinct cells hold several. */
export function labelSeparatorIn(cells: string[]): string | undefined {
  const found = USUAL_SEPARATORS.find(
    (separator) => cells.some((cell) => cell.includes(separator)) && partsAreLabels(cells, separator),
  );
  const isList = (cell: string): boolean => (writtenList(cell)?.length ?? 0) > 1;
  return found ?? (cells.some(isList) ? ',' : undefined);
}
