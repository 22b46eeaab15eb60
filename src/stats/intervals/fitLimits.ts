// The confidence limits of any fit, by each method.
import { MOST_COST, sharesOf, type Fit } from '../fits/fit';
import type { Statistic } from '../statistic';
import { dot } from '../sums';
import { profileLimits, type Limits } from './profileLimits';

/** Limits of the fit's statistic, as those of its coefficient. */
export const finished = ({ finish }: Fit, [lower, upper]: Limits): Limits =>
  finish ? [finish(lower), finish(upper)] : [lower, upper];

export function symmetricLimits(value: number, se: number, critical: number): Limits {
  return [value - critical * se, value + critical * se];
}

function tangentPlane({ statistic, counts, influence }: Fit): Statistic {
  const value = statistic(sharesOf(counts));
  return (shares, gradient) => {
    gradient?.set(influence);
    return value + dot(shares, influence);
  };
}

/** Lang's (2008) limits, as if there were `deflation` times fewer items. */
export function solvedLimits(
  fit: Fit,
  method: 'score' | 'likelihood',
  critical: number,
  deflation = 1,
): Limits {
  const counts = fit.counts.map((count) => count / deflation);
  const isCostly = fit.cost > MOST_COST;
  const statistic = isCostly ? tangentPlane(fit) : fit.statistic;
  return finished(fit, profileLimits(counts, statistic, method, critical, isCostly || fit.hasOnePeak));
}

/**
 * Limits that are symmetric on Fisher's (1925) scale for an intraclass correlation, ½·ln((1 + (m − 1)r)/(1 − r)) with
 * m ratings an item, where the estimate is far less skewed.
 */
export function fisherLimits(value: number, margin: number, ratingsPerItem: number): Limits {
  const others = ratingsPerItem - 1;
  const [above, below] = [1 + others * value, 1 - value];
  if (!(above > 0 && below > 0)) return [value - margin, value + margin];
  const stretch = Math.exp(Math.min(700, (margin * ratingsPerItem) / (above * below)));
  const back = (odds: number): number => 1 - ratingsPerItem / (odds + others);
  return [back(above / below / stretch), back((above / below) * stretch)];
}
