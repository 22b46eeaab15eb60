import type { KappaTest } from '../analysis/details/categories';
import type { RaterDetails } from '../analysis/details/raters';
import type { Cut, TableDetails } from '../analysis/details/table';
import type { Estimate, Quantity } from '../analysis/estimate';
import type { Study } from '../study/study';
import { estimateText, fixed, plural, pText, range, whole } from './format';
import { estimateName, itemCount, whoText } from './scope';
import { comparisonText } from './overview';

/** What each further analysis is for. */
export const PURPOSES = {
  categories:
    'Specific agreement is how often a second rating falls in a category when a first one does (Cicchetti and Feinstein 1990).',
  indices: 'An index of 0 means equally common categories, or equally strict raters.',
  margins:
    'PABAK is the unweighted kappa that this agreement would give with even, unbiased totals (Byrt, Bishop and Carlin 1993). Maximum kappa is the most that these totals allow.',
  rest: 'Each rater’s ratings were tabulated against the other ratings of the same items, with every item counting once.',
  alpha:
    'Alpha uses every item rated twice or more, and measures disagreement to suit the level of measurement (Krippendorff 2004).',
  intervals:
    'The first interval is the one reported. An interval for these raters allows for another sample of items; one for raters like these also allows for other raters.',
};

export function kappaTestText({ estimate, nullSe, z, p }: KappaTest): string {
  const name = estimateName(estimate);
  if (z === null || p === null) return `The totals force ${name} to 0, so it cannot be tested.`;
  const source =
    estimate.scope.ratingsPerItem[1] > 2 || estimate.scope.raters.length > 2
      ? 'Fleiss, Nee and Landis 1979'
      : 'Fleiss, Cohen and Everitt 1969';
  return `For the test of ${name} against 0, z = ${fixed(z)}, ${pText(p)} (null standard error ${fixed(nullSe, 3)}, used for this test only; ${source}).`;
}

export function biasText(bias: NonNullable<TableDetails['bias']>, who: string): string {
  const { df, statistic, p, corrected, exactP } = bias;
  const name =
    exactP === undefined
      ? 'The Stuart–Maxwell test (Stuart 1955; Maxwell 1970)'
      : 'McNemar’s test (McNemar 1947)';
  const small =
    corrected && exactP !== undefined
      ? ` Exact ${pText(exactP)}; with continuity correction χ² = ${fixed(corrected.statistic)}, ${pText(corrected.p)}.`
      : '';
  const sign = (exactP ?? p) < 0.05 ? 'This shows' : 'There is no clear sign';
  return `${name} gave χ²(${df}) = ${fixed(statistic)}, ${pText(p)}.${small} ${sign} that ${who} use the categories at different rates.`;
}

export function cutsText(cuts: Cut[], decimals: number): string {
  const linear = cuts.reduce((mean, { share, kappa }) => mean + share * (kappa.value ?? 0), 0);
  const value = cuts.some(({ share }) => share > 0) ? fixed(linear, decimals) : 'undefined';
  return `Each row splits the scale in two. Linear kappa (${value}) is the mean of these kappas, each weighted by its chance disagreement times the gap in scores (Vanbelle and Albert 2009). Quadratic kappa is a form of intraclass correlation (Fleiss and Cohen 1973).`;
}

export function clustersText(
  study: Study,
  estimate: Estimate,
  within: Quantity | undefined,
  decimals: number,
): string {
  const { count = 0, designEffect = null } = estimate.clusters ?? {};
  const column = study.clusterName ? ` (${study.clusterName})` : '';
  const effect = designEffect === null ? '' : `, with a design effect of ${fixed(designEffect)}`;
  const inside = within
    ? ` With chance agreement worked out within each cluster, so that differences between clusters cannot pass for agreement, kappa was ${estimateText(within, decimals)}.`
    : '';
  return `The ${itemCount(study, estimate.scope.items)} lay in ${plural(count, 'cluster')}${column}${effect}.${inside}`;
}

/** Undefined if no pair has a value. `among` is how many raters there are in all. */
export function pairsText(
  { pairs, shown }: RaterDetails,
  among: number,
  decimals: number,
): string | undefined {
  const values = pairs.flatMap(({ value }) => value ?? []);
  if (values.length === 0) return undefined;
  const [lower, upper] = [Math.min(...values), Math.max(...values)];
  const spread =
    fixed(lower, decimals) === fixed(upper, decimals)
      ? `was ${fixed(lower, decimals)}`
      : `ranged from ${range({ lower, upper }, decimals)}`;
  const busiest = shown.length < among ? ` among the ${whole(shown.length)} busiest raters` : '';
  return `Over ${plural(values.length, 'pair')}${busiest}, ${estimateName(pairs[0])} ${spread}.`;
}

export function pairedText(study: Study, { difference }: RaterDetails['paired'], decimals: number): string {
  const { items } = difference.sides[0].scope;
  if (items === 0) return 'No item was rated by everyone in both pairs.';
  const compared = comparisonText(difference, ({ scope }) => `the pair ${whoText(study, scope)}`, decimals);
  return `Both pairs rated the same ${itemCount(study, items)}. ${compared}`;
}
