import type { MeasurementFinding } from '../../analysis/measurements/findings';
import type { MeasurementDetails } from '../../analysis/measurements/measurementDetails';
import { raterNames } from '../../analysis/part';
import type { Study } from '../../study/study';
import { fixed, whole } from '../format';
import { unitsOf } from './units';

type Of<Kind> = Extract<MeasurementFinding, { kind: Kind }>;

interface FindingText {
  title: string;
  text: string;
}

/** Who is out of line, and the clause "16.2 mmHg higher than the other raters". Of two, the higher is named. */
export function offsetWords(
  study: Study,
  details: MeasurementDetails,
  { rater, other, by }: Of<'raterOffset'>,
): { name: string; isHigher: boolean; comparison: string } {
  const names = raterNames(study, details.part);
  const { areRatios, amount } = unitsOf(study, details);
  const isAbove = by > (areRatios ? 1 : 0);
  const isSwapped = other !== undefined && !isAbove;
  const isHigher = isAbove || isSwapped;
  const rest = details.estimate.scope.between === 'sessions' ? 'the other sessions' : 'the other raters';
  const against = other === undefined ? rest : names[isSwapped ? rater : other];
  return {
    name: names[isSwapped ? other : rater],
    isHigher,
    comparison: areRatios
      ? `${amount(isSwapped ? 1 / by : by)} times as high as ${against}`
      : `${amount(Math.abs(by))} ${isHigher ? 'higher' : 'lower'} than ${against}`,
  };
}

function offsetText(study: Study, details: MeasurementDetails, finding: Of<'raterOffset'>): FindingText {
  const { name, isHigher, comparison } = offsetWords(study, details, finding);
  const verb = details.estimate.scope.between === 'sessions' ? 'runs' : 'measures';
  const effect =
    details.errors?.model === 'consistency'
      ? 'An ICC of consistency leaves this gap out.'
      : 'Absolute agreement counts this gap as error.';
  return {
    title: `${name} ${verb} ${isHigher ? 'higher' : 'lower'}`,
    text: `On the same items, ${name} ${verb} ${comparison} on average. ${effect}`,
  };
}

const ON_LOGARITHMS = {
  offered: ' Logarithms usually mend this, and give the limits as ratios.',
  impossible: ' Logarithms would usually mend this, but need every value to be above 0.',
  noHelp: '',
};

function shapeText(
  { skewness, errorGrows, logarithms }: Of<'shape'>,
  { estimate }: MeasurementDetails,
): FindingText {
  const values = estimate.scope.values === 'logarithms' ? 'logarithms' : 'measurements';
  const skew =
    skewness !== undefined &&
    `A few ${skewness > 0 ? 'high' : 'low'} values stretch the scale (skewness ${fixed(skewness, 1)}), so the ICC rests on a few items and its interval may be too narrow.`;
  const growth =
    errorGrows &&
    'Larger values differ more, so one figure for the error is too large for small values and too small for large ones.';
  return {
    title: errorGrows ? 'Error grows with size' : `The ${values} are skewed`,
    text: [growth, skew].filter(Boolean).join(' ') + ON_LOGARITHMS[logarithms],
  };
}

export function measurementFindingText(
  study: Study,
  details: MeasurementDetails,
  finding: MeasurementFinding,
): FindingText {
  if (finding.kind === 'raterOffset') return offsetText(study, details, finding);
  if (finding.kind === 'shape') return shapeText(finding, details);
  const remedy =
    details.estimate.interval?.method === 'mls'
      ? ' The interval shown is therefore the wider one for raters like these.'
      : '';
  return {
    title: 'Some raters cannot be compared',
    text: `The raters form ${whole(finding.teams)} teams that share no item, so the data cannot show whether one team measures higher.${remedy} A few items measured by all would settle it.`,
  };
}
