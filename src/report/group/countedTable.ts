import type { CountedEstimate } from '../../analysis/group/comparisons';
import { countCell, estimateTable } from '../estimateTable';
import type { ReportTable } from '../model';

/** A table of estimates with the items behind each. */
export function countedTable(
  caption: string,
  firstHead: string,
  rows: readonly CountedEstimate[],
): ReportTable {
  const table = estimateTable(caption, firstHead, rows);
  return {
    caption,
    head: table.head.toSpliced(1, 0, 'Items'),
    rows: table.rows.map((cells, index) => cells.toSpliced(1, 0, countCell(rows[index].items))),
  };
}
