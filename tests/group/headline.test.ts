import { describe, expect, test } from 'vitest';
import { groupHeadline } from '../../src/analysis/group/groupHeadline';
import { expectClose } from '../support/reference';
import { byId, detailsOf, headlineOf, rowsOf, studyOf } from './studies';

const MIXED = '111 112 122 222 112 111';

describe('which coefficient leads', () => {
  test.each([
    ['the same raters on every item', MIXED, {}, 'light'],
    ['a rater who rated nothing', '111_ 112_ 222_', {}, 'light'],
    ['changing raters', '11_ 1_2 _22 22_', {}, 'fleiss'],
    ['unnamed raters', MIXED, { unnamedRaters: true }, 'fleiss'],
    ['two unnamed raters', '11 12 22', { unnamedRaters: true }, 'fleiss'],
    ['gaps', '111 1_2 222', {}, 'alpha'],
    ['a pair with 90% and a third rater with 10%', '5*11_ 4*22_ 1_2', {}, 'cohen'],
    ['a third rater with over 10%', '5*11_ 3*22_ 2*222', {}, 'alpha'],
    ['a pair with under 90%', '5*11_ 3*22_ 1__ 1_2', {}, 'alpha'],
    ['a marked rater', MIXED, { marked: { rater: 2, role: 'model' } }, 'cohen'],
    ['measurements', MIXED, { measured: true }, 'icc2'],
    ['measurements by changing raters', '12_ 4_5 _87', { measured: true }, 'icc1'],
    ['measurements with no two complete items', '12_ 4_5 887', { measured: true }, 'alpha'],
    ['a choice', MIXED, { headline: 'conger' }, 'conger'],
    ['a choice that does not apply', MIXED, { headline: 'conger', unnamedRaters: true }, 'fleiss'],
  ])('%s', (_, text, options, id) => {
    const { coefficient, choices, reason } = headlineOf(rowsOf(text), options);
    expect(coefficient.id).toBe(id);
    expect(choices).toContain(id);
    expect(reason).toMatch(/\.$/);
  });

  test('Fleiss stands beside Light', () => {
    expect(headlineOf(rowsOf(MIXED)).beside.map(({ name }) => name)).toEqual(['Fleiss’ kappa']);
  });

  test('the pair in the grid becomes the headline only when Cohen’s kappa is chosen', () => {
    const rows = rowsOf('10*11_ 8*22_ 122 211');
    expect(headlineOf(rows, { pair: [1, 2] })).toMatchObject({ raters: [0, 1], pair: [1, 2], items: 20 });
    expect(headlineOf(rows, { pair: [1, 2], headline: 'cohen' })).toMatchObject({
      raters: [1, 2],
      items: 2,
      coefficient: { value: 1 },
    });
  });

  test('the quick headline has the same value and no interval', () => {
    const study = studyOf(rowsOf(MIXED));
    const { coefficient } = groupHeadline(study, study.variables[0], undefined, false);
    expectClose(coefficient.value, headlineOf(rowsOf(MIXED)).coefficient.value);
    expect(coefficient.interval).toBeNull();
  });
});

describe('where other tools go wrong', () => {
  test('the interval never rests on the null standard error', () => {
    const details = detailsOf(rowsOf('16*111 2*222 112 122'), { interval: 'wald' });
    const { value, se, interval } = byId(details).fleiss;
    expect([value, se, details.categories.nullTest.se].map((one) => one.toFixed(4))).toEqual([
      '0.7386',
      '0.1731',
      '0.1291',
    ]);
    // R: qt(0.975, 19)
    expectClose(value - interval.lower, 2.093024054408309 * se);
  });

  test('incomplete items are used', () => {
    const { coefficient, items } = headlineOf(rowsOf('1111 2221 11__ 2_2_ _1_2 __22'));
    expectClose(coefficient.value, 0.53125);
    expect(items).toBe(6);
  });

  test('Conger, Fleiss and Light are three coefficients', () => {
    const { conger, fleiss, light } = byId(detailsOf(rowsOf(MIXED)));
    expect([conger, fleiss, light].map(({ value }) => value.toFixed(4))).toEqual([
      '0.3571',
      '0.2987',
      '0.3844',
    ]);
  });

  test('alpha divides by m − 1 on complete data too', () => {
    expectClose(byId(detailsOf(rowsOf('111 122 222'))).alpha.value, 0.6);
  });

  test('one category throughout is undefined, with the reason', () => {
    const { coefficient } = headlineOf(rowsOf('4*111'), { categories: ['1', '2'] });
    expect(coefficient).toMatchObject({ value: null, reason: expect.stringMatching(/same category/) });
  });
});

describe('perfect agreement', () => {
  const rows = rowsOf('5*111 5*222');

  test('has the lower limit that the unseen pattern implies', () => {
    // Pearson's X² reaches z² when unseen patterns hold z²/(n + z²) of the items, and a split of three agrees 1 in 3.
    const unseen = 1.959963984540054 ** 2 / (10 + 1.959963984540054 ** 2);
    expectClose(byId(detailsOf(rows)).percent.interval.lower, 1 - (2 / 3) * unseen, 'lower', 1e-5);
  });

  test.each(['wald', 'bootstrap'])('gets no %s interval', (interval) => {
    expect(headlineOf(rows, { interval }).coefficient).toMatchObject({
      value: 1,
      interval: null,
      reason: expect.stringMatching(/no width/),
    });
  });
});

describe('a marked rater', () => {
  const people = rowsOf('6*111 5*222 3*333 112 233 131 1_2');
  const withModel = people.map((row, item) => [...row, String(1 + (item % 3))]);
  const marked = { rater: 3, role: 'model' };

  test.each(['unweighted', 'krippendorff'])('is in no %s figure for the group', (weights) => {
    const [alone, beside] = [detailsOf(people, { weights }), detailsOf(withModel, { weights, marked })];
    for (const id of ['light', 'fleiss', 'conger', 'alpha', 'gwet', 'bp', 'percent']) {
      const [found, wanted] = [byId(beside)[id], byId(alone)[id]];
      expectClose(found.value, wanted.value, id);
      expectClose(found.interval.lower, wanted.interval.lower, id, 1e-5);
    }
    expect(beside.alphaLevels).toEqual(alone.alphaLevels);
    expect(beside.categories).toEqual(alone.categories);
    alone.raters.againstRest.forEach(({ value }, at) =>
      expectClose(beside.raters.againstRest[at].value, value),
    );
  });

  test('is in no ICC for the group', () => {
    const iccs = (rows, options) => detailsOf(rows, { measured: true, ...options }).measurements.iccs;
    expect(iccs(withModel, { marked })).toEqual(iccs(people));
  });

  test('is set against each person, beside the people with each other', () => {
    const { raters, beside } = headlineOf(withModel, { marked });
    expect(raters).toEqual([0, 3]);
    expect(beside.map(({ name }) => name)).toEqual([
      'Rater B and Rater D',
      'Rater C and Rater D',
      'The people with each other (Krippendorff’s alpha)',
    ]);
  });
});

test('5,000 raters are analysed without a table of every pair', () => {
  const study = studyOf(rowsOf('11'), { categories: ['1', '2'] });
  const rater = Uint16Array.from({ length: 5000 }, (_, index) => index);
  // Each item has two raters of its own. Of every five, two agree on each category and one is split.
  const code = Uint32Array.from(rater, (index) => [0, 0, 0, 0, 1, 1, 1, 1, 0, 1][index % 10]);
  const start = Uint32Array.from({ length: 2501 }, (_, row) => 2 * row);
  const variable = {
    ...study.variables[0],
    ratings: { start, rater, code, count: new Float64Array(2500).fill(1) },
  };
  const { coefficient, choices } = groupHeadline({ ...study, raters: Array.from(rater, String) }, variable);
  expectClose(coefficient.value, (0.8 - 0.5) / 0.5);
  expect(choices).not.toContain('light');
});

test('with a single category, every chance-corrected coefficient is undefined', () => {
  const defined = detailsOf(rowsOf('5*111')).coefficients.filter(({ value }) => value !== null);
  expect(defined.map(({ id }) => id)).toEqual(['percent']);
});
