import type { Ratings } from '../ratings';
import { dot, sum } from '../sums';
import { withoutNoise } from '../tableCoefficient';
import type { Fit } from '../raters/fit';

type Rows = Pick<Ratings, 'count' | 'cluster'>;

/** The estimate's error is a sum of independent terms: one an item, or one a cluster. `count` says how many of each. */
export interface ErrorTerms {
  term: Float64Array;
  count: Float64Array;
}

export function errorTerms({ cellOfRow, influence, counts }: Fit, { count, cluster }: Rows): ErrorTerms {
  const n = sum(counts);
  const byRow = count.map((_, row) => (cellOfRow[row] < 0 ? 0 : influence[cellOfRow[row]] / n));
  if (!cluster) return { term: byRow, count };
  const clusters = cluster.reduce((last, one) => Math.max(last, one), 0) + 1;
  const terms = { term: new Float64Array(clusters), count: new Float64Array(clusters) };
  cluster.forEach((one, row) => {
    terms.term[one] += count[row] * byRow[row];
    if (cellOfRow[row] >= 0) terms.count[one] = 1;
  });
  return terms;
}

export interface ClusterError {
  clusters: number;
  se: number;
  /** The cluster-robust variance over the variance for independent items. Null when the latter is 0. */
  designEffect: number | null;
}

/** The delta-method (sandwich) standard error of Yang and Zhou (2014). Undefined without two clusters. */
export function clusterError(fit: Fit, rows: Rows): ClusterError | undefined {
  if (!rows.cluster) return undefined;
  const { term, count } = errorTerms(fit, rows);
  const clusters = sum(count);
  if (clusters < 2) return undefined;
  const n = sum(fit.counts);
  const se = withoutNoise(Math.sqrt((clusters / (clusters - 1)) * dot(term, term)));
  const squares = fit.influence.map((value) => withoutNoise(value) ** 2);
  const independent = dot(fit.counts, squares) / n ** 2;
  return { clusters, se, designEffect: independent > 0 ? se ** 2 / independent : null };
}

/**
 * The correlation between two estimates made from the same rows. A handful of disagreements can carry a whole
 * estimate and make two of them look locked together, so it is shrunk by m/(m + 2), where m is the number of
 * terms that matter, (Σu²)²/Σu⁴. Newcombe (1998) corrects paired proportions to the same end.
 */
export function errorCorrelation(first: ErrorTerms, second: ErrorTerms): number {
  const total = (of: (a: number, b: number) => number): number =>
    first.term.reduce(
      (all, a, unit) => all + Math.max(first.count[unit], second.count[unit]) * of(a, second.term[unit]),
      0,
    );
  const [firstSquares, secondSquares] = [total((a) => a * a), total((_, b) => b * b)];
  if (!(firstSquares > 1e-28 && secondSquares > 1e-28)) return 0;
  const correlation = total((a, b) => a * b) / Math.sqrt(firstSquares * secondSquares);
  const terms = Math.min(
    firstSquares ** 2 / total((a) => a ** 4),
    secondSquares ** 2 / total((_, b) => b ** 4),
  );
  return correlation > 0 ? (correlation * terms) / (terms + 2) : correlation;
}
