import { leadOf } from '../../src/analysis/design';
import { estimateOf } from '../../src/analysis/estimating';
import { select } from '../../src/analysis/fitter';
import { sharedPart } from '../../src/analysis/overview/dimensions';
import { overviewOf } from '../../src/analysis/overview/overviews';
import { openPart } from '../../src/analysis/part';
import { resultOf } from '../../src/analysis/result';
import { analyse } from '../../src/analysis/studyAnalysis';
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
  const {
    categories = distinct(rows),
    measured,
    cluster,
    group,
    unnamedRaters,
    kinds,
    areStages,
    recurring,
    ...settings
  } = options;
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
  if (recurring) ratings.recurring = Uint32Array.from(recurring);
  const variable = measured
    ? { name: '', categories: [], measurements: Float64Array.from(categories), ratings }
    : { name: '', categories: categories.map(String), ratings };
  return {
    raters: rows[0].map((_, index) => defaultRaterName(index)),
    unnamedRaters,
    kinds,
    variables: [variable],
    groups: group && { name: 'Stage', areStages, labels: distinct([group]).map((one) => `Stage ${one + 1}`) },
    settings: { ...DEFAULT_SETTINGS, ...settings },
  };
}

export const selectOpen = (study) => select(study, openPart(study));
export const selectionOf = (rows, options) => selectOpen(studyOf(rows, options));
export const resultFor = (rows, options) => resultOf(selectionOf(rows, options));
export const analysisFor = (rows, options) => analyse(selectionOf(rows, options));
export const overviewFor = (study, by) => overviewOf(study, by, sharedPart(study, by, openPart(study)));

/** The many-rater formulas, also where two raters would be analysed from their table. */
export const asManyRaters = (rows, options) => ({ ...selectionOf(rows, options), design: 'named' });

export function leadingEstimate(rows, options) {
  const selection = selectionOf(rows, options);
  return estimateOf(selection, leadOf(selection).id);
}

export const byId = ({ coefficients }) => Object.fromEntries(coefficients.map((one) => [one.id, one]));

/** The kinds of so many people and then these others. */
export const peopleAnd = (people, ...others) => [
  ...Array.from({ length: people }, () => 'person'),
  ...others,
];

/** Each rating is a list of positions in `labels`. */
export function setStudy(rows, labels, options) {
  const keys = rows.map((row) => row.map((set) => set && JSON.stringify(set.toSorted((a, b) => a - b))));
  const categories = [...new Set(keys.flat())].filter((key) => key !== null);
  const study = studyOf(keys, { ...options, categories });
  const sets = categories.map((key) => JSON.parse(key));
  return { ...study, variables: [{ ...study.variables[0], categories: labels, sets }] };
}

/** The columns are the first rater in each session, then the second, and so on. */
export function sessionStudy(rows, sessions, options) {
  const study = studyOf(rows, options);
  const [variable] = study.variables;
  const { rater } = variable.ratings;
  const ratings = {
    ...variable.ratings,
    rater: rater.map((column) => Math.floor(column / sessions)),
    session: Uint8Array.from(rater, (column) => column % sessions),
  };
  return {
    ...study,
    raters: study.raters.slice(0, rows[0].length / sessions),
    sessions: Array.from({ length: sessions }, (_, session) => `Session ${session + 1}`),
    variables: [{ ...variable, ratings }],
  };
}

/** Several variables of the same items, each given as rows of ratings. */
export function variablesStudy(each, options) {
  const studies = each.map((rows) => studyOf(rows, options));
  const rowOfItem = Uint32Array.from(each[0].keys());
  return {
    ...studies[0],
    variables: studies.map(({ variables: [one] }, at) => ({ ...one, name: `V${at + 1}`, rowOfItem })),
  };
}
