import { sum } from 'd3-array';
import type { Estimate } from '../analysis/estimate';
import type { MeasurementDetails } from '../analysis/measurements/measurementDetails';
import type { Overview } from '../analysis/overview/overview';
import { pairDataOf } from '../analysis/pairData';
import { prevalenceCurve, type PrevalenceCurve } from '../analysis/prevalenceCurve';
import type { Analysis } from '../analysis/studyAnalysis';
import type { Study } from '../study/study';
import { plotCaption } from '../text/measurements/plot';
import { weightsPhrase } from '../text/names';
import { forestCaption, overviewCaption } from '../text/overview';
import { curveSentence } from '../text/page/curve';
import { categoriesIn, estimateName, whoText } from '../text/scope';
import { quantityCell, withLevel } from './cells';
import { cellText } from './model';
import { overviewForest, type Forest } from './overviewForest';

/** The one figure that the design calls for. The page draws it. */
export type ReportFigure = { caption: string } & (
  { forest: Forest } | { curve: PrevalenceCurve } | { measurements: MeasurementDetails }
);

/** A longer figure could not be read on a page. */
const MOST_ROWS_PLOTTED = 200;
const MOST_PAIRS_PLOTTED = 28;
const MOST_CATEGORIES_TRACED = 15;

export function figureOfOverviews(
  study: Study,
  overviews: Overview[],
  decimals: number,
): ReportFigure | undefined {
  if (sum(overviews, ({ rows }) => rows.length) > MOST_ROWS_PLOTTED) return undefined;
  const forest = overviewForest(study, overviews, decimals);
  const caption = forestCaption(overviewCaption(study, overviews), forest.threshold !== undefined);
  return forest.rows.some(({ value }) => value !== null) ? { forest, caption } : undefined;
}

export function figureOfPart(study: Study, analysis: Analysis, decimals: number): ReportFigure | undefined {
  const { result, measurements, raters, categories } = analysis;
  if (result.estimate.value === null) return undefined;
  if (measurements)
    return (
      measurements.blandAltman && {
        measurements,
        caption: `Bland–Altman plot. ${plotCaption(study, measurements)}`,
      }
    );
  const data = result.isOfPair ? pairDataOf(study, result.part, result.pair) : undefined;
  if (data && data.table.length <= MOST_CATEGORIES_TRACED) {
    const curve = prevalenceCurve(data, study.settings.focus);
    const weights =
      data.weighting.scheme === 'unweighted' ? '' : ` (${weightsPhrase(result.estimate.scope)})`;
    return { curve, caption: `Cohen’s kappa${weights} against prevalence. ${curveSentence(curve)}` };
  }
  const forestOf = (
    title: string,
    estimates: Estimate[],
    nameOf: (estimate: Estimate) => string,
  ): ReportFigure => {
    const rows = estimates.map((one) => ({
      ...one,
      name: nameOf(one),
      text: cellText(quantityCell(one, decimals)),
    }));
    return {
      forest: { rows, axisTitle: withLevel(estimateName(estimates[0]), rows) },
      caption: forestCaption(title),
    };
  };
  const pairs = raters?.pairs.filter(({ interval }) => interval) ?? [];
  if (pairs.length > 1 && pairs.length <= MOST_PAIRS_PLOTTED && result.estimate.scope.between !== 'sessions')
    return forestOf('Agreement for each pair of raters', pairs, ({ scope }) => whoText(study, scope));
  const kappas = categories.map(({ kappa }) => kappa);
  return kappas.length > 2
    ? forestOf(
        'Agreement on each category against the rest',
        kappas,
        ({ scope }) => categoriesIn(study, scope)[scope.category ?? 0],
      )
    : undefined;
}
