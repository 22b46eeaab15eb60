import { COEFFICIENTS, type CoefficientId } from '../../stats/coefficients';
import type { FTest } from '../../stats/measurements/normalTheory';
import { raterOffsets } from '../../stats/measurements/offsets';
import { measurementModel, ratersAveraged } from '../../stats/measurements/reliability';
import { busiestRaters } from '../../stats/raters';
import { otherIntervals } from '../details/otherIntervals';
import type { Estimate, Interval } from '../estimate';
import { estimateOf } from '../estimating';
import { reliabilityOf } from '../fitter';
import type { Part } from '../part';
import type { Result } from '../result';
import { MOST_RATERS_SHOWN, type Selection } from '../selection';
import { blandAltmanOf, type BlandAltman } from './blandAltman';
import { figureOf, reported, type Figure, type Sample } from './figures';
import { measurementFindings, type MeasurementFinding } from './findings';
import { iccForm } from './forms';
import { sessionsOf, type SessionDetails, type SessionMean } from './sessions';

export interface IccEstimate extends Estimate, Figure {
  /** The F interval before widening. */
  classical?: Interval;
  test?: FTest;
}

/** What the ICCs and errors draw on. Unlike a scope's, these items include those measured once. */
export interface Layout {
  items: number;
  raters: number;
  measurements: number;
  /** The item × rater cells with no measurement. */
  gaps: number;
  /** The k of ICC(·,k). */
  ratersAveraged: number;
}

export interface Errors {
  /** The SEM of the model behind the leading ICC, and 1.96·√2 times that for absolute agreement. */
  model: 'oneWay' | 'agreement' | 'consistency';
  sem: Figure;
  reproducibility: Figure;
  /** Both SEMs of a two-way model. */
  semAgreement?: Figure;
  semConsistency?: Figure;
}

export interface RaterOffset {
  /** It indexes `raterNames`. */
  rater: number;
  items: number;
  /** Above the other raters, on the same items. */
  offset: number;
}

/** Where `estimate.scope.values` is `logarithms`, every difference, offset and error is a ratio. */
export interface MeasurementDetails {
  part: Part;
  /** The one that leads, which may be alpha. */
  estimate: Estimate | IccEstimate;
  layout: Layout;
  /** Every form that fits the design. These and `errors` are absent for a model among several people. */
  iccs: IccEstimate[];
  errors?: Errors;
  /** For three or more raters: those of the busiest. */
  offsets: RaterOffset[];
  blandAltman?: BlandAltman;
  sessions?: SessionDetails;
  sessionMeans?: SessionMean[];
  findings: MeasurementFinding[];
}

function iccEstimate(selection: Selection, id: CoefficientId): IccEstimate {
  const estimate = estimateOf(selection, id);
  const { customary, similarRaters } = otherIntervals(selection, id);
  return {
    ...estimate,
    classical: estimate.interval?.method === 'f' ? estimate.interval : customary,
    similarRaters,
    test: reliabilityOf(selection, COEFFICIENTS[id].chance)?.test(),
  };
}

function errorsOf(sample: Sample, form?: 1 | 2 | 3): Errors {
  if (form === 1) {
    const sem = figureOf(sample, 'semOneWay', 'error');
    return { model: 'oneWay', sem, reproducibility: figureOf(sample, 'reproducibilityOneWay', 'error') };
  }
  const semAgreement = figureOf(sample, 'semAgreement', 'error');
  const semConsistency = figureOf(sample, 'semConsistency', 'error');
  return {
    ...(form === 3
      ? { model: 'consistency', sem: semConsistency }
      : { model: 'agreement', sem: semAgreement }),
    reproducibility: figureOf(sample, 'reproducibility', 'error'),
    semAgreement,
    semConsistency,
  };
}

export function measurementDetails(selection: Selection, result: Result): MeasurementDetails | undefined {
  const { study, part, variable, ratings, design, between } = selection;
  const { estimate, lead } = result;
  const values = variable.measurements;
  if (!values) return undefined;
  const sample: Sample = {
    ratings,
    values,
    level: study.settings.level,
    isLogged: estimate.scope.values === 'logarithms',
    isSampled: between !== 'sessions' && between !== 'reference',
  };
  const { fit } = measurementModel(ratings, values);
  const { items, raters, cells } = fit.sums;
  const form = (iccForm(lead.id) ?? iccForm(lead.suggested))?.form;
  const isOfAll = design !== 'modelMeasured';
  const iccs = lead.choices.filter((id) => isOfAll && iccForm(id)).map((id) => iccEstimate(selection, id));
  const blandAltman =
    design === 'measuredUnnamed'
      ? undefined
      : blandAltmanOf({ ...sample, ratings: variable.ratings }, result.pair);
  const shown = raters > 2 && form !== 1 ? busiestRaters(selection.raters, MOST_RATERS_SHOWN) : [];
  return {
    part,
    estimate: iccs.find(({ id }) => id === lead.id) ?? estimate,
    layout: {
      items,
      raters,
      measurements: cells,
      gaps: items * raters - cells,
      ratersAveraged: ratersAveraged(fit.sums) || 0,
    },
    iccs,
    errors: isOfAll ? errorsOf(sample, form) : undefined,
    offsets: raterOffsets(fit)
      .filter(({ rater }) => shown.includes(rater))
      .map(({ rater, value }) => ({ rater, items: fit.shared[rater], offset: reported(sample, value) })),
    blandAltman,
    ...sessionsOf(selection, sample, form === 3),
    findings: measurementFindings(sample, form !== 1, blandAltman),
  };
}
