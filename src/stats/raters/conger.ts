import { dot, sum } from '../sums';
import type { Chance } from './chance';
import type { Metric } from '../metric';
import type { Patterns } from '../patterns';
import type { Panel } from './panel';

/**
 * Conger's (1980) chance term: the mean over pairs of raters, each with their own use of the categories.
 * Patterns after the panel's own rows belong to nobody, and are shared evenly among the raters.
 */
export function congerChance({ start, code }: Patterns, panel: Panel, metric: Metric): Chance {
  const { seat, seats, rows } = panel;
  const k = metric.size;
  const pairs = seats * (seats - 1);
  const use = new Float64Array(seats * k);
  const margins = Array.from({ length: seats }, (_, index) => use.subarray(index * k, (index + 1) * k));
  return (shares, slopes) => {
    use.fill(0);
    const unowned = new Float64Array(k);
    for (let row = 0; row < shares.length; row++) {
      if (shares[row] === 0) continue;
      for (let at = start[row]; at < start[row + 1]; at++) {
        if (row < rows) use[seat[at] * k + code[at]] += shares[row];
        else unowned[code[at]] += shares[row] / seats;
      }
    }
    const everyone = new Float64Array(k);
    const masses = margins.map((margin) => {
      const mass = sum(margin) + sum(unowned);
      for (let x = 0; mass > 0 && x < k; x++) everyone[x] += margin[x] = (margin[x] + unowned[x]) / mass;
      return mass;
    });
    // A resample can leave a rater with no items.
    const present = masses.filter((mass) => mass > 0).length;
    let expected = 0;
    unowned.fill(0);
    margins.forEach((margin, index) => {
      const toOthers = metric.sums(everyone.map((share, x) => share - margin[x]));
      const mean = dot(margin, toOthers);
      expected += mean / (present * (present - 1));
      // From here on, both arrays hold slopes.
      for (let x = 0; x < k; x++) {
        margin[x] = (2 * (toOthers[x] - mean)) / (masses[index] * pairs);
        unowned[x] += margin[x] / seats;
      }
    });
    for (let row = 0; slopes && row < shares.length; row++) {
      slopes[row] = 0;
      for (let at = start[row]; at < start[row + 1]; at++) {
        slopes[row] += row < rows ? use[seat[at] * k + code[at]] : unowned[code[at]];
      }
    }
    return expected;
  };
}
