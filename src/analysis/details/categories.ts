import { normalTwoSidedP } from '../../stats/distributions';
import { fleissNull } from '../../stats/fleissNull';
import { specificAgreement } from '../../stats/patterns';
import { pairTable } from '../../stats/ratings';
import { kappaErrors } from '../../stats/tables/kappaErrors';
import type { Weights } from '../../study/settings';
import { undefinedBecause, type Estimate, type Quantity } from '../estimate';
import { estimateOf, valueOf } from '../estimating';
import { proportionOf } from '../proportion';
import { dichotomised, hasRatioScale, underWeights, type Selection } from '../selection';
import { commonestCategories } from '../weighting';

export interface CategoryAgreement {
  category: number;
  /** When one rater chooses it, how often another does. Only two raters get an interval. */
  specific: Quantity;
  /** It against all the others: Cohen's kappa for two raters, and Fleiss' for more. */
  kappa: Estimate;
}

const hasCategories = ({ design }: Selection): boolean => ['pair', 'named', 'unnamed'].includes(design);
const kappaFor = ({ design }: Selection): 'cohen' | 'fleiss' => (design === 'pair' ? 'cohen' : 'fleiss');

function specificOf(selection: Selection, category: number): Quantity {
  if (selection.design !== 'pair') {
    const value = specificAgreement(selection.ratings, category);
    return value === null ? undefinedBecause('noDenominator') : { value, se: null, interval: null };
  }
  // 2a/(2a + b + c) rises with a/(a + b + c), which is binomial given its denominator.
  return proportionOf(
    selection,
    (x, y) => x === category || y === category,
    (x, y) => x === y,
    (share) => (2 * share) / (1 + share),
  );
}

/** For the 30 commonest. */
export function categoryAgreements(selection: Selection): CategoryAgreement[] {
  if (!hasCategories(selection)) return [];
  return commonestCategories(selection.ratings, selection.variable.categories.length).map((category) => ({
    category,
    specific: specificOf(selection, category),
    kappa: estimateOf(
      { ...dichotomised(selection, (code) => code === category), category },
      kappaFor(selection),
    ),
  }));
}

/** The two-sided test of kappa = 0. */
export interface KappaTest {
  /** Cohen's kappa for two raters, and unweighted Fleiss' kappa for more. */
  estimate: Estimate;
  /** For this test only, never for an interval. */
  nullSe: number;
  /** Null when the margins force kappa to 0. */
  z: number | null;
  p: number | null;
}

/** Only for independent items, and among more than two raters only when all items have equally many ratings. */
export function kappaTestOf(selection: Selection): KappaTest | undefined {
  const { design, ratings, pair, weighting } = selection;
  if (!weighting || !hasCategories(selection)) return undefined;
  const k = weighting.matrix.length;
  const estimate = valueOf(
    design === 'pair' ? selection : underWeights(selection, 'unweighted'),
    kappaFor(selection),
  );
  if (estimate.value === null || estimate.clusters) return undefined;
  const nullSe =
    design === 'pair'
      ? kappaErrors(pairTable(ratings, k, ...pair), weighting.matrix).nullSe
      : fleissNull(ratings, k)?.se;
  if (nullSe === undefined) return undefined;
  const z = nullSe > 0 ? estimate.value / nullSe : null;
  return { estimate, nullSe, z, p: z === null ? null : normalTwoSidedP(z) };
}

/** Alpha's nominal, ordinal, interval and ratio levels, as far as the ratings support them. */
function levelsFor({ weighting, variable }: Selection): Weights[] {
  if (variable.measurements)
    return hasRatioScale(variable.measurements) ? ['quadratic', 'ratio'] : ['quadratic'];
  const basis = weighting?.scale.basis ?? 'unknown';
  if (basis === 'unknown') return ['unweighted'];
  // A ratio needs a true zero, which the positions of words do not have.
  return [
    'unweighted',
    'krippendorff',
    'quadratic',
    ...(basis === 'numbers' || basis === 'scores' ? ['ratio' as const] : []),
  ];
}

export function alphaLevels(selection: Selection): Estimate[] {
  return levelsFor(selection).flatMap((weights) => {
    const atLevel = underWeights(selection, weights);
    return atLevel.weights === weights ? estimateOf(atLevel, 'alpha') : [];
  });
}
