// Brennan and Prediger (1981): pe = T/k², the mean of the weights.
import { totalWeight } from '../metric';
import { KAPPA, type Coefficient } from './coefficient';

export const brennanPrediger: Coefficient = {
  name: 'Brennan–Prediger',
  symbol: 'BP',
  source: 'Brennan and Prediger 1981',
  summary: 'Chance is a blind guess among equally likely categories. Unweighted, this is PABAK.',
  designs: ['pair', 'named', 'unnamed'],
  chance: {
    from: 'pooled',
    terms(metric) {
      const terms = new Float64Array(metric.size).fill(1 - totalWeight(metric) / metric.size ** 2);
      return () => terms;
    },
  },
  lowest: (meanWeight) => 1 - 1 / (1 - meanWeight),
  benchmark: KAPPA.benchmark,
  isLenient: true,
};
