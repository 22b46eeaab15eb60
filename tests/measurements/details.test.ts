import { describe, expect, test } from 'vitest';
import { analyse } from '../../src/analysis/studyAnalysis';
import { measurementQuantities } from '../../src/report/measurementRows';
import { measurementSections } from '../../src/report/measurementSections';
import { measurementTable } from '../../src/report/measurementTable';
import { withVariable } from '../../src/study/countEdits';
import { scoresAsNumbers, withMeasurements } from '../../src/study/measurementEdits';
import { measurementLines } from '../../src/text/measurements/card';
import { measurementFindingText } from '../../src/text/measurements/findings';
import { measurementMethods, measurementResults } from '../../src/text/measurements/paper';
import { randomSource } from '../coverage/simulate';
import { byId, peopleAnd, rowsOf, selectOpen, sessionStudy, studyOf } from '../support/ratings';
import { expectClose, referenceFile } from '../support/reference';
import { madeUpMeasurements } from './madeUp';

const measuredStudy = (rows, options) => studyOf(rows, { measured: true, ...options });
const analysisOf = (study) => analyse(selectOpen(study));
const detailsOf = (rows, options) => analysisOf(measuredStudy(rows, options)).measurements;
const madeUp = (design, seed = 1) =>
  madeUpMeasurements({ icc: 0.85, raters: 2, items: 60, ...design }, randomSource(seed)).matrix;
const findingsOf = (study, details = analysisOf(study).measurements) =>
  details.findings.map((finding) => measurementFindingText(study, details, finding));

function everyWord(study) {
  const analysis = analysisOf(study);
  return JSON.stringify([
    measurementLines(study, analysis.measurements),
    findingsOf(study, analysis.measurements),
    measurementMethods(analysis),
    measurementResults(study, analysis),
    measurementSections(study, analysis),
    measurementTable(study, analysis),
    measurementQuantities(study, analysis).map(({ name }) => name),
  ]);
}

describe.each(referenceFile('measurements').datasets)('the page’s figures for $id', ({ rows, expected }) => {
  const most = (column) => Math.max(...rows.map((row) => row[column]));
  const [sessions, raters] = [most(2), new Set(rows.map((row) => row[1])).size];
  const matrix = Array.from({ length: most(0) }, () => Array.from({ length: raters * sessions }, () => null));
  const cluster = rows[0][3] === null ? undefined : [];
  for (const [item, rater, session, site, value] of rows) {
    matrix[item - 1][(rater.charCodeAt(0) - 65) * sessions + session - 1] = value;
    if (cluster) cluster[item - 1] = site - 1;
  }
  const options = { measured: true, cluster, pair: [0, 1] };
  const study = sessions > 1 ? sessionStudy(matrix, sessions, options) : studyOf(matrix, options);
  const { estimate, errors, sessions: pooled, blandAltman } = analysisOf(study).measurements;
  const figures = pooled
    ? {
        icc2: pooled.interRater,
        intraAgreement: pooled.intraRater,
        semIntra: pooled.semIntraRater,
        repeatability: pooled.repeatability,
      }
    : { icc2: estimate, semAgreement: errors.sem, concordance: blandAltman?.concordance };

  test.each(Object.keys(figures).filter((name) => expected[`${name}.estimate`]))('%s', (name) => {
    const { value, interval } = figures[name];
    // Unlinked teams lead with the interval for raters like these.
    const kind = expected['counts.linkedGroups'].value > 1 && name !== 'concordance' ? 'Random' : '';
    const [lower, upper] = expected[`${name}.recommended${kind}`].value;
    expectClose(value, expected[`${name}.estimate`].value, name, 1e-7, 1e-7);
    expectClose(interval.lower, lower, 'lower', 1e-7, 1e-7);
    expectClose(interval.upper, upper, 'upper', 1e-7, 1e-7);
  });
});

test('an ICC uses the items with gaps, and says so', () => {
  const study = measuredStudy(rowsOf('121 454 877 332 1_9 __5'));
  const analysis = analysisOf(study);
  expect(analysis.measurements.layout).toMatchObject({ items: 6, measurements: 15, gaps: 3 });
  expect(measurementSections(study, analysis)[0].paragraphs[0]).toMatch(
    /all 15 measurements of 6 items\. Gaps/,
  );
});

test('changing raters get the one-way ICC of the same numbers', () => {
  const [changing, fixed] = ['12_ 4_5 _87 3_3', '12 45 87 33'].map(
    (text) => byId(analysisOf(measuredStudy(rowsOf(text)))).icc1,
  );
  expectClose(changing.value, fixed.value);
  expectClose(changing.interval.lower, fixed.interval.lower);
});

test('identical measurements are undefined', () => {
  const { coefficients } = analysisOf(measuredStudy(rowsOf('3*55')));
  expect(new Set(coefficients.map(({ value }) => value))).toEqual(new Set([null]));
});

describe('findings', () => {
  test('a constant gap names the higher rater', () => {
    const study = measuredStudy([0.1, 0.7, 1.3].map((value) => [value, value + 0.3]));
    expect(findingsOf(study)[0].text).toMatch(/Rater B measures 0.300 higher than Rater A/);
  });

  test('one of four raters who measures 16 high is named, in the user’s unit', () => {
    const rows = rowsOf('1212 2121 5656 6565 8989 9898').map((row) =>
      row.map((one, rater) => Number(one) + (rater === 2 ? 16 : 0)),
    );
    expect(findingsOf(withVariable(measuredStudy(rows), { unit: 'mmHg' }))[0].text).toMatch(
      /Rater C measures 16\.00 mmHg higher than the other raters/,
    );
    // The user has said that the columns are not particular people.
    expect(detailsOf(rows, { headline: 'icc1' })).toMatchObject({ findings: [], offsets: [] });
  });

  test('teams that share no item are pointed out', () => {
    expect(detailsOf(rowsOf('12__ 45__ 98__ __33 __67 __98')).findings[0]).toEqual({
      kind: 'unlinkedTeams',
      teams: 2,
    });
  });

  test('error that grows with size is offered logarithms, which settle it', () => {
    const rows = madeUp({ shape: 'proportional', items: 150 });
    expect(detailsOf(rows).findings).toMatchObject([
      { kind: 'shape', errorGrows: true, logarithms: 'offered' },
    ]);
    expect(detailsOf(rows, { logarithms: true }).findings).toEqual([]);
    expect(detailsOf([...rows, [0, 0.1]]).findings).toMatchObject([{ logarithms: 'impossible' }]);
  });

  test('normal measurements from unbiased raters seldom raise one', () => {
    const seeds = Array.from({ length: 100 }, (_, seed) => seed + 1);
    const raised = seeds.filter(
      (seed) => detailsOf(madeUp({ raters: 3, items: 30 }, seed)).findings.length > 0,
    );
    expect(raised.length).toBeLessThan(12);
  });
});

test('on logarithms, the limits of agreement are ratios', () => {
  // The ratios are 2, 2, 8 and 8, so their logarithms have mean ln 4 and SD ln 2·√(4/3).
  const study = measuredStudy(
    [
      [2, 1],
      [6, 3],
      [40, 5],
      [80, 10],
    ],
    { logarithms: true },
  );
  const analysis = analysisOf(study);
  const { bias, upper } = analysis.measurements.blandAltman;
  expectClose(bias.value, 4);
  expectClose(upper.value, 4 * 2 ** (1.959963984540054 * Math.sqrt(4 / 3)));
  expect(measurementResults(study, analysis).join(' ')).toMatch(
    /geometric mean ratio \(Rater A over Rater B\) was 4\.00/,
  );
});

test('one rater’s sessions give a repeatability coefficient, and each session’s mean', () => {
  // The differences are 1, −1, 3 and 1, so the within-item variance is 12/8.
  const study = sessionStudy(rowsOf('21 45 96 87'), 2, { measured: true });
  const analysis = analysisOf(study);
  expectClose(analysis.measurements.errors.reproducibility.value, 1.959963984540054 * Math.sqrt(3));
  const text = measurementResults(study, analysis).join(' ');
  expect(text).toMatch(/repeatability coefficient 3\.39/);
  expect(text).toMatch(/5\.75 \(Session 1\) and 4\.75 \(Session 2\)/);
});

test('a large plot keeps every item and its outlier in a few thousand dots', () => {
  const { normal } = randomSource(5);
  const rows = [...Array.from({ length: 20_000 }, () => [normal(), normal()]), [15, -15]];
  const { points } = detailsOf(rows).blandAltman;
  expect(points.length).toBeLessThan(3200);
  expect(points.reduce((items, { count }) => items + count, 0)).toBe(rows.length);
  expect(points).toContainEqual({ mean: 0, difference: 30, count: 1 });
});

test.each([1e200, 1e-200])('measurements near %d give the same coefficients, and readable words', (unit) => {
  const rows = madeUp({ raters: 3 });
  const scaled = measuredStudy(rows.map((row) => row.map((value) => value * unit)));
  const wanted = byId(analysisOf(measuredStudy(rows)));
  for (const { id, value, interval } of analysisOf(scaled).coefficients) {
    expectClose(value, wanted[id].value, id);
    expectClose(interval.lower, wanted[id].interval.lower, id);
  }
  expect(everyWord(scaled)).toMatch(/SEM was \d\.\d\de−?\d{3} /);
  expect(everyWord(scaled)).not.toMatch(/NaN|Infinity|∞|undefined/);
});

test('no design, however small, puts NaN in the words', () => {
  const { uniform } = randomSource(9);
  const pick = (...choices) => choices[Math.floor(choices.length * uniform())];
  for (let round = 0; round < 400; round++) {
    const [raters, sessions, levels] = [pick(2, 3, 4), pick(1, 1, 2), pick(1, 2, 9)];
    const rows = Array.from({ length: pick(1, 2, 4, 9) }, () =>
      Array.from({ length: raters * sessions }, () =>
        uniform() < 0.2 ? null : 1 + Math.floor(levels * uniform()),
      ),
    );
    const options = {
      measured: true,
      logarithms: pick(true, undefined),
      headline: pick(undefined, 'icc1k', 'icc3', 'alpha'),
      cluster: pick(
        undefined,
        rows.map(() => pick(0, 1, 2)),
      ),
      ...pick(
        {},
        {},
        { unnamedRaters: true },
        { kinds: peopleAnd(raters - 1, pick('model', 'reference')), openRater: raters - 1 },
      ),
    };
    const words = everyWord(sessions > 1 ? sessionStudy(rows, sessions, options) : studyOf(rows, options));
    expect(words, JSON.stringify([rows, options])).not.toMatch(
      /NaN|Infinity|∞|(was|is|ICC|coefficient|of) undefined/,
    );
  }
});

test('whole-number scores become measurements and back, without changing a rating', () => {
  const study = studyOf(rowsOf('12 45 87 33 99'), { headline: 'gwet' });
  const measured = withMeasurements(study, true);
  expect(analysisOf(measured).result.estimate).toEqual(
    analysisOf(measuredStudy(rowsOf('12 45 87 33 99'))).result.estimate,
  );
  expect(withMeasurements(measured, false).variables).toEqual(study.variables);
  expect(scoresAsNumbers({ ...study.variables[0], merges: [{ from: '6', into: '5' }] })).toBeUndefined();
});
