import { isIcc, type CoefficientId, type Weights } from '../study/settings';

const NAMES: Record<CoefficientId, [name: string, symbol: string]> = {
  cohen: ['Cohen’s kappa', 'κ'],
  scott: ['Scott’s pi', 'π'],
  light: ['Light’s kappa', 'κ'],
  fleiss: ['Fleiss’ kappa', 'κ'],
  conger: ['Conger’s kappa', 'κ'],
  gwet: ['Gwet’s AC1', 'AC1'],
  bp: ['Brennan–Prediger', 'BP'],
  alpha: ['Krippendorff’s alpha', 'α'],
  percent: ['Percent agreement', 'agreement'],
  icc1: ['ICC(1,1)', 'ICC'],
  icc2: ['ICC(2,1)', 'ICC'],
  icc3: ['ICC(3,1)', 'ICC'],
  icc1k: ['ICC(1,k)', 'ICC'],
  icc2k: ['ICC(2,k)', 'ICC'],
  icc3k: ['ICC(3,k)', 'ICC'],
};

export const WEIGHT_NAMES: Record<Weights, string> = {
  unweighted: 'Unweighted',
  linear: 'Linear',
  quadratic: 'Quadratic',
  ordinal: 'Ordinal (Gwet)',
  krippendorff: 'Ordinal (Krippendorff)',
  radical: 'Radical',
  ratio: 'Ratio',
  circular: 'Circular',
  bipolar: 'Bipolar',
  custom: 'Custom',
};

/** Gwet's coefficient is AC2 once it is weighted. */
const underWeights = (text: string, weights: Weights): string =>
  weights === 'unweighted' ? text : text.replace('AC1', 'AC2');

export function coefficientName(id: CoefficientId, weights: Weights = 'unweighted'): string {
  return underWeights(NAMES[id][0], weights);
}

export function coefficientSymbol(id: CoefficientId, weights: Weights = 'unweighted'): string {
  return underWeights(NAMES[id][1], weights);
}

/** "linear weights", for running text. */
export function weightsPhrase(weights: Weights): string {
  const name = WEIGHT_NAMES[weights];
  return weights === 'unweighted' ? 'unweighted' : `${name[0].toLowerCase()}${name.slice(1)} weights`;
}

/** "Cohen’s kappa (linear weights)" */
export function weightedName(id: CoefficientId, weights: Weights): string {
  const name = coefficientName(id, weights);
  return weights === 'unweighted' || isIcc(id) ? name : `${name} (${weightsPhrase(weights)})`;
}
