// Scott (1955): pe = Σ w(x, y)·π(x)·π(y), where π holds the categories' shares of both raters' ratings.
import { KAPPA, type ChanceTerms, type Coefficient } from './coefficient';

/** The distance from a rating to another drawn at random. */
export const toRandomRating: ChanceTerms = (metric) => (shares) => metric.sums(shares);

export const scott: Coefficient = {
  ...KAPPA,
  name: 'Scott’s pi',
  symbol: 'π',
  source: 'Scott 1955',
  summary: 'Chance comes from the raters’ pooled use of the categories, so bias between them earns nothing.',
  designs: ['pair'],
  chance: { from: 'pooled', terms: toRandomRating },
};
