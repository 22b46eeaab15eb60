import { expect, test } from 'vitest';
import { trueKappa } from './ordinal';
import { exactCoverage } from './twoCategories';

test('the exact enumeration misses next to no probability', () => {
  const [{ total }] = exactCoverage({ n: 30, prevalence: 0.5, kappa: 0.4 }, ['wald']);
  expect(total).toBeCloseTo(1, 5);
});

test('a median split of normal scores has Sheppard’s kappa, (2/π)·asin ρ', () => {
  const kappa = trueKappa({ correlation: 0.8, cuts: [0], weights: 'linear' });
  expect(kappa).toBeCloseTo((2 / Math.PI) * Math.asin(0.8), 9);
});

test('in a small pilot with few includes, the default holds where Wald does not', () => {
  const [score, wald] = exactCoverage({ n: 30, prevalence: 0.05, kappa: 0.8 }, ['recommended', 'wald']);
  expect(score.share).toBeGreaterThan(0.9);
  expect(wald.share).toBeLessThan(0.6);
});
