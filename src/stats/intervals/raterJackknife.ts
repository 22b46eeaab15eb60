// Limits for raters like these. Each limit's distance d from the estimate becomes √(d² + t²·V), where V is the
// jackknife variance over G groups of raters, (G − 1)/G·Σ (value without a group − their mean)² (Gwet 2014), and t has
// G − 1 degrees of freedom.
import { variance } from 'd3-array';
import { criticalT } from '../quantiles';
import type { Limits } from './profileLimits';

export function raterJackknifeLimits(
  value: number,
  [lower, upper]: Limits,
  without: number[],
  confidence: number,
): Limits {
  const groups = without.length;
  const added =
    (criticalT(confidence, groups - 1) ** 2 * (variance(without) ?? 0) * (groups - 1) ** 2) / groups;
  return [value - Math.sqrt((value - lower) ** 2 + added), value + Math.sqrt((upper - value) ** 2 + added)];
}
