// What a paper says of measurements beyond the leading ICC.
import type { Quantity } from '../../analysis/estimate';
import type { Errors, MeasurementDetails } from '../../analysis/measurements/measurementDetails';
import type { SessionDetails } from '../../analysis/measurements/sessions';
import type { Analysis } from '../../analysis/studyAnalysis';
import type { Study } from '../../study/study';
import { estimateText, listOf, plural } from '../format';
import { itemCount } from '../scope';
import { offsetWords } from './findings';
import { limitsSentence } from './plot';
import { toPrecisionOf, unitsOf } from './units';

export const SEM_MODELS: Record<Errors['model'], string> = {
  oneWay: 'one-way',
  agreement: 'absolute agreement',
  consistency: 'consistency',
};

/** The name of 1.96·√2·SEM, which depends on whether the rater or only the occasion changes. */
export const differenceName = ({ estimate }: MeasurementDetails): string =>
  estimate.scope.between === 'sessions' ? 'repeatability coefficient' : 'reproducibility coefficient';

/** Where figures from all sessions stand beside them: whose or which session's the others are. */
export function sessionOf(study: Study, { sessions, part }: MeasurementDetails): string | undefined {
  if (!sessions) return undefined;
  return part.session === undefined ? study.raters[part.rater ?? 0] : study.sessions?.[part.session];
}

export const isDefined = (quantity?: Quantity): boolean => typeof quantity?.value === 'number';

export function measurementMethods({ measurements: details }: Analysis): string[] {
  if (!details) return [];
  const { errors, blandAltman, sessions, estimate } = details;
  const figures = estimate.scope.values === 'logarithms' ? 'ratios' : 'differences';
  const inClusters = blandAltman?.clusters ? ', allowing for clusters (Zou 2013),' : '';
  const sentences = [
    errors &&
      isDefined(errors.sem) &&
      `Error was expressed as the standard error of measurement (SEM; ${SEM_MODELS[errors.model]}; de Vet et al. 2006) and as the ${differenceName(details)}, which is 1.96 × √2 × the SEM${errors.model === 'consistency' ? ' for absolute agreement' : ''}${figures === 'ratios' ? ' on the logarithmic scale' : ''}.`,
    blandAltman &&
      `The ${figures} between two ${estimate.scope.between === 'sessions' ? 'sessions' : 'raters'} were described by 95% limits of agreement (Bland and Altman 1999)${inClusters} and their agreement by the concordance correlation (Lin 1989).`,
    sessions &&
      'Inter-rater and intra-rater ICCs and the repeatability coefficient were also estimated from all sessions together (Eliasziw et al. 1994).',
  ];
  return sentences.filter((sentence) => typeof sentence === 'string');
}

function sessionsSentence(
  study: Study,
  details: MeasurementDetails,
  { interRater, intraRater, repeatability, raters, items }: SessionDetails,
  decimals: number,
): string {
  const { areRatios, quantity } = unitsOf(study, details);
  const figures = [
    isDefined(interRater) && `the inter-rater ICC was ${estimateText(interRater, decimals)}`,
    isDefined(intraRater) && `the intra-rater ICC was ${estimateText(intraRater, decimals)}`,
    `the repeatability coefficient was ${areRatios ? 'a factor of ' : ''}${quantity(repeatability)}`,
  ].filter((figure) => figure !== false);
  return `Over all sessions (${plural(raters.length, 'rater')}, ${itemCount(study, items)}), ${listOf(figures)}.`;
}

/** A session's mean is a measurement, so it is never a ratio. */
export function sessionMeanText(study: Study, details: MeasurementDetails, mean: number): string {
  const { areRatios, number } = unitsOf(study, details);
  return areRatios ? toPrecisionOf(mean, mean) : number(mean);
}

function meansSentence(study: Study, details: MeasurementDetails): string | undefined {
  const { sessionMeans = [], part } = details;
  if (sessionMeans.length < 2) return undefined;
  const means = sessionMeans.map(
    ({ session, mean }) => `${sessionMeanText(study, details, mean)} (${study.sessions?.[session]})`,
  );
  const { unit } = study.variables[part.variable];
  const kind = unitsOf(study, details).areRatios ? 'geometric means' : 'means';
  return `The sessions’ ${kind}${unit ? `, in ${unit},` : ''} were ${listOf(means)}.`;
}

function errorSentence(study: Study, details: MeasurementDetails): string | undefined {
  const { errors } = details;
  if (!errors || !isDefined(errors.sem)) return undefined;
  const { areRatios, quantity } = unitsOf(study, details);
  const factor = areRatios ? 'a factor of ' : '';
  return `The SEM was ${factor}${quantity(errors.sem)}, and the ${differenceName(details)} ${factor}${quantity(errors.reproducibility)}.`;
}

/** Of two raters, the mean difference already says it. */
function offsetSentence(study: Study, details: MeasurementDetails): string | undefined {
  const finding = details.findings.find((one) => one.kind === 'raterOffset');
  if (!finding || finding.other !== undefined) return undefined;
  const { name, comparison } = offsetWords(study, details, finding);
  const verb = details.estimate.scope.between === 'sessions' ? 'ran' : 'measured';
  return `On average, ${name} ${verb} ${comparison}.`;
}

export function measurementResults(
  study: Study,
  { measurements: details }: Analysis,
  decimals = 2,
): string[] {
  if (!details) return [];
  const { blandAltman: plot, sessions } = details;
  const sentences = [
    errorSentence(study, details),
    offsetSentence(study, details),
    plot && limitsSentence(study, details, plot),
    plot &&
      isDefined(plot.concordance) &&
      `The concordance correlation of the two was ${estimateText(plot.concordance, decimals)}.`,
    sessions && sessionsSentence(study, details, sessions, decimals),
    meansSentence(study, details),
  ];
  return sentences.filter((sentence) => typeof sentence === 'string');
}
