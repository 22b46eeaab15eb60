import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitOfTable } from '../../src/analysis/pairData';
import { defaultFocus, prevalenceCurve } from '../../src/analysis/prevalenceCurve';
import { margins } from '../../src/stats/sums';
import { categoryMoved } from '../../src/study/categoryEdits';
import { swapped } from '../../src/study/raterEdits';
import { expectClose } from '../support/reference';
import { dataOf, detailsOf, SCREEN, studyOf } from '../support/studies';
import { anyTable, SEEDED } from '../support/tables';

const anyWeights = fc.constantFrom('unweighted', 'linear', 'quadratic', 'ratio', 'circular');
const filled = anyTable().filter((table) => table.flat().some(Boolean));
const valueIn = (data, id) => fitOfTable(data, id)?.value ?? null;
const kappaOf = (study) => valueIn(dataOf(study), 'cohen');
const holds = (...args) => fc.assert(fc.property(...args), SEEDED);

test('swapping the raters transposes the table and leaves kappa alone', () =>
  holds(filled, anyWeights, (table, weights) => {
    const study = studyOf(table, { weights });
    expect(dataOf(swapped(study, [0, 1])).table).toEqual(table.map((_, j) => table.map((row) => row[j])));
    expectClose(kappaOf(swapped(study, [0, 1])), kappaOf(study));
  }));

test('moving a nominal category leaves kappa alone', () =>
  holds(filled, fc.nat(), fc.nat(), (table, from, to) => {
    const study = studyOf(table);
    expectClose(kappaOf(categoryMoved(study, from % table.length, to % table.length)), kappaOf(study));
  }));

test('scaling the counts leaves kappa alone', () =>
  holds(filled, anyWeights, fc.integer({ min: 2, max: 1e6 }), (table, weights, factor) => {
    const scaled = table.map((row) => row.map((count) => count * factor));
    expectClose(kappaOf(studyOf(scaled, { weights })), kappaOf(studyOf(table, { weights })));
  }));

test('the prevalence curve passes through the table, and keeps agreement and bias fixed', () =>
  holds(filled, anyWeights, fc.nat(), fc.nat(100), (table, weights, pick, part) => {
    const data = dataOf(studyOf(table, { weights }));
    const focus = pick % table.length;
    const curve = prevalenceCurve(data, focus);
    curve
      .tableAt(curve.own)
      .flat()
      .forEach((count, cell) => expectClose(count, table.flat()[cell]));

    const count = (curve.agreed * part) / 100;
    const moved = curve.tableAt(count);
    const [before, after] = [margins(table), margins(moved)];
    expectClose(curve.prevalenceAt(count), (after.rows[focus] + after.columns[focus]) / (2 * after.total));
    after.rows.forEach((row, i) =>
      expectClose(row - after.columns[i], before.rows[i] - before.columns[i], 'bias', 0, 1e-9),
    );
    expectClose(valueIn({ ...data, table: moved }, 'percent'), valueIn(data, 'percent'));
    for (const model of ['cohen', 'gwet', 'bp']) {
      expectClose(curve.trace(model)(count), valueIn({ ...data, table: moved }, model), model, 0, 1e-9);
    }
    const kappaAt = (at) => curve.trace('cohen')(at) ?? -Infinity;
    if (curve.agreed > 1)
      expect(kappaAt(curve.peak)).toBeGreaterThanOrEqual(kappaAt(Math.round(count)) - 1e-9);
  }));

test('for two categories the curve is the formula of Byrt, Bishop and Carlin', () => {
  const curve = prevalenceCurve(dataOf(studyOf('20 10 / 5 165')), 0);
  const [pabak, bias, prevalence] = [0.85, 5 / 200, (60 - 125) / 200];
  expectClose(
    curve.trace('cohen')(60),
    (pabak - prevalence ** 2 + bias ** 2) / (1 - prevalence ** 2 + bias ** 2),
  );
});

test('the focus is the rarer end of an ordered scale, and otherwise the rarest category in use', () => {
  const table = '50 1 0 / 1 2 1 / 0 1 20';
  expect(defaultFocus(dataOf(studyOf(table, { labels: ['low', 'medium', 'high'] })))).toBe(2);
  expect(defaultFocus(dataOf(studyOf(table, { labels: ['cat', 'dog', 'bird'] })))).toBe(1);
  expect(defaultFocus(dataOf(studyOf('20 10 / 5 165', SCREEN)))).toBe(0);
});

test('linear kappa is the weighted mean of the kappas at the cut points', () =>
  holds(
    filled.filter(({ length }) => length > 2),
    (table) => {
      const scores = [7, 1, 2.5, 20, 11].slice(0, table.length);
      const { result, table: pair } = detailsOf(
        studyOf(table, { weights: 'linear', interval: 'wald' }, { scores }),
      );
      const mean = pair.cuts.reduce((total, { share, kappa }) => total + share * (kappa.value ?? 0), 0);
      expectClose(mean, result.estimate.value ?? 0);
    },
  ));

test('maximum kappa is the best of all tables with the same totals', () => {
  const { maximumKappa } = detailsOf(studyOf('3 1 0 / 0 1 1 / 2 1 1')).table;
  const tables = Array.from({ length: 5 ** 4 }, (_, n) =>
    [0, 1, 2, 3].map((digit) => Math.floor(n / 5 ** digit) % 5),
  )
    .map(([a, b, c, d]) => [
      [a, b, 4 - a - b],
      [c, d, 2 - c - d],
      [5 - a - c, 3 - b - d, a + b + c + d - 4],
    ])
    .filter((table) => table.flat().every((count) => count >= 0));
  for (const weights of ['unweighted', 'linear', 'quadratic']) {
    expectClose(
      maximumKappa[weights],
      Math.max(...tables.map((table) => kappaOf(studyOf(table, { weights })))),
    );
  }
});
