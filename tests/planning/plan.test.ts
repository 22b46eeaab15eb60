import { expect, test } from 'vitest';
import { pairData } from '../../src/analysis/pairHeadline';
import { formulaSizes } from '../../src/analysis/planning/formulas';
import { planStudy } from '../../src/analysis/planning/plan';
import { prefillFrom } from '../../src/analysis/planning/prefill';
import { cantorItems } from '../../src/stats/planning/cantor';
import { intervalItems, powerItems } from '../../src/stats/planning/goodnessOfFit';
import { shareDelivered } from '../coverage/planner';
import { randomSource } from '../coverage/simulate';
import { rowsOf, studyOf } from '../group/studies';
import { expectClose, referenceCases } from '../support/reference';

const REQUEST = {
  goal: 'lower',
  target: 0.4,
  kappa: 0.7,
  prevalence: 0.3,
  raters: 2,
  level: 95,
  chance: 0.8,
};

test.each(referenceCases('sample-size'))('the formula matches R on $id', ({ method, input, expected }) => {
  const items = { cantor: cantorItems, gofInterval: intervalItems, gofPower: powerItems }[method](input);
  expectClose(items, expected.nFormula, 'n', 1e-8);
  expect(Math.abs(Math.ceil(items) - expected.n)).toBeLessThanOrEqual(1);
});

test.each([
  // irr::N.cohen.kappa, and kappaSize's PowerBinary and CIBinary.
  [{ goal: 'power', target: 0.4, kappa: 0.6, prevalence: 0.5 }, 'cantor', 153],
  [{ goal: 'power', target: 0.4, kappa: 0.6, prevalence: 0.3 }, 'gofPower', 191],
  [{ goal: 'width', target: 0.4, kappa: 0.6, prevalence: 0.2, raters: 3 }, 'gofInterval', 71],
  [{ goal: 'lower', target: 0.6, kappa: 0.8, prevalence: 0.3, level: 90 }, 'gofInterval', 52],
])('a goal is put to the right formula: %o', (change, method, items) => {
  expect(formulaSizes({ ...REQUEST, ...change })).toContainEqual({ method, items });
});

test.each([
  {},
  { goal: 'width', target: 0.4, prevalence: 0.1 },
  { goal: 'power', target: 0.7, kappa: 0.4 },
  { raters: 3 },
])('fresh studies of the advised size meet the goal, and studies of half the size do not: %o', (change) => {
  const request = { ...REQUEST, ...change };
  const { items } = planStudy(request).advice;
  // 0.76 is two standard errors of 400 studies under 0.8.
  expect(shareDelivered(request, items, 400, randomSource(1))).toBeGreaterThan(0.76);
  expect(shareDelivered(request, Math.floor(items / 2), 200, randomSource(2))).toBeLessThan(0.76);
});

test('the curve narrows around the expected kappa', () => {
  const { curve } = planStudy(REQUEST);
  expect(curve.length).toBeGreaterThan(10);
  curve.slice(1).forEach(({ lower, upper }, index) => {
    expect(curve[index].lower < lower && lower < 0.7 && 0.7 < upper && upper < curve[index].upper).toBe(true);
  });
});

test('a goal out of reach gets no advice', () => {
  expect(planStudy({ ...REQUEST, target: 0.6999 }).advice).toBeUndefined();
});

test.each([
  [{ target: 0.7 }, /below the expected/],
  [{ goal: 'power', target: 0.7 }, /must differ/],
  [{ goal: 'width', target: 0 }, /width/],
  [{ kappa: 1 }, /below 1/],
  [{ prevalence: 0 }, /between 0% and 100%/],
  [{ raters: 2.5 }, /whole number/],
])('an impossible request is refused: %o', (change, message) => {
  expect(() => planStudy({ ...REQUEST, ...change })).toThrow(message);
});

test('the plan starts from the table’s rarer category, unless its kappa is no guide', () => {
  const prefill = (text) => {
    const study = studyOf(rowsOf(text));
    return prefillFrom(pairData(study, study.variables[0], [0, 1]));
  };
  expect(prefill('20*11 10*12 5*21 165*22')).toEqual({
    kappa: 0.68,
    percent: 13.8,
    threshold: 0.4,
    category: '1',
  });
  expect(prefill('5*11 5*22').category).toBeUndefined();
});
