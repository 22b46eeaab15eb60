import type { PairData } from '../../analysis/pairData';
import type { PrevalenceCurve } from '../../analysis/prevalenceCurve';
import { fixed, percent, quoted, whole } from '../format';
import { namingOf } from '../names';

/** What the curve shows for these data: the chart's caption and its text alternative. */
export function curveSentence(curve: PrevalenceCurve): string {
  const kappaAt = curve.trace('cohen');
  const [own, best] = [kappaAt(curve.own), kappaAt(curve.peak)];
  const share = (count: number): string => percent(curve.prevalenceAt(count), 0);
  if (curve.agreed === 0)
    return 'The raters agreed on no item, so there is no agreement to move between categories.';
  if (own === null || best === null || own === 1) {
    return 'With full agreement, kappa is 1 at every prevalence, and undefined when only one category is used.';
  }
  const name = quoted(curve.data.categories[curve.focus]);
  const now = `${name} makes up ${share(curve.own)} of the ratings and kappa is ${fixed(own)}`;
  return best - own < 0.02
    ? `${now}, about the most that this much agreement gives at any prevalence.`
    : `${now}; the same agreement would give ${fixed(best)} if it made up ${share(curve.peak)}.`;
}

export const prevalenceTitle = ({ data, focus }: PrevalenceCurve): string =>
  `Prevalence of ${quoted(data.categories[focus])}`;

export function pointText(curve: PrevalenceCurve, count: number): string {
  const kappa = curve.trace('cohen')(count);
  return `Prevalence ${percent(curve.prevalenceAt(count))}, kappa ${kappa === null ? 'undefined' : fixed(kappa)}`;
}

/** A table on the curve can hold parts of items. */
export const partCount = (count: number): string =>
  Math.abs(count - Math.round(count)) < 1e-3 ? whole(count) : fixed(count, 1);

export function overlayNames({ weighting: { scheme } }: PairData): { gwet: string; bp: string } {
  return {
    gwet: namingOf('gwet', scheme).symbol,
    bp: scheme === 'unweighted' ? 'PABAK' : 'Brennan–Prediger',
  };
}
