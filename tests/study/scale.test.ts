import { describe, expect, test } from 'vitest';
import { pairTable } from '../../src/stats/ratings';
import {
  categoriesMerged,
  categoryMoved,
  categoryRemoved,
  orderConfirmed,
  unusedLevelsAdded,
} from '../../src/study/categoryEdits';
import { categoryRenamed } from '../../src/study/categoryNames';
import { withVariable } from '../../src/study/countEdits';
import { categoryScale } from '../../src/study/order';
import { positiveCategory } from '../../src/study/positive';
import { tableStudy } from '../../src/study/tableStudy';
import { unusedLevels } from '../../src/study/unusedLevels';
import { scaleText } from '../../src/text/weights';

const T = [
  [20, 5, 2, 1],
  [4, 15, 6, 2],
  [1, 5, 18, 4],
  [0, 2, 3, 12],
];
const named = (labels) => tableStudy(T, labels.split(' / '));
const scaleOf = (study) => categoryScale(study.variables[0]);

/** Cohen (1968), from the scale's values: 1 − observed distance ÷ expected distance. */
function weightedKappa(study, power) {
  const { values } = scaleOf(study);
  const table = pairTable(study.variables[0].ratings, values.length, 0, 1);
  const total = (cells) => cells.reduce((a, b) => a + b);
  const distance = (share) =>
    total(values.flatMap((x, i) => values.map((y, j) => Math.abs(x - y) ** power * share(i, j))));
  const expected = (i, j) => (total(table[i]) * total(table.map((row) => row[j]))) / total(table.flat());
  return 1 - distance((i, j) => table[i][j]) / distance(expected);
}

describe('spacing', () => {
  test.each([
    'Strongly disagree / Disagree / Agree / Strongly agree',
    'Never / Sometimes / Often / Always',
    '0 days / 1-3 days / 4-14 days / 15+ days',
    '1 Poor / 2 Fair / 5 Excellent / 9 Superb',
    'Always / Often / Sometimes / Never',
    '1 / 2 / 3 / 4',
  ])('%s are equal steps', (labels) => {
    expect(weightedKappa(named(labels), 1)).toBeCloseTo(0.628, 3);
    expect(weightedKappa(named(labels), 2)).toBeCloseTo(0.716, 3);
  });

  test.each(['None / Mild / Moderate / Severe', '1 / 2 / 3 / 4'])(
    'a merge in %s leaves no hole',
    (labels) => {
      expect(weightedKappa(categoriesMerged(named(labels), 1, 2), 1)).toBeCloseTo(0.635, 3);
      expect(weightedKappa(categoriesMerged(named(labels), 2, 1), 1)).toBeCloseTo(0.635, 3);
    },
  );

  test('plain numbers and scores set the spacing, and say so', () => {
    expect(scaleOf(named('0 / 1 / 5 / 10'))).toEqual({ values: [0, 1, 5, 10], basis: 'numbers' });
    const scored = withVariable(named('a / b / c / d'), { scores: [1, 2, 4, 5] });
    const textOf = (study) => scaleText(study.variables[0].categories, scaleOf(study), 'linear');
    expect([scored, named('0 / 1 / 5 / 10'), named('I / II / IV / V')].map(textOf)).toEqual([
      'a (1) < b (2) < c (4) < d (5)',
      '0 < 1 < 5 < 10, spaced by these values',
      'I < II < IV < V, in equal steps',
    ]);
  });

  test.each(['1 / 2 / 4 / 8', 'None / Mild / Moderate / Severe'])(
    'the user’s order outranks that of %s',
    (labels) => {
      expect(scaleOf(categoryMoved(named(labels), 3, 1))).toEqual({ values: [1, 2, 3, 4], basis: 'given' });
    },
  );

  test('known words give their order whatever the table’s', () => {
    expect(categoryScale({ categories: ['Include', 'Exclude', 'Maybe'] }).values).toEqual([3, 1, 2]);
  });

  test('an order is given once for all variables on that scale', () => {
    const study = named('d / a / b / c');
    const other = { ...study.variables[0], categories: ['w', 'x', 'y', 'z'] };
    const three = { ...study, variables: [...study.variables, ...study.variables, other] };
    const { variables } = orderConfirmed(categoryMoved(three, 0, 3, false));
    expect(variables.map((one) => `${one.categories.join('')} ${categoryScale(one).basis}`)).toEqual([
      'abcd given',
      'abcd given',
      'wxyz unknown',
    ]);
  });
});

describe('unused levels', () => {
  test.each([
    [
      'Strongly disagree / Disagree / Agree / Strongly agree',
      'Strongly disagree / Disagree / Neutral / Agree / Strongly agree',
    ],
    ['always / often / sometimes / never', 'always / often / sometimes / rarely / never'],
    ['0 None / 1 Poor / 2 Fair / 5 Excellent', '0 None / 1 Poor / 2 Fair / 3 / 4 / 5 Excellent'],
    ['5 Excellent / 2 Fair / 1 Poor / 0 None', '5 Excellent / 4 / 3 / 2 Fair / 1 Poor / 0 None'],
  ])('of %s are put in on request', (labels, widened) => {
    const [variable] = unusedLevelsAdded(named(labels)).variables;
    expect(variable.categories.join(' / ')).toBe(widened);
    expect(unusedLevels(variable).levels).toEqual([]);
  });

  test('Neutral then counts as a step', () => {
    const study = unusedLevelsAdded(named('Strongly disagree / Disagree / Agree / Strongly agree'));
    expect(weightedKappa(study, 2)).toBeCloseTo(0.7, 3);
  });

  test.each([
    named('0 days / 1-3 days / 4-7 days / 8+ days'),
    named('1 / 2 / 4 / 5'),
    named('10 mg / 20 mg / 40 mg / 80 mg'),
    categoriesMerged(named('None / Mild / Moderate / Severe'), 1, 2),
  ])('are not offered for amounts, plain numbers or merged levels (%#)', (study) =>
    expect(unusedLevels(study.variables[0]).levels).toEqual([]),
  );
});

describe('the positive category', () => {
  test.each([
    ['No / Yes', 1],
    ['Include / Maybe / Exclude', 0],
    ['− / +', 1],
    ['0 / 1', 1],
    ['No fracture / Fracture', 1],
    ['Not relevant / Relevant', 1],
    ['Benign / Malignant', undefined],
    ['Control / Case', undefined],
    ['Healthy / Diseased', undefined],
    ['Ham / Spam', undefined],
    ['1 / 2', undefined],
    ['0 / 1 / 2', undefined],
    ['Anterior / Posterior', undefined],
  ])('of %s is %s', (labels, code) =>
    expect(positiveCategory({ categories: labels.split(' / ') })).toBe(code),
  );

  test('follows the category that was picked', () => {
    const picked = withVariable(named('Yes / b / c / d'), { positive: 2 });
    const labelAfter = ({ variables: [variable] }) => variable.categories[positiveCategory(variable)];
    expect(labelAfter(categoryMoved(picked, 2, 0))).toBe('c');
    expect(labelAfter(categoryRemoved(picked, 1))).toBe('c');
    expect(labelAfter(categoryRenamed(picked, 2, 'e'))).toBe('e');
    expect(labelAfter(categoriesMerged(picked, 2, 3))).toBe('d');
    expect(labelAfter(categoryRemoved(picked, 2))).toBe('Yes');
  });
});
