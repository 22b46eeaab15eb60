import { describe, expect, test } from 'vitest';
import { resultOf } from '../../src/analysis/result';
import { expectClose } from '../support/reference';
import {
  analysisFor,
  byId,
  overviewFor,
  peopleAnd,
  resultFor,
  rowsOf,
  selectOpen,
  studyOf,
} from '../support/ratings';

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
    ['two people and a model', MIXED, { kinds: peopleAnd(2, 'model') }, 'cohen'],
    ['measurements', MIXED, { measured: true }, 'icc2'],
    ['measurements with gaps', '12_ 4_5 _87 887', { measured: true }, 'icc2'],
    ['measurements by unnamed raters', MIXED, { measured: true, unnamedRaters: true }, 'icc1'],
    ['a choice', MIXED, { headline: 'conger' }, 'conger'],
    ['a choice that does not apply', MIXED, { headline: 'conger', unnamedRaters: true }, 'fleiss'],
  ])('%s', (_, text, options, id) => {
    const { estimate, lead } = resultFor(rowsOf(text), options);
    expect(estimate.id).toBe(id);
    expect(lead.choices).toContain(id);
  });

  test('the pair in the grid becomes the headline only when Cohen’s kappa is chosen', () => {
    const rows = rowsOf('10*11_ 8*22_ 122 211');
    expect(resultFor(rows, { pair: [1, 2] })).toMatchObject({
      pair: [1, 2],
      isOfPair: false,
      estimate: { scope: { raters: [0, 1], items: 20 } },
    });
    expect(resultFor(rows, { pair: [1, 2], headline: 'cohen' })).toMatchObject({
      isOfPair: true,
      estimate: { value: 1, scope: { raters: [1, 2], items: 2, unrated: 18 } },
    });
  });

  test('the quick result has the same value and no interval', () => {
    const { estimate } = resultOf(selectOpen(studyOf(rowsOf(MIXED))), false);
    expectClose(estimate.value, resultFor(rowsOf(MIXED)).estimate.value);
    expect(estimate.interval).toBeNull();
  });

  test('Light’s chance agreement is the mean of the pairs’ own', () => {
    // The raters say 1 on 5, 4 and 2 of the 6 items.
    const chance = (a, b) => (a * b + (6 - a) * (6 - b)) / 36;
    expectClose(resultFor(rowsOf(MIXED)).estimate.pe, (chance(5, 4) + chance(5, 2) + chance(4, 2)) / 3);
  });

  test('exact agreement counts each item once, whatever leads', () => {
    const { agreement } = resultFor(rowsOf('1111 11__ 122_ 12__ 1___'), { weights: 'linear' });
    expect(agreement).toEqual({ share: expect.closeTo((1 + 1 + 1 / 3) / 4, 12), unanimous: 2, conflicts: 2 });
  });
});

describe('where other tools go wrong', () => {
  test('the interval never rests on the null standard error', () => {
    const details = analysisFor(rowsOf('16*111 2*222 112 122'), { interval: 'wald' });
    const { value, se, interval } = byId(details).fleiss;
    expect([value, se, details.test.nullSe].map((one) => one.toFixed(4))).toEqual([
      '0.7386',
      '0.1731',
      '0.1291',
    ]);
    // R: qt(0.975, 19)
    expectClose(value - interval.lower, 2.093024054408309 * se);
  });

  test('incomplete items are used', () => {
    const { estimate } = resultFor(rowsOf('1111 2221 11__ 2_2_ _1_2 __22'));
    expectClose(estimate.value, 0.53125);
    expect(estimate.scope.items).toBe(6);
  });

  test('Conger, Fleiss and Light are three coefficients', () => {
    const { conger, fleiss, light } = byId(analysisFor(rowsOf(MIXED)));
    expect([conger, fleiss, light].map(({ value }) => value.toFixed(4))).toEqual([
      '0.3571',
      '0.2987',
      '0.3844',
    ]);
  });

  test('alpha divides by m − 1 on complete data too', () => {
    expectClose(byId(analysisFor(rowsOf('111 122 222'))).alpha.value, 0.6);
  });

  test('one category throughout is undefined, with the reason', () => {
    const { estimate } = resultFor(rowsOf('4*111'), { categories: ['1', '2'] });
    expect(estimate).toMatchObject({ value: null, reason: 'oneCategory' });
  });
});

describe('perfect agreement', () => {
  const rows = rowsOf('5*111 5*222');

  test('has the lower limit that the unseen pattern implies', () => {
    // Pearson's X² reaches z² when unseen patterns hold z²/(n + z²) of the items, and a split of three agrees 1 in 3.
    const unseen = 1.959963984540054 ** 2 / (10 + 1.959963984540054 ** 2);
    expectClose(byId(analysisFor(rows)).percent.interval.lower, 1 - (2 / 3) * unseen, 'lower', 1e-5);
  });

  test.each(['wald', 'bootstrap'])('gets no %s interval', (interval) => {
    expect(resultFor(rows, { interval }).estimate).toMatchObject({
      value: 1,
      interval: null,
      reason: 'noWidth',
    });
  });
});

describe.each(['model', 'reference'])('a %s', (kind) => {
  const people = rowsOf('6*111 5*222 3*333 112 233 131 1_2');
  const withOther = people.map((row, item) => [...row, String(1 + (item % 3))]);
  const kinds = peopleAnd(3, kind);

  test.each(['unweighted', 'krippendorff'])('is in no %s figure for the people', (weights) => {
    const [alone, beside] = [analysisFor(people, { weights }), analysisFor(withOther, { weights, kinds })];
    for (const key of ['coefficients', 'alphaLevels', 'categories', 'raters'])
      expect(beside[key]).toEqual(alone[key]);
    expect(beside.result.notes).toContainEqual({ kind: 'othersLeftOut', raters: [3] });
  });

  test('is in no ICC for the people', () => {
    const iccs = (rows, options) => analysisFor(rows, { measured: true, ...options }).coefficients;
    expect(iccs(withOther, { kinds })).toEqual(iccs(people));
  });

  test('has an overview, beside the people with each other', () => {
    const { rows, overall } = overviewFor(studyOf(withOther, { kinds }), kind);
    expect(rows.map(({ estimate }) => estimate.scope.raters)).toEqual(
      kind === 'model'
        ? [[0, 1, 2, 3]]
        : [
            [0, 3],
            [1, 3],
            [2, 3],
          ],
    );
    expect(overall.estimate).toEqual(resultFor(people).estimate);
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
  const { estimate, lead } = resultOf(
    selectOpen({ ...study, raters: Array.from(rater, String), variables: [variable] }),
  );
  expectClose(estimate.value, (0.8 - 0.5) / 0.5);
  expect(lead.choices).not.toContain('light');
});

test('with a single category, every chance-corrected coefficient is undefined', () => {
  const defined = analysisFor(rowsOf('5*111')).coefficients.filter(({ value }) => value !== null);
  expect(defined.map(({ id }) => id)).toEqual(['percent']);
});

test('an ICC uses the items measured once, unless they are left out', () => {
  const [sample, all] = ['12 45 87 33', '12 45 87 33 9_ 1_ 9_'].map(rowsOf);
  const icc = (rows, sharedItemsOnly) => resultFor(rows, { measured: true, sharedItemsOnly }).estimate;
  expect(icc(all).value).toBeGreaterThan(icc(sample).value);
  expectClose(icc(all, true).value, icc(sample).value);
  expect(icc(all, true).scope).toMatchObject({ items: 4, unrated: 3, ratedOnce: 0 });
});
