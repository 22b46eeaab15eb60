import type { CoefficientId, Pair, Weights } from '../study/settings';
import type { Coefficient, Estimate } from './coefficient';

export interface NamedEstimate extends Estimate {
  name: string;
}

/** What the result card shows for one variable. */
export interface Headline {
  coefficient: Coefficient;
  /** The items behind the coefficient that have two or more ratings. */
  items: number;
  /** The other items. */
  unrated: number;
  /** The raters behind the coefficient. */
  raters: number[];
  /** The weights in force. */
  weights: Weights;
  /** The pair for the grid and the prevalence chart. */
  pair: Pair;
  /** Why this coefficient leads. Absent for a plain pair of raters. */
  reason?: string;
  /** The coefficients that the user may put first instead. */
  choices: CoefficientId[];
  /** Figures that belong next to the headline, such as the unweighted kappa. */
  beside: NamedEstimate[];
  /** Sentences that a reader of the number needs. */
  notes: string[];
}
