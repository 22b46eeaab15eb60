import type { Estimate, IntervalMethod, Quantity } from '../analysis/estimate';
import { COEFFICIENTS } from '../stats/coefficients';
import { listOf } from './format';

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

const TOO_NARROW = 'It is too narrow in small samples and with rare categories.';
const DESIGN_EFFECT = 'for the number of items divided by the design effect.';
const WIDENED = 'widened where a jackknife over the items or clusters shows more spread.';

const note = (reason: string, source: string): { reason: string; source: string } => ({ reason, source });

/** Why one would use each method, and where it comes from. */
export const METHOD_NOTES: Record<IntervalMethod, ReturnType<typeof note>> = {
  score: note('It keeps its level in small samples and with rare categories.', 'Lang 2008'),
  likelihood: note(
    'It keeps its level in small weighted tables, and is narrower there than the score interval.',
    'Lang 2008',
  ),
  wald: note(`The estimate ± z × SE. ${TOO_NARROW}`, 'Fleiss, Cohen and Everitt 1969'),
  simple: note('The textbook formula, which treats chance agreement as fixed.', 'McHugh 2012'),
  bootstrap: note(
    'From 2,000 seeded resamples of the items. It cannot allow for disagreements that were never seen.',
    'Efron 1979',
  ),
  t: note(`The estimate ± t × SE. ${TOO_NARROW}`, 'Gwet 2014'),
  fisher: note(
    'The estimate ± t × SE on Fisher’s scale, where a correlation is nearly normal.',
    'Fisher 1925',
  ),
  clusterScore: note(`The score interval ${DESIGN_EFFECT}`, 'Lang 2008; Yang and Zhou 2014'),
  clusterLikelihood: note(`The likelihood interval ${DESIGN_EFFECT}`, 'Lang 2008; Yang and Zhou 2014'),
  clusterT: note('From a standard error that treats each cluster as one unit.', 'Yang and Zhou 2014'),
  clusterBootstrap: note('From 2,000 seeded resamples of whole clusters.', 'Efron 1979'),
  raterJackknife: note('Widened by how far the estimate moves as each rater is left out.', 'Gwet 2014'),
  wilson: note('The score interval for a proportion.', 'Wilson 1927'),
  clusterWilson: note(`The score interval for a proportion, ${DESIGN_EFFECT}`, 'Wilson 1927'),
  mover: note('Built from the limits of the two estimates that are compared.', 'Zou and Donner 2008'),
  mean: note('For a mean difference, assuming normal differences.', 'Bland and Altman 1999'),
  clusterMean: note('For a mean difference, from the clusters’ own means.', 'Zou 2013'),
  f: note('From the analysis of variance, assuming normal measurements.', 'McGraw and Wong 1996'),
  widenedF: note(
    `From the analysis of variance, ${WIDENED}`,
    'McGraw and Wong 1996; Efron and Tibshirani 1993',
  ),
  chiSquare: note('For a standard deviation, assuming normal errors.', 'Satterthwaite 1946'),
  widenedChiSquare: note(
    `For a standard deviation, ${WIDENED}`,
    'Satterthwaite 1946; Efron and Tibshirani 1993',
  ),
  widenedFisher: note(`On Fisher’s scale, ${WIDENED}`, 'Lin 1989; Efron and Tibshirani 1993'),
  mls: note(
    'It treats the raters as a sample, and so allows for bias between them.',
    'Cappelleri and Ting 2003',
  ),
};

/** The source of an estimate's interval. Fleiss, Cohen and Everitt's standard error is of Cohen's kappa alone. */
export function intervalSource({ id }: Pick<Estimate, 'id'>, method: IntervalMethod): string {
  const isOtherWald = method === 'wald' && COEFFICIENTS[id].chance.from !== 'pair';
  return METHOD_NOTES[isOtherWald ? 't' : method].source;
}

/** For the foot of a table. Empty if none of its figures has an interval. */
export function methodsNote(quantities: readonly (Quantity | undefined)[]): string {
  const methods = new Set(quantities.flatMap((quantity) => quantity?.interval?.method ?? []));
  return methods.size > 0 ? `Intervals: ${listOf([...methods].map((method) => METHOD_NAMES[method]))}.` : '';
}
