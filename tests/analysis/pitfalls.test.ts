import { expect, test } from 'vitest';
import { verdictOf } from '../../src/analysis/benchmarks';
import { whyOthersDiffer } from '../../src/analysis/differences';
import { fixed, percent, range } from '../../src/text/format';
import { summaryOf } from '../../src/analysis/summary';
import { categoriesMerged, weighted } from '../../src/study/categoryEdits';
import { dataOf, detailsOf, SCREEN, studyOf } from '../support/studies';

const headlineOf = (...args) => detailsOf(studyOf(...args)).headline;
const kappaOf = (study) => detailsOf(study).headline.coefficient.value;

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
  expect(verdictOf(headlineOf(table).coefficient, scale).label).toBe(label);
});

test('one category only: undefined, with the reason and no label', () => {
  const { coefficient } = headlineOf('4 0 / 0 0');
  expect(coefficient).toMatchObject({
    value: null,
    interval: null,
    reason: expect.stringMatching(/same category/),
  });
  expect(verdictOf(coefficient, 'landis')).toBeUndefined();
});

test('one constant rater forces 0, with no test and an interval that has width', () => {
  const { headline, pair } = detailsOf(studyOf('4 0 / 1 0', SCREEN));
  expect(headline.coefficient.value).toBe(0);
  expect(headline.notes[0]).toMatch(/Rater B chose “Include” every time, which forces kappa to 0/);
  expect(headline.coefficient.interval.upper).toBeGreaterThan(0.5);
  expect(pair.test.z).toBeNull();
});

test('high agreement can give a negative kappa, and AC1 hides it', () => {
  const { coefficients, pair } = detailsOf(studyOf('0 2 / 1 47'));
  const values = Object.fromEntries(coefficients.map(({ id, value }) => [id, fixed(value, 4)]));
  expect(values).toMatchObject({ cohen: '−0.0274', gwet: '0.9363', percent: '0.9400' });
  expect(pair.perCategory[0].specific.value).toBe(0);
});

test('ten agreements are not certainty, and a small sample is called small', () => {
  const { coefficient, notes } = headlineOf('5 0 / 0 5');
  expect(coefficient.interval.lower).toBeLessThan(0.5);
  expect(notes.join(' ')).toMatch(/agreed on every item.*fewer than 30/);
  expect(headlineOf('15 0 / 1 14').notes).toEqual([]);
});

test('numeric labels are weighted by value, and the note says what dropping levels would give', () => {
  const study = studyOf('1 1 0 / 0 1 1 / 0 0 2', { labels: ['1', '2', '5'], weights: 'quadratic' });
  expect(kappaOf(study)).toBeCloseTo(0.7321, 4);
  expect(whyOthersDiffer(dataOf(study), 0).join(' ')).toMatch(/drops unused levels.*0\.750/);
});

test('known words are weighted in their order, however they were typed', () => {
  const study = studyOf('2 0 1 / 0 2 1 / 0 1 1', { labels: ['low', 'high', 'mid'], weights: 'linear' });
  expect(kappaOf(study)).toBeCloseTo(0.5862, 4);
  expect(whyOthersDiffer(dataOf(study), 0).join(' ')).toMatch(/sorts the labels as text.*0\.310/);
});

test('unknown words are not weighted until their order is confirmed', () => {
  const settings = { labels: ['cat', 'dog', 'bird'], weights: 'linear' };
  expect(headlineOf('5 1 0 / 1 5 1 / 0 1 5', settings).weights).toBe('unweighted');
  expect(headlineOf('5 1 0 / 1 5 1 / 0 1 5', settings, { orderGiven: true }).weights).toBe('linear');
});

test('Maybe goes between Include and Exclude, or joins either', () => {
  const study = studyOf('1 0 1 / 0 4 0 / 1 1 0', { labels: ['Include', 'Exclude', 'Maybe'] });
  expect(weighted(study, 'linear').variables[0].categories).toEqual(['Include', 'Maybe', 'Exclude']);
  const kappas = [study, categoriesMerged(study, 2, 0), categoriesMerged(study, 2, 1)].map((one) =>
    fixed(kappaOf(one), 3),
  );
  expect(kappas).toEqual(['0.368', '0.750', '0.333']);
});

test('an unused level is said to widen a weighted interval', () => {
  expect(headlineOf('20 2 0 / 3 20 0 / 0 0 0', { weights: 'linear' }).notes.join()).toMatch(
    /Nobody used “Category 3”/,
  );
});

test('the mean and the pooled kappa are told apart, over the ticked variables of one scale', () => {
  const [x, y, other] = [studyOf('4 1 / 1 4'), studyOf('0 1 / 0 9'), studyOf('5 0 / 1 4', SCREEN)].map(
    ({ variables }) => variables[0],
  );
  const poolsOf = (...variables) => summaryOf({ ...studyOf('1 0 / 0 1'), variables }).pools;
  const [pool, ...more] = poolsOf(x, other, y, { ...x, unticked: true });
  expect([pool.variables, fixed(pool.mean), fixed(pool.pooled), more]).toEqual([[0, 2], '0.30', '0.50', []]);
});

test('accuracy takes the marked rater as the truth, with the Wilson limits of R’s prop.test', () => {
  const accuracy = (rater) =>
    detailsOf(studyOf('165 5 / 10 20', { labels: ['No', 'Yes'], marked: { rater, role: 'standard' } })).pair
      .accuracy[0];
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
