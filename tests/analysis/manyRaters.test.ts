import fc from 'fast-check';
import { expect, test } from 'vitest';
import { estimateOf, valueOf, workFor } from '../../src/analysis/estimating';
import { analyse, analyseStudy } from '../../src/analysis/studyAnalysis';
import { sharesOf } from '../../src/stats/fits/fit';
import { solvedLimits } from '../../src/stats/intervals/fitLimits';
import { canonical } from '../../src/stats/rows';
import { INTERVALS, WEIGHTS } from '../../src/study/settings';
import { expectClose } from '../support/reference';
import { SEEDED } from '../support/tables';
import { analysisFor, asManyRaters, byId, resultFor, rowsOf, selectOpen, studyOf } from '../support/ratings';

const categories = [1, 2, 4];
const GROUP_IDS = ['light', 'fleiss', 'conger', 'alpha', 'gwet', 'bp', 'percent'];
const anyWeights = fc.constantFrom('unweighted', 'linear', 'quadratic');
const anyRows = (raters, ratings = [...categories, null]) =>
  fc.array(fc.array(fc.constantFrom(...ratings), { minLength: raters, maxLength: raters }), {
    minLength: 1,
    maxLength: 20,
  });

const manyRaters = (rows, options) => asManyRaters(rows, { categories, ...options });
const estimate = (selection, id, withInterval = false) =>
  (withInterval ? estimateOf : valueOf)(selection, id);

test('with two raters and no gaps, Conger and Light are Cohen, and Fleiss is Scott', () => {
  fc.assert(
    fc.property(anyRows(2, categories), anyWeights, (rows, weights) => {
      const selection = manyRaters(rows, { weights });
      for (const [many, two] of Object.entries({ conger: 'cohen', light: 'cohen', fleiss: 'scott' })) {
        const [found, wanted] = [estimate(selection, many), estimate({ ...selection, design: 'pair' }, two)];
        expectClose(found.value, wanted.value, many);
        if (wanted.value === null || rows.length < 2) continue;
        expectClose(found.se, wanted.se * Math.sqrt(rows.length / (rows.length - 1)), `${many} se`);
      }
    }),
    SEEDED,
  );
});

test('the order of raters and items changes no estimate, standard error or limit', () => {
  const order = fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 });
  fc.assert(
    fc.property(anyRows(4), order, anyWeights, fc.constantFrom(...GROUP_IDS), (rows, raters, weights, id) => {
      const shuffled = rows.map((row) => raters.map((rater) => row[rater])).reverse();
      const [before, after] = [rows, shuffled].map((one) => estimate(manyRaters(one, { weights }), id, true));
      expectClose(after.value, before.value);
      expectClose(after.se, before.se);
      expectClose(after.interval?.lower, before.interval?.lower ?? null, 'lower', 0, 2e-3);
      expectClose(after.interval?.upper, before.interval?.upper ?? null, 'upper', 0, 2e-3);
    }),
    SEEDED,
  );
});

test('ordinal alpha survives any increasing recoding', () => {
  const anyCodes = fc.uniqueArray(fc.integer({ min: -99, max: 999 }), { minLength: 3, maxLength: 3 });
  fc.assert(
    fc.property(anyRows(3), anyCodes, (rows, codes) => {
      const rising = codes.toSorted((a, b) => a - b);
      const recoded = rows.map((row) => row.map((one) => rising[categories.indexOf(one)] ?? null));
      const alpha = (of, scale) =>
        estimate(manyRaters(of, { categories: scale, weights: 'krippendorff' }), 'alpha');
      expectClose(alpha(recoded, rising).value, alpha(rows, categories).value);
    }),
    SEEDED,
  );
});

test('each gradient is the derivative of its coefficient, along unseen patterns too', () => {
  const selection = manyRaters(
    rowsOf('3*1111 2*2221 44_4 _124 1_2_ 4___ 2424 __11').map((row) => row.map((one) => one && Number(one))),
    { weights: 'linear' },
  );
  for (const id of GROUP_IDS) {
    const { statistic, counts, influence } = workFor(selection, id).fit;
    const shares = sharesOf(counts);
    const towards = (cell, step) =>
      statistic(shares.map((share, at) => (1 - step) * share + step * (at === cell)));
    influence.forEach((slope, cell) =>
      expectClose(slope, (towards(cell, 1e-8) - towards(cell, 0)) / 1e-8, `${id} ${cell}`, 0, 1e-5),
    );
  }
});

test('the default interval has width and holds the estimate', () => {
  fc.assert(
    fc.property(anyRows(3), anyWeights, fc.constantFrom(...GROUP_IDS), (rows, weights, id) => {
      const { value, interval } = estimate(manyRaters(rows, { weights }), id, true);
      fc.pre(value !== null);
      expect(interval.lower).toBeLessThanOrEqual(value + 1e-12);
      expect(interval.upper).toBeGreaterThanOrEqual(value - 1e-12);
      expect(interval.upper).toBeGreaterThan(interval.lower);
    }),
    SEEDED,
  );
});

test('a file and its link draw the same resamples', () => {
  const study = studyOf(rowsOf('222 4*111 112 122 3*222 211 111 121'), { interval: 'bootstrap' });
  const [variable] = study.variables;
  const linked = { ...variable, ratings: canonical(variable.ratings) };
  const light = (one) => estimateOf(selectOpen({ ...study, variables: [one] }), 'light');
  expect(light(linked)).toEqual(light(variable));
});

test('the bootstrap, the score limits and the t interval meet in a large sample', () => {
  const rows = rowsOf('1500*111 900*222 200*112 150*121 250*122 100*1_2 300*2_2');
  for (const headline of ['light', 'conger', 'alpha']) {
    const limits = (interval) => resultFor(rows, { headline, interval }).estimate.interval;
    for (const interval of ['bootstrap', 'score', 'likelihood']) {
      expectClose(limits(interval).lower, limits('wald').lower, interval, 0, 0.002);
      expectClose(limits(interval).upper, limits('wald').upper, interval, 0, 0.002);
    }
  }
});

test('whatever the data and settings, every number is finite and the details repeat the result', () => {
  const anyLabels = fc.option(fc.array(fc.nat(2), { minLength: 20, maxLength: 20 }), {
    nil: undefined,
    freq: 2,
  });
  const anyOptions = fc.record({
    weights: fc.constantFrom(...WEIGHTS),
    interval: fc.constantFrom(...INTERVALS.filter((method) => method !== 'bootstrap')),
    measured: fc.boolean(),
    unnamedRaters: fc.constantFrom(false, false, true),
    others: fc.constantFrom([], [], ['model'], ['reference'], ['model', 'model'], ['model', 'reference']),
    areStages: fc.boolean(),
    poolStages: fc.boolean(),
    headline: fc.constantFrom(undefined, 'cohen', 'alpha', 'light', 'conger', 'icc2k'),
    cluster: anyLabels,
    group: anyLabels.map((labels) => labels && [0, 1, 2, ...labels]),
  });
  const ratings = fc.constantFrom([1, null], [1, 1, 1, 2], [1, 2, 4, null], [1, 4, null, null, null]);
  const anyData = fc.tuple(fc.integer({ min: 2, max: 4 }), ratings).chain((shape) => anyRows(...shape));
  fc.assert(
    fc.property(anyData, anyOptions, (rows, { others, ...options }) => {
      const kinds = others.length > 0 ? rows[0].map((_, rater) => others[rater] ?? 'person') : undefined;
      const analysis = analyseStudy(studyOf(rows, { categories, kinds, ...options }), 'every');
      const text = JSON.stringify(analysis, (_, value) =>
        typeof value === 'number' && !Number.isFinite(value) ? 'NaN' : value,
      );
      expect(text).not.toMatch(/NaN/);
      for (const details of analysis.parts) {
        expect(byId(details)[details.result.estimate.id]).toEqual(details.result.estimate);
        for (const { value, interval, reason } of details.coefficients) {
          if (value === null || !interval) expect(reason).toBeTypeOf('string');
          else expect(interval.upper).toBeGreaterThan(interval.lower);
        }
      }
    }),
    { ...SEEDED, numRuns: 500 },
  );
});

test('the tangent plane that stands in for a costly coefficient gives nearly the same limits', () => {
  const rows = rowsOf('150*111 90*222 20*112 15*121 25*122 10*1_2');
  const fit = workFor(manyRaters(rows, { categories: ['1', '2'] }), 'light').fit;
  const [full, tangent] = [0, Infinity].map((cost) => solvedLimits({ ...fit, cost }, 'score', 1.96));
  full.forEach((limit, side) => expectClose(tangent[side], limit, 'limit', 0, 0.005));
});

test('progress only rises', () => {
  const study = studyOf(rowsOf('111 112 222 122'), { interval: 'bootstrap' });
  const fractions = [];
  analyse(selectOpen(study), (fraction) => fractions.push(fraction));
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  expect(fractions.at(-1)).toBeGreaterThan(0.8);
});

test('alpha is offered at the levels that the labels support', () => {
  const levels = (labels) =>
    analysisFor([labels, labels.toReversed()], { categories: labels }).alphaLevels.map(
      (one) => one.scope.weights,
    );
  expect(levels(['cat', 'dog', 'hen'])).toEqual([]);
  expect(levels(['low', 'medium', 'high'])).toEqual(['unweighted', 'krippendorff', 'quadratic']);
  expect(levels([-1, 0, 1])).toEqual(['unweighted', 'krippendorff', 'quadratic']);
  expect(levels([0, 1, 5])).toEqual(['unweighted', 'krippendorff', 'quadratic', 'ratio']);
});
