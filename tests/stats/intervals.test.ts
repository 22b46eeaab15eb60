import fc from 'fast-check';
import normalQuantile from '@stdlib/stats-base-dists-normal-quantile';
import { describe, expect, test } from 'vitest';
import { CRITICAL_Z } from '../../src/analysis/intervals';
import { expectClose, referenceCases } from '../support/reference';
import { tableEstimate } from '../support/studies';
import { anyTable, SEEDED } from '../support/tables';

const limits = (text, method, scheme = 'unweighted') =>
  tableEstimate(text, { weights: scheme, interval: method }).interval;

describe.each(['score', 'likelihood'])('%s limits', (method) => {
  test.each(referenceCases('intervals'))('match constrained optimisation on $id', ({ input, expected }) => {
    const level = Math.round(input.level * 100);
    const { value, interval } = tableEstimate(input.table, {
      weights: input.weights,
      interval: method,
      level,
    });
    const tolerance = input.table.flat().includes(0) ? 1e-3 : 2e-5;
    expectClose(value, expected.kappa);
    expectClose(interval.lower, expected[method][0], 'lower', 0, tolerance);
    expectClose(interval.upper, expected[method][1], 'upper', 0, tolerance);
  });
});

test('the critical values are normal quantiles', () => {
  for (const [level, z] of Object.entries(CRITICAL_Z))
    expectClose(z, normalQuantile(0.5 + +level / 200, 0, 1));
});

test('the solver leaves a stationary point', () => {
  expect(limits('0 10 / 10 0', 'likelihood').upper).toBeCloseTo(-0.7025, 4);
  expect(limits('0 10 / 0 0', 'score').upper).toBeCloseTo(0.0506, 4);
});

test('a score limit reaches −1 when the table that gives it fits', () => {
  // Half the mass in the mirror cell gives kappa −1 with X² = 2, which is under 3.84.
  expect(limits('0 0 0 / 0 0 0 / 0 2 0', 'score', 'linear').lower).toBeCloseTo(-1, 6);
});

test.each([1e6, 1e9, 1e11])('the solver keeps its digits beside a cell of %d', (large) => {
  const { lower, upper } = limits(`4 8 / 7 ${large}`, 'score');
  expect([lower.toFixed(3), upper.toFixed(3)]).toEqual(['0.157', '0.605']);
});

test('the default is score, or profile likelihood for weights on three or more categories', () => {
  expect(limits('9 1 / 2 8', 'recommended', 'linear').method).toBe('score');
  expect(limits('9 1 0 / 2 8 1 / 0 1 5', 'recommended').method).toBe('score');
  expect(limits('9 1 0 / 2 8 1 / 0 1 5', 'recommended', 'linear').method).toBe('likelihood');
});

test('a Wald limit past 1 is cut, and says so', () => {
  expect(limits('9 1 / 0 10', 'wald')).toMatchObject({ upper: 1, cut: true });
});

test.each(['wald', 'simple', 'bootstrap'])(
  'a %s interval of no width is withheld with a reason',
  (method) => {
    const { interval, reason } = tableEstimate('5 0 / 0 5', { interval: method });
    expect(interval).toBeNull();
    expect(reason).toBe('noWidth');
  },
);

test('the bootstrap is repeatable, and close to Wald in a large sample', () => {
  const table = '2000 1000 / 500 16500';
  const [bootstrap, wald] = [limits(table, 'bootstrap'), limits(table, 'wald')];
  expect(limits(table, 'bootstrap')).toEqual(bootstrap);
  expectClose(bootstrap.lower, wald.lower, 'lower', 0, 0.0015);
  expectClose(bootstrap.upper, wald.upper, 'upper', 0, 0.0015);
});

test('the default interval has width, holds the estimate and stays in range', () => {
  const scheme = fc.constantFrom('unweighted', 'linear', 'quadratic');
  fc.assert(
    fc.property(
      anyTable(4),
      scheme,
      fc.constantFrom('cohen', 'scott', 'gwet', 'bp', 'alpha', 'percent'),
      (table, weights, id) => {
        const { value, interval } = tableEstimate(table, { weights }, id);
        fc.pre(value !== null);
        expect(interval.lower).toBeLessThanOrEqual(value + 1e-12);
        expect(interval.upper).toBeGreaterThanOrEqual(value - 1e-12);
        expect(interval.upper).toBeGreaterThan(interval.lower);
        expect(interval.cut).toBeUndefined();
      },
    ),
    SEEDED,
  );
});
