// Fleiss (1971): pe = Σ w(x, y)·π(x)·π(y), where π(x) is the mean over items of the share of their ratings that
// are x. An item rated once still informs π (Gwet 2014).
import { KAPPA, type Coefficient } from './coefficient';
import { toRandomRating } from './scott';

export const fleiss: Coefficient = {
  ...KAPPA,
  name: 'Fleiss’ kappa',
  source: 'Fleiss 1971',
  summary: 'Chance comes from all ratings pooled; it extends Scott’s pi to many raters.',
  designs: ['named', 'unnamed'],
  chance: { from: 'pooled', terms: toRandomRating },
};
