import { normalTwoSidedP } from '../../stats/distributions';
import { fleissNull } from '../../stats/raters/fleissNull';
import { codeTotals } from '../../stats/patterns';
import type { Weights } from '../../study/settings';
import type { NamedEstimate } from '../headline';
import { estimateOf, type Target } from './estimates';
import { hasRatioScale, underWeights, type Scope } from './scope';

export interface CategoryResults {
  /** Fleiss' kappa for each of the commonest categories against all the others. */
  perCategory: NamedEstimate[];
  categoriesLeftOut: number;
  /** Of unweighted Fleiss' kappa = 0, when every item has equally many independent ratings. */
  nullTest?: { se: number; z: number; p: number };
}

const MOST_CATEGORIES_SHOWN = 30;
const FLEISS: Target = { id: 'fleiss', pair: [0, 1] };

function againstOthers(scope: Scope, category: number): Scope {
  const people = { ...scope.people, code: scope.people.code.map((code) => Number(code === category)) };
  const variable = { name: '', categories: ['Other', 'This'], ratings: people };
  return underWeights({ ...scope, people, variable }, 'unweighted');
}

export function categoryResults(scope: Scope): CategoryResults | undefined {
  if (!scope.weighting || scope.isPair) return undefined;
  const { categories } = scope.variable;
  const totals = codeTotals(scope.people, categories.length);
  const shown = Array.from(categories.keys())
    .sort((a, b) => totals[b] - totals[a])
    .slice(0, MOST_CATEGORIES_SHOWN)
    .sort((a, b) => a - b);
  const underNull = scope.people.cluster ? undefined : fleissNull(scope.people, categories.length);
  const { value } = estimateOf(underWeights(scope, 'unweighted'), FLEISS, false);
  const z = underNull && value !== null ? value / underNull.se : undefined;
  return {
    perCategory: shown.map((category) => ({
      name: categories[category],
      ...estimateOf(againstOthers(scope, category), FLEISS),
    })),
    categoriesLeftOut: categories.length - shown.length,
    nullTest: underNull && z !== undefined ? { se: underNull.se, z, p: normalTwoSidedP(z) } : undefined,
  };
}

const ALPHA_LEVELS: [name: string, weights: Weights][] = [
  ['Nominal', 'unweighted'],
  ['Ordinal', 'krippendorff'],
  ['Interval', 'quadratic'],
  ['Ratio', 'ratio'],
];

function allowsLevel({ weighting, variable }: Scope, weights: Weights): boolean {
  if (variable.measurements) {
    return weights === 'quadratic' || (weights === 'ratio' && hasRatioScale(variable.measurements));
  }
  // Two categories have only one distance, so every level gives the same alpha.
  if (variable.categories.length < 3) return weights === 'unweighted';
  const basis = weighting?.scale.basis;
  // A ratio needs a true zero, which the positions of words do not have.
  if (weights === 'ratio') return basis === 'numbers' || basis === 'scores';
  return weights === 'unweighted' || basis !== 'unknown';
}

/** Krippendorff's alpha at each level of measurement that the ratings support. */
export function alphaLevels(scope: Scope, { pair }: Target): NamedEstimate[] {
  return ALPHA_LEVELS.filter(([, weights]) => allowsLevel(scope, weights)).flatMap(([name, weights]) => {
    const atLevel = underWeights(scope, weights);
    return atLevel.weights === weights ? [{ name, ...estimateOf(atLevel, { id: 'alpha', pair }) }] : [];
  });
}
