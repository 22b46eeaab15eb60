import { describe, test } from 'vitest';
import { intervalMetric, ratioMetric } from '../../src/stats/measurementMetrics';
import { criticalT, fQuantile, fUpperTail } from '../../src/stats/quantiles';
import { randomSource } from '../coverage/simulate';
import { expectClose, expectP } from '../support/reference';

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
