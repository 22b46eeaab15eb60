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
