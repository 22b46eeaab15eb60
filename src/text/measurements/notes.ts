// What stands above each table of measurements.
import { iccForm } from '../../analysis/measurements/forms';
import type { MeasurementDetails } from '../../analysis/measurements/measurementDetails';
import type { FTest } from '../../stats/measurements/normalTheory';
import type { Study } from '../../study/study';
import { fixed, plural, pText, whole } from '../format';
import { differenceName, sessionOf } from './paper';

const areRatios = ({ estimate }: MeasurementDetails): boolean => estimate.scope.values === 'logarithms';

export function iccNotes(study: Study, details: MeasurementDetails): string[] {
  const { layout, iccs } = details;
  const sessions = sessionOf(study, details);
  const { items, measurements, gaps, ratersAveraged } = layout;
  const [{ clusters, scope }] = iccs;
  const sample = plural(items, 'item') + (clusters ? ` in ${plural(clusters.count, 'cluster')}` : '');
  const k =
    Math.abs(ratersAveraged - Math.round(ratersAveraged)) < 1e-9
      ? whole(ratersAveraged)
      : fixed(ratersAveraged);
  const withGaps =
    gaps > 0
      ? ` Gaps are allowed for by Henderson’s method III (Henderson 1953), and k = ${k} is the harmonic mean of the measurements an item.`
      : '';
  const isWidened = iccs.some(({ interval }) => interval?.method === 'widenedF');
  const intervals = [
    iccs.some(({ id }) => iccForm(id)?.form === 2) &&
      `The two-way intervals hold for these ${scope.between === 'sessions' ? 'sessions' : 'raters'}.`,
    isWidened
      ? `Each is the F interval, widened where a jackknife over the ${clusters ? 'clusters' : 'items'} finds more uncertainty.`
      : 'Each is the F interval: these data do not allow it to be widened by a jackknife.',
    iccs.some(({ similarRaters, interval }) => similarRaters ?? interval?.method === 'mls') &&
      'The one for raters like these also allows for having drawn other raters (Cappelleri and Ting 2003).',
  ];
  return [
    `The ICCs (Shrout and Fleiss 1979) use all ${plural(measurements, 'measurement')} of ${sample}${sessions ? ` (${sessions})` : ''}.${withGaps}`,
    ...(iccs.some(({ interval }) => interval) ? [intervals.filter(Boolean).join(' ')] : []),
  ];
}

export function classicalNote({ layout }: MeasurementDetails): string {
  const elsewhere =
    layout.gaps > 0
      ? 'Software that drops items with gaps prints others.'
      : 'They are what most software prints.';
  return `These assume independent items and normal measurements. ${elsewhere}`;
}

export const testText = ({ f, df1, df2, p }: FTest): string => `F(${df1}, ${df2}) = ${fixed(f)}, ${pText(p)}`;

export const FORMS_NOTE =
  'The first number is the model: 1 one-way, 2 absolute agreement, 3 consistency. The second says whether it is for one measurement or the mean of k.';

export function errorsNote(details: MeasurementDetails): string {
  const between = details.estimate.scope.between === 'sessions' ? 'sessions' : 'raters';
  const ratios = areRatios(details) ? ' Both are worked out on logarithms, and shown as factors.' : '';
  return `The standard error of measurement (SEM) is the SD of one measurement about the item’s true value (de Vet et al. 2006). The ${differenceName(details)} is 1.96 × √2 × the SEM: about 95% of differences between two ${between} stay within it, or more where one runs higher.${ratios}`;
}

export function sessionsNote({ sessions }: MeasurementDetails): string {
  const drift = 'Drift between sessions shows in their means.';
  if (!sessions) return drift;
  return `These figures use all ${plural(sessions.measurements, 'measurement')} of ${plural(sessions.items, 'item')} by ${plural(sessions.raters.length, 'rater')}, and each describes a single measurement (Eliasziw et al. 1994). ${drift} It counts as error here.`;
}

export function offsetsNote(details: MeasurementDetails): string {
  const { offsets, layout } = details;
  const some =
    offsets.length < layout.raters
      ? ` The table has ${whole(offsets.length)} of the ${whole(layout.raters)}: the busiest who share items.`
      : '';
  return `An offset is ${areRatios(details) ? 'the ratio to' : 'the distance above'} the mean of the others, on the same items.${some}`;
}
