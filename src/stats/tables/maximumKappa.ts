import { squareOf, type Table } from '../ratings';
import { margins } from '../sums';

/** Pairs the two margins off in `order`: the north-west-corner rule. */
function fillCorner(table: number[][], rows: number[], columns: number[], order: readonly number[]): Table {
  for (let i = 0, j = 0; i < order.length && j < order.length;) {
    const [row, column] = [order[i], order[j]];
    const moved = Math.min(rows[row], columns[column]);
    table[row][column] += moved;
    rows[row] -= moved;
    columns[column] -= moved;
    if (rows[row] === 0) i++;
    else j++;
  }
  return table;
}

/** The table with these margins that has most items on the diagonal (Cohen 1960). */
export function bestUnweightedTable(table: Table): Table {
  const { rows, columns } = margins(table);
  const agreed = rows.map((row, index) => Math.min(row, columns[index]));
  const rest = (totals: number[]): number[] => totals.map((total, index) => total - agreed[index]);
  const diagonal = squareOf(table.length, (i, j) => (i === j ? agreed[i] : 0));
  return fillCorner(diagonal, rest(rows), rest(columns), Array.from(table.keys()));
}

/** The table with these margins that is best under any convex distance, such as linear or quadratic. */
export function bestOrderedTable(table: Table, risingOrder: readonly number[]): Table {
  const { rows, columns } = margins(table);
  return fillCorner(
    squareOf(table.length, () => 0),
    rows,
    columns,
    risingOrder,
  );
}
