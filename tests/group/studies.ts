import { groupDetails } from '../../src/analysis/group/groupDetails';
import { groupHeadline } from '../../src/analysis/group/groupHeadline';
import { fromPatterns } from '../../src/study/patterns';
import { DEFAULT_SETTINGS } from '../../src/study/settings';
import { defaultRaterName } from '../../src/study/study';

/** `112 1_2 3*222` as rows of ratings: one character a rater, `_` for a gap, `n*` for so many such items. */
export const rowsOf = (text) =>
  text.split(/\s+/).flatMap((item) => {
    const [ratings, times = 1] = item.split('*').reverse();
    return Array.from({ length: Number(times) }, () =>
      Array.from(ratings, (one) => (one === '_' ? null : one)),
    );
  });

const distinct = (rows) => [...new Set(rows.flat())].filter((one) => one !== null).sort((a, b) => a - b);

/** A study of one row an item and one column a rater, with null for a gap. */
export function studyOf(rows, options = {}) {
  const { categories = distinct(rows), measured, cluster, group, unnamedRaters, ...settings } = options;
  const codes = new Map(categories.map((category, code) => [category, code]));
  const ratings = fromPatterns(
    rows.map((row, item) => {
      const raters = Array.from(row.keys()).filter((rater) => row[rater] !== null);
      return {
        raters,
        codes: raters.map((rater) => codes.get(row[rater])),
        count: 1,
        cluster: cluster?.[item],
        group: group?.[item],
      };
    }),
  );
  const variable = measured
    ? { name: '', categories: [], measurements: Float64Array.from(categories), ratings }
    : { name: '', categories: categories.map(String), ratings };
  return {
    raters: rows[0].map((_, index) => defaultRaterName(index)),
    unnamedRaters,
    variables: [variable],
    groups: group && { name: 'Stage', labels: distinct([group]).map((one) => `Stage ${one + 1}`) },
    settings: { ...DEFAULT_SETTINGS, ...settings },
  };
}

export function headlineOf(rows, options) {
  const study = studyOf(rows, options);
  return groupHeadline(study, study.variables[0]);
}

export function detailsOf(rows, options) {
  const study = studyOf(rows, options);
  return groupDetails(study, study.variables[0]);
}

export const byId = ({ coefficients }) => Object.fromEntries(coefficients.map((one) => [one.id, one]));
