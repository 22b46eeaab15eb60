import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { workFor } from '../../src/analysis/estimating';
import { analyseStudy } from '../../src/analysis/studyAnalysis';
import { sharesOf } from '../../src/stats/fits/fit';
import { correlatedScores } from '../coverage/ordinal';
import { randomSource } from '../coverage/simulate';
import {
  analysisFor,
  overviewFor,
  peopleAnd,
  resultFor,
  rowsOf,
  selectionOf,
  studyOf,
} from '../support/ratings';
import { expectClose } from '../support/reference';
import { sampleStudy } from '../support/sampleStudies';
import { tableEstimate } from '../support/studies';
import { SEEDED } from '../support/tables';

/** The last rater is the model. */
const asModel = (rows) => ({ kinds: peopleAnd(rows[0].length - 1, 'model'), openRater: rows[0].length - 1 });
const compare = (rows, options) => analysisFor(rows, { ...asModel(rows), ...options }).model;

test('three models against people who overlap unevenly match the reference, and are ranked', () => {
  const { rows, values } = sampleStudy('several-models.csv');
  const ratings = rows.map((row) => row.slice(1));
  const study = studyOf(ratings, {
    categories: ['A', 'tie', 'B'],
    kinds: peopleAnd(3, 'model', 'model', 'model'),
  });
  const overview = overviewFor(study, 'model');
  ['gpt_judge', 'llm_b', 'model_c'].forEach((name, rank) => {
    const { estimate, model } = overview.rows[rank];
    expect(estimate.scope.subject).toBe(3 + rank);
    expectClose(estimate.value, values[`${name}: with the people`]);
    expectClose(model.difference.sides[1].value, values['people with each other']);
    expectClose(model.difference.value, values[`${name}: difference`]);
    expectClose(model.test.advantageProbability, values[`${name}: advantage probability`]);
    expectClose(model.test.winningRate, values[`${name}: winning rate at 0.1`]);
  });
  expect(overview.rows.map(({ model }) => model.verdict)).toEqual(['asGood', 'asGood', 'worse']);
});

test('a model that does worse than two people is called so', () => {
  const { rows, values } = sampleStudy('tie-breaker.csv');
  const { difference, verdict, test: tested } = compare(rows.map((row) => [row[1], row[2], row[4]]));
  expectClose(difference.sides[1].value, values['people with each other']);
  expectClose(difference.value, values.difference);
  expect([verdict, tested]).toEqual(['worse', undefined]);
});

test('the margin moves the verdict, and few items give none', () => {
  // The people always agree. The model's table with each is 20 5 / 5 20, which gives kappa 0.6.
  const rows = rowsOf('20*1111 20*2222 5*1112 5*2221');
  expect(compare(rows).difference.sides.map(({ value }) => value.toFixed(9))).toEqual([
    '0.600000000',
    '1.000000000',
  ]);
  expect([0.1, 0.8].map((margin) => compare(rows, { margin }).verdict)).toEqual(['worse', 'asGood']);
  expect(compare(rowsOf('4*1111 4*2222')).verdict).toBe('unclear');
});

test('a pair who share three items count for three', () => {
  const rows = rowsOf('45*11_1 45*22_2 5*12_1 5*21_2 45*1_11 45*2_22 5*1_21 5*2_12 _121 _212 _121');
  // Two pairs have kappa 0.8 on 100 items, and one has −0.8 on 3.
  expectClose(compare(rows).difference.sides[1].value, (200 * 0.8 - 3 * 0.8) / 203);
});

test('in a crowd the pairs’ tables are added up', () => {
  const rows = rowsOf('3*11__1 2*_22_2 _12_2 2*__222 __211 1__11 2__12');
  const [model, people] = compare(rows).difference.sides;
  expect(model.pairs.summed).toBe(true);
  expectClose(people.value, tableEstimate('8 3 / 3 8').value);
  expectClose(model.value, tableEstimate('9 1 / 2 10').value);
});

test('one person gives a kappa and no verdict', () => {
  const { result, model } = analysisFor(rowsOf('20*11 10*12 5*21 15*22'), { kinds: ['person', 'model'] });
  expect(result.estimate).toMatchObject({
    value: tableEstimate('20 10 / 5 15').value,
    scope: { between: 'model' },
  });
  expect(model).toBeUndefined();
});

test('the majority leaves out the items on which the people tie', () => {
  const { consensus } = compare(rowsOf('20*1121 10*2221 5*1212 15*2122 7*12_1'));
  expect(consensus.scope.items).toBe(50);
  expectClose(consensus.value, tableEstimate('20 10 / 5 15').value);
});

test('on a weighted scale the annotator test scores by distance', () => {
  // The first person is two steps from the others and the model one, so only distance tells them apart.
  const rows = rowsOf('20*1332 20*3112');
  const advantage = (weights) => compare(rows, { weights }).test.advantageProbability;
  expect([advantage('unweighted'), advantage('linear')]).toEqual([1 / 3, 1]);
});

describe('measurements', () => {
  const random = randomSource(4);
  const rows = Array.from({ length: 80 }, (_, item) =>
    correlatedScores(random, 4, 0.8).map((score, rater) =>
      rater === item % 7 ? null : 50 + 10 * score + 2 * rater,
    ),
  );
  const measured = { measured: true };

  test('each side is the mean of the pairs’ ICCs on the items that they and the model measured', () => {
    const pairs = [0, 1, 2].flatMap((a) => [0, 1, 2].flatMap((b) => (a === b ? [] : [[a, b]])));
    const mean = (standIn) => {
      const each = pairs.map(([a, b]) => {
        const shared = rows.filter((row) => [a, b, 3].every((rater) => row[rater] !== null));
        const two = shared.map((row) => [row[standIn ?? a], row[b]]);
        return [shared.length, resultFor(two, measured).estimate.value];
      });
      return each.reduce((all, [n, icc]) => all + n * icc, 0) / each.reduce((all, [n]) => all + n, 0);
    };
    const { difference, consensus, test: tested } = compare(rows, measured);
    expectClose(difference.sides[0].value, mean(3));
    expectClose(difference.sides[1].value, mean());
    expect(difference.interval.upper).toBeGreaterThan(difference.value);
    expect([consensus.id, tested.people]).toEqual(['icc2', 3]);
  });
});

test.each([
  ['categories', 1e-5, {}],
  // The gradient is that of the large-sample form, which differs by about 1/n.
  ['measurements', 0.02, { measured: true }],
])('for %s, each side’s gradient is its derivative', (_, tolerance, options) => {
  const rows = rowsOf('300*1111 200*2221 150*33_3 90*_123 80*1_22 70*2313 60*3233');
  const model = selectionOf(rows, { ...asModel(rows), weights: 'linear', ...options });
  for (const selection of [model, { ...model, between: 'modelPeers' }]) {
    const { statistic, counts, influence } = workFor(selection, options.measured ? 'icc2' : 'cohen').fit;
    const shares = sharesOf(counts);
    const towards = (cell, step) =>
      statistic(shares.map((share, at) => (1 - step) * share + step * (at === cell)));
    influence.forEach((slope, cell) =>
      expectClose(slope, (towards(cell, 1e-8) - towards(cell, 0)) / 1e-8, 'slope', 0, tolerance),
    );
  }
});

test('adding a model never changes the people’s own coefficient', () => {
  const anyRow = fc.array(fc.constantFrom(1, 2, 3, null), { minLength: 4, maxLength: 4 });
  fc.assert(
    fc.property(
      fc.array(anyRow, { minLength: 3, maxLength: 20 }),
      fc.constantFrom('unweighted', 'krippendorff'),
      (rows, weights) => {
        const options = { categories: [1, 2, 3], weights };
        const alone = resultFor(
          rows.map((row) => row.slice(0, 3)),
          options,
        ).estimate;
        fc.pre(alone.scope.items > 0);
        expect(resultFor(rows, { ...options, kinds: peopleAnd(3, 'model') }).estimate).toEqual(alone);
      },
    ),
    SEEDED,
  );
});

test('each model is compared with the people in each group', () => {
  const [easy, hard] = ['20*1111 20*2222 121_ 2121', '10*1121 10*2212 1211 2122'].map(rowsOf);
  const group = [...easy.map(() => 0), ...hard.map(() => 1)];
  const kinds = peopleAnd(2, 'model', 'model');
  const { overviews } = analyseStudy(studyOf([...easy, ...hard], { kinds, group }), 'open');
  const byGroup = overviews
    .filter(({ by }) => by === 'group')
    .map(({ rows }) => rows[1].model?.difference.value);
  const alone = (openRater) => analysisFor(hard, { kinds, openRater }).model.difference.value;
  expect(byGroup).toEqual([undefined, alone(2), alone(3)]);
});

test('a rater who shares no item with the reference keeps their own row', () => {
  const study = studyOf(rowsOf('1_1 _1_ 2_2'), { kinds: peopleAnd(2, 'reference') });
  const scopes = overviewFor(study, 'reference').rows.map(({ estimate }) => estimate.scope);
  expect(scopes).toMatchObject([
    { raters: [0, 2], items: 2 },
    { raters: [1, 2], items: 0 },
  ]);
});
