// Conger (1980): pe is the mean, over the R(R − 1) ordered pairs of raters g and h, of Σ w(x, y)·π_g(x)·π_h(y),
// where π_g holds rater g's own shares.
import type { Metric } from '../metric';
import type { Patterns } from '../patterns';
import { activeRaters } from '../raters';
import type { Ratings } from '../ratings';
import type { Statistic } from '../statistic';
import { dot, sum } from '../sums';
import { KAPPA, type Coefficient } from './coefficient';

function expected(ratings: Ratings, { start, code }: Patterns, metric: Metric): Statistic {
  const { rater } = ratings;
  const { raters, positionOf } = activeRaters(ratings);
  const [count, k, seenRows] = [raters.length, metric.size, ratings.count.length];

  /** Each rater's amount of each category. An unseen pattern is no one's, so all get an even part of it. */
  function amountsOf(shares: Float64Array): Float64Array[] {
    const own = raters.map(() => new Float64Array(k));
    const shared = new Float64Array(k);
    for (let row = 0; row < shares.length; row++) {
      for (let at = start[row]; shares[row] > 0 && at < start[row + 1]; at++) {
        if (row < seenRows) own[positionOf[rater[at]]][code[at]] += shares[row];
        else shared[code[at]] += shares[row] / count;
      }
    }
    return own.map((amounts) => amounts.map((amount, x) => amount + shared[x]));
  }

  return (shares, gradient) => {
    const amounts = amountsOf(shares);
    const totals = amounts.map((own) => sum(own));
    const margins = amounts.map((own, g) => own.map((amount) => amount && amount / totals[g]));
    const everyone = new Float64Array(k).map((_, x) => margins.reduce((all, own) => all + own[x], 0));
    const toOthers = margins.map((own) => metric.sums(everyone.map((share, x) => share - own[x])));
    const means = margins.map((own, g) => dot(own, toOthers[g]));
    // A resample can leave a rater with no items.
    const present = totals.filter((total) => total > 0).length;
    const pairs = present * (present - 1);

    if (gradient) {
      const slopes = toOthers.map((own, g) => own.map((to) => (2 * (to - means[g])) / (totals[g] * pairs)));
      const meanSlopes = everyone.map((_, x) => slopes.reduce((all, own) => all + own[x], 0) / count);
      for (let row = 0; row < shares.length; row++) {
        gradient[row] = 0;
        for (let at = start[row]; at < start[row + 1]; at++) {
          gradient[row] += (row < seenRows ? slopes[positionOf[rater[at]]] : meanSlopes)[code[at]];
        }
      }
    }
    return sum(means) / pairs;
  };
}

export const conger: Coefficient = {
  ...KAPPA,
  name: 'Conger’s kappa',
  source: 'Conger 1980',
  summary: 'Chance comes from each rater’s own use of the categories; it extends Cohen’s kappa.',
  designs: ['named'],
  chance: { from: 'raters', expected },
};
