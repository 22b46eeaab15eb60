import type { MeasurementDetails } from '../../analysis/measurements/measurementDetails';
import { COEFFICIENTS, type CoefficientId } from '../../stats/coefficients';
import type { Study } from '../../study/study';
import { couldHaveOtherRaters } from '../facts';
import { estimateText, range } from '../format';
import { isDefined } from './paper';
import { unitsOf } from './units';

function errorLine(study: Study, details: MeasurementDetails): string | undefined {
  const [sem, reach] = [details.errors?.sem.value, details.errors?.reproducibility.value];
  if (typeof sem !== 'number' || typeof reach !== 'number') return undefined;
  const { areRatios, amount } = unitsOf(study, details);
  if (reach === (areRatios ? 1 : 0)) return undefined;
  const factor = areRatios ? 'a factor of ' : '';
  const who = details.estimate.scope.between === 'sessions' ? 'Two sessions' : 'Two raters';
  return `The standard error of measurement is ${factor}${amount(sem)}. ${who} seldom differ by more than ${factor}${amount(reach)}.`;
}

function intervalsLine(study: Study, { estimate, layout }: MeasurementDetails): string | undefined {
  const { interval } = estimate;
  if (!interval || !('classical' in estimate)) return undefined;
  const { classical, similarRaters } = estimate;
  const sentences = [
    similarRaters &&
      couldHaveOtherRaters(study) &&
      `For raters like these, the interval is ${range(similarRaters)}.`,
    classical &&
      range(classical) !== range(interval) &&
      `The classical interval${layout.gaps > 0 ? '' : ', which most software prints,'} is ${range(classical)}.`,
  ];
  return sentences.filter(Boolean).join(' ') || undefined;
}

/** What the card says under an ICC. */
export function measurementLines(study: Study, details: MeasurementDetails): string[] {
  const { sessions } = details;
  const lines = [
    intervalsLine(study, details),
    errorLine(study, details),
    sessions &&
      isDefined(sessions.interRater) &&
      isDefined(sessions.intraRater) &&
      `Over all sessions, the inter-rater ICC is ${estimateText(sessions.interRater)} and the intra-rater ICC ${estimateText(sessions.intraRater)}.`,
  ];
  return lines.filter((line) => typeof line === 'string');
}

export const answerText = (id: CoefficientId): string =>
  `These answers call for ${COEFFICIENTS[id].name}: ${COEFFICIENTS[id].summary}.`;

export const LOGARITHMS = {
  inUse: 'Logarithms are analysed, so differences and errors are ratios.',
  impossible: 'Logarithms need every value to be above 0, so these values are analysed as they are.',
};

/** The questions that pick one of the six ICCs (Koo and Li 2016), each with its answers in the order of the forms. */
export const QUESTIONS = {
  raters: {
    named: [
      'Are the raters the same throughout?',
      'Yes, each is one person or device',
      'No, they change from item to item',
    ],
    level: [
      'Does it matter if one rater always measures higher?',
      'Yes, the values should match',
      'No, a constant gap is fine',
    ],
    used: ['In practice, whose measurement will be used?', 'One rater’s', 'The mean of the raters'],
  },
  sessions: {
    named: [
      'Does the order of the sessions count?',
      'Yes, they are the same occasions',
      'No, they are just repeats',
    ],
    level: [
      'Does it matter if one session always runs higher?',
      'Yes, the values should match',
      'No, a constant gap is fine',
    ],
    used: ['In practice, which measurement will be used?', 'One session’s', 'The mean of the sessions'],
  },
};
