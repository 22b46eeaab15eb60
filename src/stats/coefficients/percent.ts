// po alone: the mean over items of the credit that two of their ratings earn. As a coefficient, it has pe = 0.
import type { Coefficient } from './coefficient';

export const percent: Coefficient = {
  name: 'Percent agreement',
  symbol: 'agreement',
  summary: 'No allowance for chance. Shown as a share of 1.',
  designs: ['pair', 'named', 'unnamed'],
  chance: { from: 'pooled', terms: () => (shares) => shares.map(() => 1) },
  lowest: () => 0,
  isLenient: true,
};
