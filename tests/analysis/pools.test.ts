import { expect, test } from 'vitest';
import { poolsOfVariables } from '../../src/analysis/overview/pools';
import { restore } from '../../src/study/restore';
import { studyJson } from '../../src/report/json';
import { resultFor, rowsOf, variablesStudy } from '../support/ratings';
import { expectClose } from '../support/reference';
import { SCREEN, studyOf } from '../support/studies';

const poolsOf = (study) => poolsOfVariables(study, { variable: 0 });
const pooledOf = (texts, options) => poolsOf(variablesStudy(texts.map(rowsOf), options))[0].pooled;

test('the mean and the pooled kappa are told apart, over the ticked variables of one scale', () => {
  const [x, y, other] = [studyOf('4 1 / 1 4'), studyOf('0 1 / 0 9'), studyOf('5 0 / 1 4', SCREEN)].map(
    ({ variables }) => variables[0],
  );
  const [pool, ...more] = poolsOf({
    ...studyOf('1 0 / 0 1'),
    variables: [x, other, y, { ...x, unticked: true }],
  });
  expect([pool.pooled.scope.variables, more]).toEqual([[0, 2], []]);
  expectClose(pool.mean.value, 0.3);
  expectClose(pool.pooled.value, 0.5);
  // Tables of counts do not say which ratings are of one item.
  expect(pool.pooled).toMatchObject({ interval: null, reason: 'itemsUnlinked' });
});

test.each([
  ['two raters', '400*11 400*22 100*12 100*21', 'cohen'],
  ['three raters', '400*111 400*222 100*112 100*212', 'fleiss'],
])('for %s, copies of a variable add nothing to its precision', (_, text, headline) => {
  const [pooled, alone] = [pooledOf([text, text, text]), resultFor(rowsOf(text), { headline }).estimate];
  expect(pooled.id).toBe(headline);
  expectClose(pooled.value, alone.value);
  expectClose(pooled.clusters.designEffect, (3 * 1000) / 999);
  expectClose(pooled.interval.lower, alone.interval.lower, 'lower', 0, 5e-4);
  expectClose(pooled.interval.upper, alone.interval.upper, 'upper', 0, 5e-4);
});

test('perfect agreement on every variable still has a lower limit', () => {
  const { value, interval } = pooledOf(['10*11 10*22', '5*11 15*22']);
  expect([value, interval.upper]).toEqual([1, 1]);
  expect(interval.lower).toBeLessThan(0.85);
});

test('a variable that leaves a level unused is weighted on the whole scale', () => {
  const { value } = pooledOf(['11 22 33 13', '11 22 12 21'], { weights: 'linear' });
  // Observed disagreements are 1/4 and 1/4, and expected ones 1/2 and 1/4.
  expectClose(value, 1 - 0.5 / 0.75);
});

test('the pooled row’s agreement is exact, whatever the weights', () => {
  const [pool] = poolsOf(variablesStudy(['11 22 33 13', '11 22 12 21'].map(rowsOf), { weights: 'linear' }));
  expectClose(pool.agreement.share, (3 / 4 + 2 / 4) / 2);
});

test('a domain that sums up the others is pointed out', () => {
  const study = variablesStudy(['11 22 12', '11 22 22', '11 21 22'].map(rowsOf));
  const named = study.variables.map((one, at) => ({
    ...one,
    name: ['Blinding', 'Selection', 'overall_risk'][at],
  }));
  expect(poolsOf({ ...study, variables: named })[0].summaries).toEqual([2]);
});

test('the saved JSON, which holds no items, gives the same pooled interval', () => {
  const study = variablesStudy(['9*11 8*22 12 12 21', '12 5*22 11*11 21 22 22'].map(rowsOf));
  const saved = JSON.parse(studyJson(study, false));
  const [{ pooled }] = poolsOf(restore(saved));
  expectClose(pooled.interval.lower, poolsOf(study)[0].pooled.interval.lower);
  expectClose(saved.pools[0].interval.lower, pooled.interval.lower);
});
