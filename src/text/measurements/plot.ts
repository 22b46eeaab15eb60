import type { BlandAltman } from '../../analysis/measurements/blandAltman';
import type { MeasurementDetails } from '../../analysis/measurements/measurementDetails';
import { raterNames } from '../../analysis/part';
import type { Study } from '../../study/study';
import { capitalised, listOf, plural } from '../format';
import { itemCount } from '../scope';
import { unitsOf } from './units';

/** "KT minus MW", or "KT over MW" for logarithms. */
export function directionText(study: Study, details: MeasurementDetails, { pair }: BlandAltman): string {
  const names = raterNames(study, details.part);
  return `${names[pair[0]]} ${unitsOf(study, details).areRatios ? 'over' : 'minus'} ${names[pair[1]]}`;
}

export function pairText(study: Study, { part }: MeasurementDetails, { pair }: BlandAltman): string {
  return listOf(pair.map((rater) => raterNames(study, part)[rater]));
}

/** Under a table whose rows do not name the pair. */
export function pairNote(study: Study, details: MeasurementDetails): string | undefined {
  const plot = details.blandAltman;
  if (!plot) return undefined;
  const figures = unitsOf(study, details).areRatios ? 'Ratios' : 'Differences';
  return `${figures} are ${directionText(study, details, plot)} (${itemCount(study, plot.items)}), and the concordance is of the same two.`;
}

export function axisTitles(
  study: Study,
  details: MeasurementDetails,
  plot: BlandAltman,
): { x: string; y: string } {
  const { areRatios, ofValues } = unitsOf(study, details);
  const [first, second] = plot.pair.map((rater) => raterNames(study, details.part)[rater]);
  const { name } = study.variables[details.part.variable];
  const mean = `${areRatios ? 'geometric mean' : 'mean'} of the two${ofValues}`;
  return {
    x: name ? `${name}: ${mean}` : capitalised(mean),
    y: areRatios ? `${first} ÷ ${second}` : `${first} − ${second}${ofValues}`,
  };
}

/** The mean difference and the limits of agreement, in the past tense. */
export function limitsSentence(study: Study, details: MeasurementDetails, plot: BlandAltman): string {
  const { areRatios, quantity, number, amount } = unitsOf(study, details);
  const { items, clusters, bias, lower, upper, sd } = plot;
  const sample = itemCount(study, items) + (clusters ? ` in ${plural(clusters, 'cluster')}` : '');
  const limits =
    sd > 0
      ? `with 95% limits of agreement from ${number(lower.value ?? 0)} to ${amount(upper.value ?? 0)}`
      : 'and was the same on every item';
  const figure = areRatios ? 'geometric mean ratio' : 'mean difference';
  return `Over ${sample}, the ${figure} (${directionText(study, details, plot)}) was ${quantity(bias)}, ${limits}.`;
}

export function plotCaption(study: Study, details: MeasurementDetails): string {
  const plot = details.blandAltman;
  if (!plot) return '';
  const level = plot.bias.interval?.level;
  const bands = level ? ` The lines mark these three, and the shading their ${level}% CIs.` : '';
  return limitsSentence(study, details, plot) + bands;
}

export const NO_PLOT = 'A Bland–Altman plot needs two items that both of these raters measured.';
