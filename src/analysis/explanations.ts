import { risingOrder, type CategoryScale } from '../study/order';
import type { CoefficientId, Weights } from '../study/settings';
import type { IntervalMethod } from './coefficient';

export const WEIGHT_ADVICE: Record<Weights, string> = {
  unweighted: 'For categories with no order: every disagreement counts the same.',
  linear: 'For ordered categories, where a two-step miss is twice as bad as a one-step miss.',
  quadratic: 'For ordered categories, where large misses matter most. Close to an intraclass correlation.',
  ordinal: 'For ranks with no meaningful distances; between linear and quadratic.',
  krippendorff: 'For ranks: two categories lie further apart the more ratings fall between them.',
  radical: 'For ordered categories, where any miss is bad and a larger one only a little worse.',
  ratio: 'For amounts with a true zero, where 1 against 2 is as bad as 5 against 10.',
  circular: 'For scales that wrap round, such as compass points or months.',
  bipolar: 'For scales with two opposite poles, where a miss near a pole counts for more.',
  custom: 'Your own credit for each pair of ratings, from 0 for none to 1 for full agreement.',
};

/** Why one would use the method, and its source. */
export const METHOD_NOTES: Record<IntervalMethod, [reason: string, source: string]> = {
  score: ['It keeps its level in small samples and with rare categories.', 'Lang 2008'],
  likelihood: [
    'It keeps its level in small weighted tables, and is narrower there than the score interval.',
    'Lang 2008',
  ],
  wald: [
    'The estimate ± z × SE. It is too narrow in small samples and with rare categories.',
    'Fleiss, Cohen and Everitt 1969',
  ],
  simple: ['The textbook formula, which treats chance agreement as fixed.', 'McHugh 2012'],
  bootstrap: [
    'From 2,000 seeded resamples of the items. It cannot allow for disagreements that were never seen.',
    'Efron 1979',
  ],
  f: ['From the analysis of variance, assuming normal scores.', 'Shrout and Fleiss 1979'],
  wilson: ['The score interval for a proportion.', 'Wilson 1927'],
  t: ['The estimate ± t × SE. It is too narrow in small samples and with rare categories.', 'Gwet 2014'],
  fisher: ['The estimate ± t × SE on Fisher’s scale, where a correlation is nearly normal.', 'Fisher 1925'],
  mean: ['For a mean difference, assuming normal differences.', 'Bland and Altman 1999'],
  mover: ['Built from the limits of the two estimates that are compared.', 'Zou and Donner 2008'],
  clusterScore: [
    'The score interval for the number of items divided by the design effect.',
    'Lang 2008; Yang and Zhou 2014',
  ],
  clusterLikelihood: [
    'The likelihood interval for the number of items divided by the design effect.',
    'Lang 2008; Yang and Zhou 2014',
  ],
  clusterT: ['From a standard error that treats each cluster as one unit.', 'Yang and Zhou 2014'],
  clusterBootstrap: ['From 2,000 seeded resamples of whole clusters.', 'Efron 1979'],
};

/** How each coefficient defines chance, and its source. */
export const COEFFICIENT_NOTES: Partial<Record<CoefficientId, [chance: string, source: string]>> = {
  cohen: ['Chance comes from each rater’s own use of the categories.', 'Cohen 1960'],
  scott: [
    'Chance comes from the raters’ pooled use of the categories, so bias between them earns nothing.',
    'Scott 1955',
  ],
  light: ['The mean of Cohen’s kappa over pairs of raters.', 'Light 1971'],
  fleiss: ['Chance comes from all ratings pooled; it extends Scott’s pi to many raters.', 'Fleiss 1971'],
  conger: [
    'Chance comes from each rater’s own use of the categories; it extends Cohen’s kappa.',
    'Conger 1980',
  ],
  gwet: [
    'Chance shrinks as one category dominates, so it stays high even if the rare one is never agreed on.',
    'Gwet 2008',
  ],
  bp: [
    'Chance is a blind guess among equally likely categories. Unweighted, this is PABAK.',
    'Brennan and Prediger 1981',
  ],
  alpha: ['Chance comes from all ratings pooled, drawn without replacement.', 'Krippendorff 2004'],
  percent: ['No allowance for chance. Shown as a share of 1.', ''],
};

/** "Low < Some concerns < High", with the values where they are not plain from the labels or evenly spaced. */
export function orderText(categories: readonly string[], { values, basis }: CategoryScale): string {
  const order = risingOrder(values);
  const hasGap = order.some((code, at) => at > 0 && values[code] - values[order[at - 1]] !== 1);
  const showsValues = basis === 'scores' || (basis === 'words' && hasGap);
  const names = order.map((code) =>
    showsValues ? `${categories[code]} (${values[code]})` : categories[code],
  );
  return (names.length > 12 ? [...names.slice(0, 4), '…', ...names.slice(-2)] : names).join(' < ');
}
