import type { Cell } from '../../report/model';
import type { Line } from '../../report/overviewTable';

export interface Sorting {
  column: number;
  direction: 'ascending' | 'descending';
}

const ALPHABET = new Intl.Collator(undefined, { numeric: true });

/** A column's heading goes from rising to falling, and then back to the study's own order. */
export function nextSorting(now: Sorting | undefined, column: number): Sorting | undefined {
  if (now?.column !== column) return { column, direction: 'ascending' };
  return now.direction === 'ascending' ? { column, direction: 'descending' } : undefined;
}

/** Cells without a number come last either way. */
function compare(first: Cell, second: Cell, sign: number): number {
  if (typeof first === 'string')
    return typeof second === 'string' ? sign * ALPHABET.compare(first, second) : 1;
  return typeof second === 'string' ? -1 : sign * (first.value - second.value);
}

/** The positions of the lines that are no summary. The pairs within a stage stay under it. */
export function orderOf(lines: Line[], cells: Cell[][], sorting?: Sorting): number[] {
  const blocks: number[][] = [];
  lines.forEach(({ part, isSummary }, at) => {
    if (isSummary) return;
    if (part) blocks.push([at]);
    else blocks.at(-1)?.push(at);
  });
  if (!sorting) return blocks.flat();
  const { column, direction } = sorting;
  const sign = direction === 'ascending' ? 1 : -1;
  return blocks
    .sort(([first], [second]) => compare(cells[first][column], cells[second][column], sign))
    .flat();
}
