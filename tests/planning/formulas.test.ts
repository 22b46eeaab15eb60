import { expect, test } from 'vitest';
import { formulaSizes, formulaWidth } from '../../src/analysis/planning/formulas';
import { bonettItems, bonettWidth } from '../../src/stats/planning/bonett';
import { cantorItems } from '../../src/stats/planning/cantor';
import { intervalItems, powerItems } from '../../src/stats/planning/goodnessOfFit';
import { expectClose, referenceCases } from '../support/reference';
import { requestOf } from './requests';

const FORMULAS = { cantor: cantorItems, gofInterval: intervalItems, gofPower: powerItems };

test.each(referenceCases('sample-size'))('the formula matches R on $id', ({ method, input, expected }) => {
  const items = FORMULAS[method]({ ...input, shares: [input.prevalence, 1 - input.prevalence] });
  expectClose(items, expected.nFormula, 'n', 1e-8);
  expect(Math.abs(Math.ceil(items) - expected.n)).toBeLessThanOrEqual(1);
});

test.each(referenceCases('sample-size-categories'))(
  '$method matches kappaSize for $input.raters raters and shares $input.shares',
  ({ method, input, expected }) => {
    const { kappa0, kappa1, shares, raters } = input;
    const goal =
      method === 'gofPower'
        ? { goal: 'power', expected: kappa1, threshold: kappa0 }
        : { goal: 'width', expected: kappa0, width: input.kappaU - input.kappaL };
    const percents = shares.map((share) => 100 * share);
    const items = expected.n ?? Math.ceil(expected.nUnrounded);
    expect(formulaSizes(requestOf({ kind: 'unordered', percents, raters, ...goal }))).toEqual([
      { method, items },
    ]);
    // kappaSize finds the root to about 3e-5.
    if (method === 'gofPower') expectClose(powerItems(input), expected.nUnrounded, 'n', 3e-5);
  },
);

test('Bonett’s formula gives his example, and presize’s width', () => {
  expect(bonettItems({ icc: 0.85, raters: 4, alpha: 0.05 }, 0.2)).toBeCloseTo(19.2, 1);
  expect(bonettWidth({ icc: 0.5, raters: 3, alpha: 0.05 }, 50)).toBeCloseTo(0.3233102, 7);
});

test.each([
  // irr::N.cohen.kappa, and kappaSize's PowerBinary and CIBinary.
  [{ goal: 'power', threshold: 0.4, expected: 0.6, yesPercent: 50 }, 'cantor', 153],
  [{ goal: 'power', threshold: 0.4, expected: 0.6, yesPercent: 30 }, 'gofPower', 191],
  [{ goal: 'width', width: 0.4, expected: 0.6, yesPercent: 20, raters: 3 }, 'gofInterval', 71],
  [{ goal: 'lower', threshold: 0.6, expected: 0.8, yesPercent: 30, level: 90 }, 'gofInterval', 52],
  // 8 × 1.96² × 0.2² × 1.8² / (2 × 0.2²) + 1 + 5 × 0.8 = 54.8, and twice that for a design effect of 2.
  [{ kind: 'measured', expected: 0.8 }, 'bonett', 55],
  [{ kind: 'measured', expected: 0.8, clusterSize: 11, clusterCorrelation: 0.1 }, 'bonett', 110],
])('a goal is put to the right formula: %o', (change, method, items) => {
  expect(formulaSizes(requestOf(change))).toContainEqual({ method, items });
});

test('weighted kappa has no formula, and a given size has one only for the ICC', () => {
  expect(formulaSizes(requestOf({ kind: 'ordered' }))).toEqual([]);
  const budget = { goal: 'budget', items: 50, expected: 0.5, raters: 3 };
  expect(formulaWidth(requestOf(budget))).toBeUndefined();
  expect(formulaWidth(requestOf({ ...budget, kind: 'measured' }))).toBeCloseTo(0.3233102, 7);
});
