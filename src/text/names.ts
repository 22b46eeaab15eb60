import type { Distance, Estimate } from '../analysis/estimate';
import { COEFFICIENTS, type CoefficientId } from '../stats/coefficients';
import type { Naming } from '../stats/coefficients/coefficient';

/** A coefficient's name, symbol and source under some weights: Gwet's is AC2 once it is weighted. */
export function namingOf(id: CoefficientId, weights: Distance = 'unweighted'): Naming {
  const { name, symbol, source, weighted } = COEFFICIENTS[id];
  return { name, symbol, source, ...(weights !== 'unweighted' && weighted) };
}

export const coefficientName = ({ id, scope }: Estimate): string => namingOf(id, scope.weights).name;

export const WEIGHT_NAMES: Record<Distance, string> = {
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
  masi: 'MASI',
  jaccard: 'Jaccard',
};

/** "linear weights", "MASI distance" or "interval level", for running text. Undefined when there are none. */
export function weightsPhrase({ weights, values }: Estimate['scope']): string | undefined {
  if (weights === 'unweighted') return undefined;
  const name = WEIGHT_NAMES[weights];
  if (values === 'sets') return `${name} distance`;
  if (values !== 'categories') return `${weights === 'ratio' ? 'ratio' : 'interval'} level`;
  return `${name[0].toLowerCase()}${name.slice(1)} weights`;
}

/** "Cohen’s kappa (linear weights)" */
export function weightedName(estimate: Estimate): string {
  const phrase = weightsPhrase(estimate.scope);
  return coefficientName(estimate) + (phrase ? ` (${phrase})` : '');
}
