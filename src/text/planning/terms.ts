import type { PlanRequest } from '../../analysis/planning/request';
import { roundTo } from '../../stats/rounding';
import { fixed, percent, plural, whole } from '../format';

/** The fewest decimals, from `least` to `most`, that show a value in full. */
function decimalsOf(value: number, least: number, most: number): number {
  return least >= most || roundTo(value, least) === roundTo(value, most)
    ? least
    : decimalsOf(value, least + 1, most);
}

/** A kappa or a width that the user gave, with all its digits. */
export const given = (value: number): string => fixed(value, decimalsOf(value, 2, 8));

/** To three significant digits at most. */
export function shareText(share: number): string {
  const most = share > 0 ? Math.max(1, 2 - Math.floor(Math.log10(100 * share))) : 0;
  return percent(share, decimalsOf(100 * share, 0, most));
}

/** Enough decimals to tell an interval's limits apart. */
export const decimalsFor = (width: number): number => Math.max(2, 1 - Math.floor(Math.log10(width)));

/** A bound is rounded outwards, so that what is said of it stays true. */
export function bound(value: number, direction: 'up' | 'down', decimals: number): string {
  const round = direction === 'up' ? Math.ceil : Math.floor;
  return fixed(round(value * 10 ** decimals) / 10 ** decimals, decimals);
}

export const measureName = ({ kind }: Pick<PlanRequest, 'kind'>): string =>
  kind === 'measured' ? 'ICC' : 'kappa';

/** "a kappa of 0.60", "an ICC of 0.75" */
export const valueText = (request: PlanRequest, value: number): string =>
  `${request.kind === 'measured' ? 'an ICC' : 'a kappa'} of ${given(value)}`;

export const chanceText = ({ chance }: PlanRequest): string =>
  `${chance === 0.8 ? 'an' : 'a'} ${percent(chance, 0)} chance`;

export const ratersText = ({ raters }: PlanRequest): string =>
  raters === 2 ? 'both raters' : `all ${raters} raters`;

export function clustersText({ clusterSize }: PlanRequest, items: number): string | undefined {
  if (clusterSize === 1) return undefined;
  const about = items % clusterSize === 0 ? '' : 'about ';
  return `${about}${plural(Math.round(items / clusterSize), 'cluster')} of ${whole(clusterSize)}`;
}
