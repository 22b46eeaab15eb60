import { expect, test } from 'vitest';
import { categoriesMerged } from '../../src/study/categoryEdits';
import { categoryRenamed } from '../../src/study/categoryNames';
import { cleared } from '../../src/study/countEdits';
import { plainLink } from '../../src/study/link';
import { categoryScale } from '../../src/study/order';
import { positiveCategory } from '../../src/study/positive';
import { raterRenamed } from '../../src/study/raterEdits';
import { tableStudy } from '../../src/study/tableStudy';
import { linkNote, sharedTexts } from '../../src/text/sharing';
import { throughJson, throughLink, WIDE, withSettings } from './studies';

/** A study from a file, where each label is used as often as `uses` says. */
function imported(uses) {
  const counts = Object.values(uses);
  const labels = Object.keys(uses);
  const table = counts.map((count, row) => counts.map((_, column) => (column === 0 && row > 0 ? count : 0)));
  table[0][0] = counts[0] / 2;
  return { ...tableStudy(table, labels, ['Private Ann', 'Private Bo']), namesFromFile: true };
}
const labelsIn = (study) => throughLink(study).variables[0].categories;
const NOTED = imported({ Cat: 40, Dog: 3, 'ask Dr Secret': 2, Maybe: 1, 'No - Secret is ill': 1, '7.5': 1 });

test('a rare label from a file is withheld from a link, unless it is a number or a scale word', () => {
  expect(labelsIn(NOTED)).toEqual(['Cat', 'Dog', 'Category 3', 'Maybe', 'Category 5', '7.5']);
  expect(linkNote(NOTED, plainLink(NOTED), false)).toMatch(/^2 rare labels go as “Category”/);
  expect(labelsIn(withSettings(NOTED, { shareLabels: true }))).toEqual(NOTED.variables[0].categories);
  expect(throughJson(NOTED).variables[0].categories).toEqual(NOTED.variables[0].categories);
});

test('it stays withheld after a merge, Clear or a saved file, while common labels stay', () => {
  for (const study of [categoriesMerged(NOTED, 2, 0), cleared(NOTED, [0, 1]), throughJson(NOTED)]) {
    expect(plainLink(study)).not.toMatch(/Secret|Private/);
    expect(labelsIn(study)).toContain('Dog');
  }
  expect(plainLink(categoriesMerged(NOTED, 1, 0))).toContain('merged=Dog&into=Cat');
});

test('a neutral label never repeats another', () => {
  expect(new Set(labelsIn(imported({ 'Category 2': 10, note: 1 }))).size).toBe(2);
});

test.each([
  { '1 Poor': 10, '2 Fair': 1, '5 Excellent': 9 },
  { '5 Excellent': 10, '1 Poor': 1, '2 Fair': 9 },
  { Cat: 0, Dog: 1, Owl: 1 },
  { 'No fracture': 10, Fracture: 1 },
])('withholding labels of %j keeps their order, or its absence, and the positive category', (uses) => {
  const meaning = ({ variables: [variable] }) => {
    const { values, basis } = categoryScale(variable);
    return [uses.Fracture ? 'two' : basis === 'unknown' || values, positiveCategory(variable)];
  };
  const study = withSettings(imported(uses), { weights: 'linear' });
  expect(labelsIn(study)).toContain('Category 2');
  expect(meaning(throughLink(study))).toEqual(meaning(study));
});

test('names typed by hand are shared, also after Clear and from a saved file', () => {
  const typed = categoryRenamed(raterRenamed(NOTED, 1, 'Cy'), 2, 'Owl');
  for (const study of [typed, cleared(typed, [0, 1]), throughJson(typed)]) {
    expect(throughLink(study).raters).toEqual(['Rater A', 'Cy']);
    expect(labelsIn(study)[2]).toBe('Owl');
  }
  const byHand = tableStudy([], ['Cat', 'Dog'], ['Ann', 'Bo']);
  expect(plainLink(throughJson(byHand))).toBe(plainLink(byHand));
});

test('a JSON saved with names has them, and the next link does not', () => {
  const reopened = throughJson(withSettings(WIDE, { shareNames: true, shareLabels: true }), true);
  expect(reopened).toMatchObject({ raters: WIDE.raters, sessions: WIDE.sessions, items: WIDE.items });
  expect(JSON.stringify(throughLink(reopened))).not.toMatch(/Private|secret/);
});

test.each([{}, { shareNames: true }, { hideVariableNames: true }])(
  'the list of what is shared is the link’s own text, with %j',
  (ticks) => {
    const study = withSettings(WIDE, ticks);
    const { raters, sessions, groups, variables } = throughLink(study);
    const inLink = [
      ...raters,
      ...sessions,
      groups.name,
      ...groups.labels,
      variables[0].name,
      ...variables[0].categories,
    ];
    expect(sharedTexts(study).flatMap(({ texts }) => texts)).toEqual(inLink);
    expect(variables[0].name).toBe(ticks.hideVariableNames ? 'Variable 1' : 'codes');
  },
);
