import { chiSquareUpperTail, fairBinomialLowerTail } from '../distributions';
import type { Table } from '../ratings';
import { margins, sum } from '../sums';

export interface ChiSquareTest {
  statistic: number;
  df: number;
  p: number;
}

const chiSquareTest = (statistic: number, df: number): ChiSquareTest => ({
  statistic,
  df,
  p: chiSquareUpperTail(statistic, df),
});

/**
 * Stuart (1955) and Maxwell (1970); McNemar's test when k = 2. Undefined without disagreements.
 * The covariance is the Laplacian of the graph of disagreements, so categories are eliminated one by one using
 * sums of positive terms only. The last of each linked group drops out, which leaves df equal to the rank.
 */
export function stuartMaxwell(table: Table): ChiSquareTest | undefined {
  const { rows, columns } = margins(table);
  const gaps = rows.map((row, index) => row - columns[index]);
  const links = table.map((row, i) => Float64Array.from(row, (count, j) => count + table[j][i]));
  let statistic = 0;
  let df = 0;
  links.forEach((pivotRow, pivot) => {
    const degree = sum(pivotRow.subarray(pivot + 1));
    if (degree === 0) return;
    statistic += gaps[pivot] ** 2 / degree;
    df++;
    for (let i = pivot + 1; i < links.length; i++) {
      const share = pivotRow[i] / degree;
      gaps[i] += share * gaps[pivot];
      if (share > 0) for (let j = i + 1; j < links.length; j++) links[i][j] += share * pivotRow[j];
    }
  });
  return df > 0 ? chiSquareTest(statistic, df) : undefined;
}

/** The two small-sample forms of McNemar's (1947) test, from the discordant counts. */
export function mcnemarVariants(b: number, c: number): { corrected: ChiSquareTest; exactP: number } {
  return {
    corrected: chiSquareTest(Math.max(0, Math.abs(b - c) - 1) ** 2 / (b + c), 1),
    exactP: Math.min(1, 2 * fairBinomialLowerTail(Math.min(b, c), b + c)),
  };
}
