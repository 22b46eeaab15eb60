import type { Chance } from '../stats/coefficients/coefficient';
import { fitStandIn, type StandInFits } from '../stats/comparisons/standIn';
import { fitEveryPair } from '../stats/fits/everyPair';
import type { Fit } from '../stats/fits/fit';
import { fitPatterns } from '../stats/fits/patterns';
import { fitPair } from '../stats/fits/table';
import { errorTerms, withErrorTerms } from '../stats/intervals/clusters';
import { withResampling } from '../stats/intervals/resampling';
import { intervalMetric, ratioMetric } from '../stats/measurementMetrics';
import { unitFor } from '../stats/measurements/cells';
import { measurementModel, reliability, type Reliability } from '../stats/measurements/reliability';
import { metricOfWeights, type Metric } from '../stats/metric';
import type { Ratings } from '../stats/ratings';
import { setMetric } from '../stats/setMetrics';
import type { Study } from '../study/study';
import { toInterval } from './estimate';
import type { Part } from './part';
import { selectionOf, type Fitter, type ModelFit, type Selection } from './selection';

/** Measurements in a unit that keeps their squares in range. No coefficient depends on the unit. */
export function rescaled({ variable: { measurements } }: Selection): Float64Array | undefined {
  const unit = unitFor(measurements?.reduce((largest, value) => Math.max(largest, Math.abs(value)), 0) ?? 1);
  return measurements?.map((value) => value / unit);
}

export function metricOf(selection: Selection): Metric {
  const { variable, weighting, weights } = selection;
  const measurements = rescaled(selection);
  if (weighting) return metricOfWeights(weighting.matrix);
  if (measurements) return (weights === 'ratio' ? ratioMetric : intervalMetric)(measurements);
  return setMetric(variable.sets ?? [], weights === 'jaccard' ? weights : 'masi');
}

export function reliabilityOf({ ratings, variable }: Selection, chance: Chance): Reliability | undefined {
  if (chance.from !== 'variance' || !variable.measurements) return undefined;
  return reliability(ratings, variable.measurements, `icc${chance.form}${chance.ofMean ? 'k' : ''}`);
}

function fitIcc(selection: Selection, chance: Chance): ModelFit | undefined {
  const { ratings, variable } = selection;
  const icc = reliabilityOf(selection, chance);
  if (!icc || !variable.measurements) return undefined;
  const model = measurementModel(ratings, variable.measurements);
  const clusters = ratings.cluster && model.units().total;
  return {
    value: icc.value,
    clusters: clusters === 1 ? undefined : clusters,
    intervalAt(level) {
      // Teams that share no item hide the bias between them, which only the interval for other raters allows for.
      const forOthers = model.fit.sums.teams > 1 && icc.similarRaterLimits(level / 100);
      if (forOthers) return toInterval('mls', level, forOthers);
      return toInterval(icc.isWidened() ? 'widenedF' : 'f', level, icc.limits(level / 100));
    },
  };
}

/** The two sides of a model's comparison are fitted together, and asked for one after the other. */
const standIns = new WeakMap<Ratings, { weights: Selection['weights']; fits: StandInFits }>();

function fitModelSide(selection: Selection): Fit | undefined {
  const { ratings, subject = -1, weights } = selection;
  const known = standIns.get(ratings);
  const fits =
    known?.weights === weights
      ? known.fits
      : fitStandIn(ratings, subject, metricOf(selection), rescaled(selection));
  standIns.set(ratings, { weights, fits });
  return selection.between === 'model' ? fits.model : fits.people;
}

function fitItems(selection: Selection, chance: Chance): Fit | undefined {
  const { design, ratings, pair, weighting, variable } = selection;
  if (design === 'modelRated' || design === 'modelMeasured') return fitModelSide(selection);
  if (design === 'pair' && weighting) return fitPair(chance, ratings, pair, weighting.matrix);
  if (chance.from === 'pooled' || chance.from === 'raters') {
    return fitPatterns(chance, ratings, metricOf(selection), variable.measurements !== undefined);
  }
  return fitEveryPair(ratings, metricOf(selection));
}

/** Fits any design. */
export const fitter: Fitter = (selection, { chance }) => {
  const { ratings, part, design } = selection;
  if (chance.from === 'variance' && design !== 'modelMeasured') return fitIcc(selection, chance);
  const fit = fitItems(selection, chance);
  // Pooled stages hold a recurring item more than once.
  const isDependent = ratings.cluster ?? (part.group === undefined && ratings.recurring?.some(Boolean));
  if (!fit || !isDependent) return fit && withResampling(fit);
  return withResampling(withErrorTerms(fit, errorTerms(fit, ratings), { rows: ratings.cluster && ratings }));
};

export const select = (study: Study, part: Part): Selection => selectionOf(study, part, fitter);
