// Light (1971): the mean of Cohen's kappa over the pairs of raters for whom it is defined, each on the items that
// both rated.
import { KAPPA, type Coefficient } from './coefficient';

export const light: Coefficient = {
  ...KAPPA,
  name: 'Light’s kappa',
  source: 'Light 1971',
  summary: 'The mean of Cohen’s kappa over pairs of raters.',
  designs: ['named'],
  chance: { from: 'everyPair' },
};
