import { describe, expect, test } from 'vitest';
import { intervalMetric, ratioMetric } from '../../src/stats/measurementMetrics';
import { criticalT, fQuantile, fUpperTail } from '../../src/stats/quantiles';
import { randomSource } from '../coverage/simulate';
import { expectClose, expectP } from '../support/reference';
import { byId, detailsOf, headlineOf, rowsOf } from './studies';

const measured = { measured: true };

describe('quantiles', () => {
  test.each([
    [1, 12.70620473617469],
    [7, 2.364624251592784],
    [9999, 1.960201263621357],
    [1e4, 1.960201239890626],
    [1e12, 1.959963984542426],
  ])('t on %d degrees of freedom matches R', (df, wanted) =>
    expectClose(criticalT(0.95, df), wanted, 't', 1e-12),
  );

  test.each([
    [29, 1.7, 68.7819160361645],
    [999999, 999999, 1.003927625146676],
    [1e7, 3.5, 10.328341986486684],
    [1e7, 4e7, 1.0009803161959183],
  ])('F(%d, %d) matches SciPy', (df1, df2, wanted) => expectClose(fQuantile(0.975, df1, df2), wanted));

  test('F tails match SciPy', () => {
    expectP(fUpperTail(1.01, 999999, 999999), 3.259832599956383e-7);
    expectP(fUpperTail(50, 99, 693), 2.1900157157137462e-256);
  });
});

describe.each([
  ['interval', intervalMetric],
  ['ratio', ratioMetric],
])('the %s metric’s sums equal those over every pair', (_, metricOf) => {
  test.each([
    ['a narrow range', (share) => 50 + 20 * share],
    ['six orders of magnitude and zeros', (share) => (share < 0.1 ? 0 : 10 ** (6 * share - 3))],
    ['values far from zero', (share) => 1e9 + share],
  ])('on %s', (_name, valueAt) => {
    const { uniform } = randomSource(3);
    const values = Float64Array.from({ length: 900 }, () => valueAt(uniform()));
    const amounts = values.map(() => uniform());
    const metric = metricOf(values);
    metric.sums(amounts).forEach((found, x) => {
      const wanted = amounts.reduce((total, amount, y) => total + amount * metric.between(x, y), 0);
      expectClose(found, wanted, 'sum', 1e-10, 0);
    });
  });
});

test('an ICC says how many incomplete items it left out, and alpha uses them', () => {
  const complete = '121 454 877 332';
  const { coefficient, items, notes, beside } = headlineOf(rowsOf(`${complete} 1_9 __5`), measured);
  expect(coefficient).toEqual(headlineOf(rowsOf(complete), measured).coefficient);
  expect(items).toBe(4);
  expect(notes[0]).toMatch(/leaves out 2 incomplete items/);
  expect(beside[0].value).toBeLessThan(coefficient.value);
});

test('changing raters get the one-way ICC of the same numbers', () => {
  const changing = detailsOf(rowsOf('12_ 4_5 _87 3_3'), measured);
  expect(changing.coefficients.map(({ id }) => id)).toEqual(['icc1', 'icc1k', 'alpha']);
  expect(byId(changing).icc1).toEqual(byId(detailsOf(rowsOf('12 45 87 33'), measured)).icc1);
});

test('a constant gap is full consistency, with no interval, and less than absolute agreement', () => {
  const rows = [0.1, 0.7, 1.3].map((value) => [value, value + 0.3]);
  const details = detailsOf(rows, measured);
  expect(byId(details).icc3).toMatchObject({ value: 1, interval: null });
  // The items' mean square is 0.72 and the raters' 0.135.
  expectClose(byId(details).icc2.value, 0.72 / (0.72 + (2 * 0.135) / 3));
  expect(details.findings[0]).toMatch(/Rater B measures 0.300 higher than Rater A/);
});

test('identical measurements are undefined', () => {
  const values = detailsOf(rowsOf('3*55'), measured).coefficients.map(({ value }) => value);
  expect(new Set(values)).toEqual(new Set([null]));
});

test('limits of agreement are the mean difference ± 1.96 SD', () => {
  // The differences are 1, −1, 3 and 1.
  const { bias, lower, upper, sd } = detailsOf(rowsOf('21 45 96 87'), measured).measurements.blandAltman;
  expectClose(sd, Math.sqrt(8 / 3));
  expectClose(bias.value, 1);
  expectClose(upper.value - lower.value, 2 * 1.959963984540054 * sd);
  // R: t.test(c(1, -1, 3, 1))
  expectClose(bias.interval.upper, 1 + (3.182446305283707 * sd) / 2);
});

test('a large plot keeps every item and its outlier in a few thousand dots', () => {
  const { normal } = randomSource(5);
  const rows = [...Array.from({ length: 20_000 }, () => [normal(), normal()]), [15, -15]];
  const { points } = detailsOf(rows, measured).measurements.blandAltman;
  expect(points.length).toBeLessThan(3200);
  expect(points.reduce((items, { count }) => items + count, 0)).toBe(rows.length);
  expect(points).toContainEqual({ mean: 0, difference: 30, count: 1 });
});
