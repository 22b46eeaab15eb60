import { range } from 'd3-array';
import type { Limits } from '../../stats/intervals/profileLimits';
import type { Sample } from '../../stats/planning/samples';
import type { Ratings, Table } from '../../stats/ratings';
import { DEFAULT_SETTINGS, type Level } from '../../study/settings';
import { defaultCategoryName, defaultRaterName, type Study, type Variable } from '../../study/study';
import { tableStudy } from '../../study/tableStudy';
import { leadOf } from '../design';
import type { Estimate } from '../estimate';
import { estimateOf } from '../estimating';
import { select } from '../fitter';
import type { PlanDesign } from './request';

function leadingEstimate(study: Study): Estimate {
  const selection = select(study, { variable: 0 });
  return estimateOf(selection, leadOf(selection).id);
}

function variableOf({ kind, shares, raters, clusterSize }: PlanDesign, sample: Sample): Variable {
  const rows = range(sample.ratings.length / raters).filter((row) => sample.counts?.[row] !== 0);
  const places = rows.flatMap((row) => range(row * raters, (row + 1) * raters));
  const isMeasured = kind === 'measured';
  const ratings: Ratings = {
    start: Uint32Array.from(range(rows.length + 1), (row) => row * raters),
    rater: Uint16Array.from(places, (at) => at % raters),
    code: Uint32Array.from(places, (at) => (isMeasured ? at : sample.ratings[at])),
    count: Float64Array.from(rows, (row) => sample.counts?.[row] ?? 1),
    cluster: clusterSize > 1 ? Uint32Array.from(rows, (row) => Math.floor(row / clusterSize)) : undefined,
  };
  if (isMeasured) return { name: '', categories: [], measurements: sample.ratings, ratings };
  return { name: '', categories: shares.map((_, at) => defaultCategoryName(at)), orderGiven: true, ratings };
}

/** The interval that the calculator recommends for a made-up study, if it gives one. */
export function pageLimits(design: PlanDesign, sample: Sample): Limits | undefined {
  const { kind, raters, weights, level } = design;
  // The raters are alike, so Light's kappa and Fleiss' estimate the same thing, and Fleiss' is far quicker.
  const headline = kind !== 'measured' && raters > 2 ? 'fleiss' : undefined;
  const study: Study = {
    raters: range(raters).map(defaultRaterName),
    variables: [variableOf(design, sample)],
    settings: { ...DEFAULT_SETTINGS, weights, level, headline },
  };
  const { interval } = leadingEstimate(study);
  return interval ? [interval.lower, interval.upper] : undefined;
}

/** Cohen's kappa of a table, with the interval that the calculator recommends. */
export function tableEstimate(
  table: Table,
  level: Level,
): { kappa: number | null; interval: { lower: number; upper: number } | null } {
  const study = { ...tableStudy(table), settings: { ...DEFAULT_SETTINGS, level } };
  const { value, interval } = leadingEstimate(study);
  return { kappa: value, interval };
}
