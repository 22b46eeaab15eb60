// Gwet (2008; 2014 with weights): pe = T/(k(k − 1))·Σ π(x)(1 − π(x)), where T is the sum of the k² weights and π
// holds the categories' shares of all ratings.
import { totalWeight } from '../metric';
import { KAPPA, type Coefficient } from './coefficient';

export const gwet: Coefficient = {
  name: 'Gwet’s AC1',
  symbol: 'AC1',
  source: 'Gwet 2008',
  weighted: { name: 'Gwet’s AC2', symbol: 'AC2', source: 'Gwet 2014' },
  summary:
    'Chance shrinks as one category dominates, so it stays high even if the rare one is never agreed on.',
  designs: ['pair', 'named', 'unnamed'],
  chance: {
    from: 'pooled',
    terms(metric) {
      const factor = totalWeight(metric) / (metric.size * (metric.size - 1));
      // With one category, chance never disagrees.
      return (shares) => shares.map((share) => (metric.size < 2 ? 0 : 1 - factor * (1 - share)));
    },
  },
  lowest: (meanWeight) => 1 - 1 / (1 - meanWeight),
  benchmark: KAPPA.benchmark,
  isLenient: true,
};
