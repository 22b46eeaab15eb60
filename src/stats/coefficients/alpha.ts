// Krippendorff (2004): α = 1 − Do/De over the N ratings of items rated twice or more. De draws two of them without
// replacement, which makes α = π + (1 − π)/N for Scott's pi of those ratings.
import type { Coefficient } from './coefficient';
import { toRandomRating } from './scott';

export const alpha: Coefficient = {
  name: 'Krippendorff’s alpha',
  symbol: 'α',
  source: 'Krippendorff 2004',
  summary: 'Chance comes from all ratings pooled, drawn without replacement.',
  designs: ['pair', 'named', 'unnamed', 'sets', 'measured', 'measuredUnnamed'],
  chance: { from: 'pooled', terms: toRandomRating, perRating: true },
  lowest: () => -1,
  benchmark: { scale: 'krippendorff', enough: 0.667 },
};
