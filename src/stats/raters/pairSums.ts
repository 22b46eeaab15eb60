import { dot } from '../sums';
import type { Metric } from '../metric';
import type { Panel } from './panel';
import type { Patterns } from '../patterns';

/** What Cohen's kappa needs of two raters' table, in k numbers a rater where the table has k². */
export interface PairSums {
  /** The two seats, the lower first. */
  seats: [number, number];
  mass: number;
  distance: number;
  first: Float64Array;
  second: Float64Array;
}

/** Where the pair of seats `low` < `high` lies in a list of all pairs. */
export const pairIndex = (low: number, high: number): number => (high * (high - 1)) / 2 + low;

/** Returns a function that sums every pair of raters in one pass. Each call overwrites the last one's sums. */
export function pairSummer(
  { start, code }: Patterns,
  { seat, seats, rows }: Panel,
  metric: Metric,
): (amounts: Float64Array) => PairSums[] {
  const pairs: PairSums[] = [];
  for (let high = 1; high < seats; high++) {
    for (let low = 0; low < high; low++) {
      const [first, second] = [new Float64Array(metric.size), new Float64Array(metric.size)];
      pairs.push({ seats: [low, high], mass: 0, distance: 0, first, second });
    }
  }
  return (amounts) => {
    for (const pair of pairs) {
      pair.mass = pair.distance = 0;
      pair.first.fill(0);
      pair.second.fill(0);
    }
    for (let row = 0; row < rows; row++) {
      const amount = amounts[row];
      if (amount === 0) continue;
      for (let j = start[row] + 1; j < start[row + 1]; j++) {
        for (let i = start[row]; i < j; i++) {
          const pair = pairs[pairIndex(seat[i], seat[j])];
          pair.mass += amount;
          pair.distance += amount * metric.between(code[i], code[j]);
          pair.first[code[i]] += amount;
          pair.second[code[j]] += amount;
        }
      }
    }
    return pairs;
  };
}

/** Cohen's kappa, or null when the two share no item or chance alone gives full agreement. */
export function kappaOfSums({ mass, distance, first, second }: PairSums, metric: Metric): number | null {
  const crossed = dot(first, metric.sums(second));
  return crossed > 0 ? 1 - (distance * mass) / crossed : null;
}
