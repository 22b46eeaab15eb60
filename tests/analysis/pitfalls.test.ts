import { expect, test } from 'vitest';
import { verdictOf } from '../../src/analysis/benchmarks';
import { fixed, percent, range } from '../../src/text/format';
import { categoriesMerged } from '../../src/study/categoryEdits';
import { detailsOf, SCREEN, studyOf } from '../support/studies';

const resultOf = (...args) => detailsOf(studyOf(...args)).result;
const kappaOf = (study) => detailsOf(study).result.estimate.value;

test.each([
  ['4 1 / 1 4', 'landis', 'moderate'],
  ['7 3 / 3 7', 'cicchetti', 'fair'],
  ['2 0 / 1 9', 'cicchetti', 'excellent'],
  ['2 0 / 1 9', 'fleiss', 'fair to good'],
  ['30 10 / 6 354', 'landis', 'substantial'],
  ['30 10 / 6 354', 'mchugh', 'moderate'],
  ['9 1 / 1 9', 'mchugh', 'strong'],
  ['9 1 / 1 9', 'krippendorff', 'reliable'],
  ['9 1 / 1 9', 'altman', 'good'],
  ['0 2 / 1 47', 'landis', 'poor'],
  ['5 5 / 5 5', 'landis', 'slight'],
])('%s on the %s scale is %s', (table, scale, label) => {
  expect(verdictOf(resultOf(table).estimate, scale).label).toBe(label);
});

test('one category only: undefined, with the reason and no label', () => {
  const { estimate } = resultOf('4 0 / 0 0');
  expect(estimate).toMatchObject({
    value: null,
    interval: null,
    reason: 'oneCategory',
  });
  expect(verdictOf(estimate, 'landis')).toBeUndefined();
});

test('one constant rater forces 0, with no test and an interval that has width', () => {
  const { result, test: tested } = detailsOf(studyOf('4 0 / 1 0', SCREEN));
  expect(result.estimate.value).toBe(0);
  expect(result.notes[0]).toEqual({ kind: 'constant', choices: [{ rater: 1, category: 0 }] });
  expect(result.estimate.interval.upper).toBeGreaterThan(0.5);
  expect(tested.z).toBeNull();
});

test('high agreement can give a negative kappa, and AC1 hides it', () => {
  const { coefficients, categories } = detailsOf(studyOf('0 2 / 1 47'));
  const values = Object.fromEntries(coefficients.map(({ id, value }) => [id, fixed(value, 4)]));
  expect(values).toMatchObject({ cohen: '−0.0274', gwet: '0.9363', percent: '0.9400' });
  expect(categories[0].specific.value).toBe(0);
});

test('ten agreements are not certainty, and a small sample is called small', () => {
  const { estimate, notes } = resultOf('5 0 / 0 5');
  expect(estimate.interval.lower).toBeLessThan(0.5);
  expect(notes.map(({ kind }) => kind)).toEqual(['perfect', 'fewItems']);
  expect(resultOf('15 0 / 1 14').notes).toEqual([]);
});

test('numeric labels are weighted by value', () => {
  const study = studyOf('1 1 0 / 0 1 1 / 0 0 2', { labels: ['1', '2', '5'], weights: 'quadratic' });
  expect(kappaOf(study)).toBeCloseTo(0.7321, 4);
});

test('known words are weighted in their order, however they were typed', () => {
  const study = studyOf('2 0 1 / 0 2 1 / 0 1 1', { labels: ['low', 'high', 'mid'], weights: 'linear' });
  expect(kappaOf(study)).toBeCloseTo(0.5862, 4);
});

test('unknown words are not weighted until their order is confirmed', () => {
  const settings = { labels: ['cat', 'dog', 'bird'], weights: 'linear' };
  expect(resultOf('5 1 0 / 1 5 1 / 0 1 5', settings).estimate.scope.weights).toBe('unweighted');
  expect(resultOf('5 1 0 / 1 5 1 / 0 1 5', settings, { orderGiven: true }).estimate.scope.weights).toBe(
    'linear',
  );
});

test('Maybe stays, or joins either side', () => {
  const study = studyOf('1 0 1 / 0 4 0 / 1 1 0', { labels: ['Include', 'Exclude', 'Maybe'] });
  const kappas = [study, categoriesMerged(study, 2, 0), categoriesMerged(study, 2, 1)].map((one) =>
    fixed(kappaOf(one), 3),
  );
  expect(kappas).toEqual(['0.368', '0.750', '0.333']);
});

test('an unused level is said to widen a weighted interval', () => {
  expect(resultOf('20 2 0 / 3 20 0 / 0 0 0', { weights: 'linear' }).notes).toEqual([
    { kind: 'unusedLevels', categories: [2] },
  ]);
});

test('weights on two categories are not in force', () => {
  expect(resultOf('20 10 / 5 165', { weights: 'linear' })).toMatchObject({
    estimate: { scope: { weights: 'unweighted' } },
    unweighted: undefined,
  });
});

test('without a category that means yes, each has its own rates and none is the positive one', () => {
  const options = { labels: ['Ham', 'Spam'], kinds: ['reference', 'person'] };
  const rates = (variable) =>
    detailsOf(studyOf('170 10 / 8 12', options, variable)).accuracy.map((one) => [
      one.isPositive,
      one.sensitivity.value,
    ]);
  expect(rates({})).toEqual([
    [false, 170 / 180],
    [false, 12 / 20],
  ]);
  expect(rates({ positive: 1 })).toEqual([[true, 12 / 20]]);
});

test('accuracy takes the reference as the truth, with the Wilson limits of R’s prop.test', () => {
  const accuracy = (rater) =>
    detailsOf(
      studyOf('165 5 / 10 20', {
        labels: ['No', 'Yes'],
        kinds: ['person', 'person'].with(rater, 'reference'),
      }),
    ).accuracy[0];
  expect(accuracy(0).sensitivity.value).toBeCloseTo(20 / 30, 12);
  expect(range(accuracy(0).sensitivity.interval, 4)).toBe('0.4878 to 0.8077');
  expect(accuracy(0).specificity.value).toBeCloseTo(165 / 170, 12);
  expect(accuracy(1).sensitivity.value).toBeCloseTo(20 / 25, 12);
  expect(accuracy(1).negativePredictive.value).toBeCloseTo(165 / 170, 12);
});

test('rounding never prints −0, a false 100% or an interval of no width', () => {
  expect([fixed(-0.001), fixed(0.745), percent(0.99996)]).toEqual(['0.00', '0.75', '99.996%']);
  expect(range({ lower: 0.68412, upper: 0.68431 })).toBe('0.6841 to 0.6843');
});
