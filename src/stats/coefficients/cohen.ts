// Cohen (1960; 1968 with weights): pe = Σ w(x, y)·r(x)·c(y), where r and c are the two raters' own shares.
import { KAPPA, type Coefficient } from './coefficient';

export const cohen: Coefficient = {
  ...KAPPA,
  name: 'Cohen’s kappa',
  source: 'Cohen 1960',
  weighted: { source: 'Cohen 1968' },
  summary: 'Chance comes from each rater’s own use of the categories.',
  designs: ['pair', 'named', 'modelRated'],
  chance: { from: 'pair' },
};
