import type { Table } from '../ratings';
import { margins } from '../sums';

/** For each category, the 2×2 table of that category against the rest. */
export function oneAgainstRest(table: Table): Table[] {
  const { rows, columns, total } = margins(table);
  return table.map((row, index) => {
    const both = row[index];
    return [
      [both, rows[index] - both],
      [columns[index] - both, total - rows[index] - columns[index] + both],
    ];
  });
}

/** For each cut between neighbours in `order`, the 2×2 table of below against above. */
export function cutTables(table: Table, order: readonly number[]): Table[] {
  const { rows, columns, total } = margins(table);
  let [both, rowsBelow, columnsBelow] = [0, 0, 0];
  return order.slice(0, -1).map((added, position) => {
    both += table[added][added];
    for (const other of order.slice(0, position)) both += table[added][other] + table[other][added];
    rowsBelow += rows[added];
    columnsBelow += columns[added];
    return [
      [both, rowsBelow - both],
      [columnsBelow - both, total - rowsBelow - columnsBelow + both],
    ];
  });
}
