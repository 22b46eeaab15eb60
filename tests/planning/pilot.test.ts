import { expect, test } from 'vitest';
import { planInputs } from '../../src/analysis/planning/inputs';
import { pilotOf } from '../../src/analysis/planning/pilot';
import { planProblem } from '../../src/analysis/planning/request';
import { DEFAULT_SETTINGS } from '../../src/study/settings';
import { tableStudy } from '../../src/study/tableStudy';
import { tableOf } from '../support/tables';
import { studyOfRows } from './engine';

const typed = (table, labels, settings) => ({
  ...tableStudy(tableOf(table), labels),
  settings: { ...DEFAULT_SETTINGS, ...settings },
});
const startOf = (study, plan) => planInputs({ plan, level: 95 }, pilotOf(study));

test('a 2×2 table gives its kappa and the share of its rarer category, whichever coefficient leads', () => {
  const start = { kind: 'binary', expected: 0.68, yesPercent: 13.8, threshold: 0.4, raters: 2 };
  expect(startOf(typed('20 10 / 5 165'))).toMatchObject(start);
  expect(startOf(typed('165 5 / 10 20', undefined, { headline: 'gwet' }))).toMatchObject(start);
  expect(startOf(typed('165 5 / 10 20', ['Include', 'Exclude'])).yesPercent).toBe(86.3);
});

test('a scale gives its shares in order, and its kappa under the weights that are planned', () => {
  // Shares 0.5, 0.25, 0.25 with Mild between the others. Observed against chance disagreement is 0.25/0.625 unweighted,
  // 0.25/0.875 in steps and 0.25/1.375 in squared steps.
  const study = typed('35 0 5 / 0 15 5 / 5 5 10', ['None', 'Severe', 'Mild'], { weights: 'quadratic' });
  expect(pilotOf(study).categories).toEqual(['None', 'Mild', 'Severe']);
  expect(startOf(study)).toMatchObject({ kind: 'ordered', expected: 0.82, percents: [50, 25, 25] });
  expect(startOf(study, { weights: 'linear' }).expected).toBe(0.71);
  expect(startOf(study, { kind: 'unordered' }).expected).toBe(0.6);
  expect(startOf(study, { kind: 'unordered', expected: 0.5 }).expected).toBe(0.5);
});

test('categories of unknown order suggest no weighted kappa', () => {
  const { values } = pilotOf(typed('35 0 5 / 0 15 5 / 5 5 10', ['Cat', 'Dog', 'Fox']));
  expect([values.unordered, values.linear]).toEqual([0.6, undefined]);
});

test('measurements give their ICC and raters', () => {
  // Mean squares of 3 × 20/3 between items, 0 between raters and 4/3 for error: ICC(2,1) = 56/(56 + 12 − 3).
  const rows = [
    [0, 1, 2],
    [4, 3, 2],
    [4, 5, 6],
    [8, 7, 6],
  ];
  expect(startOf(studyOfRows(rows, {}))).toMatchObject({ kind: 'measured', raters: 3, expected: 0.86 });
});

test('clusters of copies give their size and a correlation near 1', () => {
  const items = Array.from({ length: 40 }, (_, at) => [at % 2, at % 5 === 0 ? 1 - (at % 2) : at % 2]);
  const rows = items.flatMap((item) => [item, item, item]);
  const start = startOf(studyOfRows(rows, { categories: ['a', 'b'], clusterSize: 3 }));
  expect(start).toMatchObject({ clusterSize: 3, clusterCorrelation: 0.99 });
});

test.each(['5 0 / 0 5', '0 5 / 5 0', '9 0 / 0 0', '0 0 / 0 0'])(
  '%s is no guide, and still starts a plan',
  (table) => {
    const start = startOf(typed(table));
    expect(start.expected).toBe(0.8);
    expect(planProblem(start)).toBeUndefined();
  },
);
