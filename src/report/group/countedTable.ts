import type { CountedEstimate } from '../../analysis/group/comparisons';
import { coefficientName, weightsPhrase } from '../../analysis/names';
import type { CoefficientId, Weights } from '../../study/settings';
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

/** "Cohen’s kappa (linear weights)" */
export function weightedName(id: CoefficientId, weights: Weights): string {
  const name = coefficientName(id, weights);
  return weights === 'unweighted' || id.startsWith('icc') ? name : `${name} (${weightsPhrase(weights)})`;
}
