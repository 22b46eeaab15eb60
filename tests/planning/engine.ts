import { range } from 'd3-array';
import { leadOf } from '../../src/analysis/design';
import { estimateOf } from '../../src/analysis/estimating';
import { select } from '../../src/analysis/fitter';
import { DEFAULT_SETTINGS } from '../../src/study/settings';
import { fromPatterns } from '../../src/study/patterns';

/** A study of one row an item and one column a rater. Without `categories`, the ratings are measurements. */
export function studyOfRows(rows, { categories, clusterSize = 1, ...settings }) {
  const raters = range(rows[0].length);
  const ratings = fromPatterns(
    rows.map((row, item) => ({
      raters,
      codes: categories ? row : raters.map((rater) => item * raters.length + rater),
      count: 1,
      cluster: clusterSize > 1 ? Math.floor(item / clusterSize) : undefined,
    })),
  );
  const scale = categories
    ? { categories }
    : { categories: [], measurements: Float64Array.from(rows.flat()) };
  return {
    raters: raters.map(String),
    variables: [{ name: '', ratings, ...scale }],
    settings: { ...DEFAULT_SETTINGS, ...settings },
  };
}

/** The interval that the page leads with. */
export function intervalOfRows({ kind, shares, weights, level, clusterSize, headline }, rows) {
  const categories = kind === 'measured' ? undefined : range(shares.length).map(String);
  const selection = select(studyOfRows(rows, { categories, weights, level, clusterSize, headline }), {
    variable: 0,
  });
  return estimateOf(selection, leadOf(selection).id).interval;
}
