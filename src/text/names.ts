import type { Distance, Estimate, IntervalMethod, Quantity, Reason } from '../analysis/estimate';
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

export const METHOD_NAMES: Record<IntervalMethod, string> = {
  score: 'score',
  likelihood: 'profile likelihood',
  wald: 'Wald',
  simple: 'simple-formula',
  bootstrap: 'bootstrap percentile',
  t: 'linearised t',
  fisher: 'Fisher-scale t',
  clusterScore: 'cluster-adjusted score',
  clusterLikelihood: 'cluster-adjusted profile likelihood',
  clusterT: 'cluster-robust t',
  clusterBootstrap: 'cluster bootstrap percentile',
  raterJackknife: 'rater-jackknife',
  wilson: 'Wilson',
  clusterWilson: 'cluster-adjusted Wilson',
  mover: 'MOVER',
  mean: 'Student’s t',
  clusterMean: 'cluster-mean t',
  f: 'F-based',
  widenedF: 'jackknife-widened F',
  chiSquare: 'chi-square',
  widenedChiSquare: 'jackknife-widened chi-square',
  widenedFisher: 'jackknife-widened Fisher-scale t',
  mls: 'modified large-sample',
};

const REASONS: Record<Reason, string> = {
  noItems: 'No item has the two or more ratings that this needs.',
  oneCategory:
    'The raters used one and the same category for every item, so chance alone gives 100% agreement and the formula divides 0 by 0.',
  fullCredit:
    'These weights give full credit to every pair of categories in use, so chance alone gives 100% agreement.',
  sameMeasurements: 'Every measurement is the same, so the formula divides 0 by 0.',
  tooLittleSpread: 'The items are too few, or differ too little from each other, for this to exist.',
  noDenominator: 'No item falls in its denominator.',
  sideUndefined: 'One of the two is undefined.',
  samePair: 'Choose two different pairs.',
  noWidth:
    'This kind of interval has no width for these data, which would claim certainty, so it is not shown.',
  noLowerLimit: 'The data set no lower limit to this, so it has no interval.',
  sideWithoutInterval: 'One of the two has no interval.',
  itemsUnlinked:
    'Its interval needs to know which ratings belong to the same item, and these counts do not say. Open the ratings, or the JSON saved from them.',
};

/** Why the value is undefined, or why it has no interval. */
export const reasonText = ({ reason }: Pick<Quantity, 'reason'>): string | undefined =>
  reason && REASONS[reason];
