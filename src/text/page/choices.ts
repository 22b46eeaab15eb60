import { COEFFICIENTS, type CoefficientId } from '../../stats/coefficients';
import type { Weights } from '../../study/settings';
import { WEIGHT_NAMES } from '../names';

/** Alpha's levels of measurement are weights by other names. */
const ALPHA_LEVELS: Partial<Record<Weights, string>> = { unweighted: 'nominal', quadratic: 'interval' };

export function weightOptionName(choice: Weights | 'scores', id?: CoefficientId): string {
  if (choice === 'scores') return 'Category scores';
  const level = id && COEFFICIENTS[id].benchmark?.scale === 'krippendorff' && ALPHA_LEVELS[choice];
  return WEIGHT_NAMES[choice] + (level ? ` (${level})` : '');
}
