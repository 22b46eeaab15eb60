import { randomLcg } from 'd3-random';
import { describe, expect, test } from 'vitest';
import { categoriesMerged, categoryMoved, categoryRemoved } from '../../src/study/categoryEdits';
import { cleared, withEarlierChoices, withTable, withVariable } from '../../src/study/countEdits';
import { linkWithoutData, plainLink } from '../../src/study/link';
import { packedLink } from '../../src/study/packedLink';
import { fromPatterns, toPatterns } from '../../src/study/patterns';
import { raterRenamed, swapped, withKind } from '../../src/study/raterEdits';
import { restore } from '../../src/study/restore';
import { saveStudy } from '../../src/study/save';
import { carrySettings, DEFAULT_SETTINGS, settingsAffecting } from '../../src/study/settings';
import { blankStudy, tableStudy } from '../../src/study/tableStudy';
import { readLink, throughJson, throughLink, WIDE, withSettings } from './studies';

const ONES = [
  [1, 1],
  [1, 1],
];
const labelsGiven = ({ variables: [{ ratings, sets, categories }] }) =>
  Array.from(ratings.code, (code) => sets[code].map((label) => categories[label]).join('+'));

describe('sets, sessions, stages and kinds', () => {
  test.each([throughLink, throughJson])('come back whole, under neutral names (%#)', (through) => {
    expect(through(WIDE)).toMatchObject({
      raters: ['Rater A', 'Model 1', 'Model 2', 'Reference'],
      kinds: WIDE.kinds,
      sessions: ['Session 1', 'Session 2'],
      groups: { name: 'Stage', labels: ['Stage 1', 'Stage 2'], areStages: true },
      variables: WIDE.variables.map(({ categories, sets, ratings }) => ({ categories, sets, ratings })),
      settings: WIDE.settings,
    });
  });

  test.each([
    ['a session that has no name', (study) => (study.variables[0].patterns.session[0] = 2), /session/],
    ['sessions out of order', (study) => (study.variables[0].patterns.session[0] = 1), /out of place/],
    ['a set with an unknown label', (study) => study.variables[0].sets[1].push(3), /set of labels/],
    ['too few kinds', (study) => study.kinds.pop(), /one kind for each/],
    ['an unknown stage open', (study) => (study.settings = { openGroup: 2 }), /openGroup/],
  ])('%s is refused', (_, damage, cause) => {
    const study = structuredClone(saveStudy(WIDE));
    damage(study);
    expect(() => restore({ format: 1, study })).toThrow(cause);
  });

  test('one rater is enough with two sessions', () => {
    const ratings = fromPatterns([{ raters: [0, 0], sessions: [0, 1], codes: [0, 1], count: 4 }]);
    const study = { ...withVariable(blankStudy(), { ratings }), raters: ['Ann'], sessions: ['am', 'pm'] };
    expect(throughLink(study)).toEqual(study);
    expect(cleared(study, [0, 0]).raters).toEqual(['Rater A', 'Rater B']);
  });

  test('labels are moved, merged and removed within their sets', () => {
    const sorted = (study) => labelsGiven(study).map((set) => set.split('+').sort().join());
    const moved = categoryMoved(WIDE, 2, 0);
    expect(sorted(moved)).toEqual(sorted(WIDE));
    expect(moved.settings.openLabel).toBe(0);
    const merged = categoriesMerged(WIDE, 1, 0);
    expect(labelsGiven(merged).slice(0, 5)).toEqual(['cost', 'cost', 'cost+time', '', 'cost+time']);
    expect(merged.variables[0].sets).toEqual([[], [0], [0, 1]]);
    expect(labelsGiven(categoryRemoved(WIDE, 0)).slice(0, 4)).toEqual(['', 'trust', 'trust+time', '']);
  });

  test('swapping two raters keeps their sessions and kinds', () => {
    const ratings = fromPatterns([{ raters: [0, 0, 1], sessions: [0, 1, 1], codes: [0, 1, 0], count: 1 }]);
    const study = withKind({ ...withVariable(blankStudy(), { ratings }), sessions: ['a', 'b'] }, 0, 'model');
    const { kinds, variables } = swapped(study, [0, 1]);
    expect(kinds).toEqual(['person', 'model']);
    expect(toPatterns(variables[0].ratings)).toMatchObject([
      { raters: [0, 1, 1], sessions: [1, 0, 1], codes: [0, 0, 1] },
    ]);
  });

  test('kinds are in a plain link, and go when all are people', () => {
    const study = withKind(withKind(tableStudy(ONES), 0, 'reference'), 1, 'model');
    expect(plainLink(study)).toContain('standard=1&model=2');
    expect(throughLink(study).kinds).toEqual(['reference', 'model']);
    expect(withKind(withKind(study, 0, 'person'), 1, 'person').kinds).toBeUndefined();
  });

  test('format 1 names a model beside packed data, or among the JSON’s settings', () => {
    const three = { ...tableStudy(ONES), raters: ['a', 'b', 'c'] };
    const kinds = ['person', 'person', 'model'];
    expect(readLink(packedLink(three).replace('&v=1', '&model=3&v=1')).kinds).toEqual(kinds);
    const settings = { marked: { rater: 2, role: 'model' } };
    expect(restore({ format: 1, study: { ...saveStudy(three), settings } }).kinds).toEqual(kinds);
    expect(() => readLink('row=1-2&row=3-4&model=3&v=1')).toThrow(/“model”/);
  });
});

describe('what ties rows together', () => {
  const random = randomLcg(0.3);
  const pick = (k) => Math.floor(random() * k);
  function several(items, variables) {
    const variable = (name) => ({
      name: `v${name}`,
      categories: ['1', '2', '3'],
      rowOfItem: Uint32Array.from({ length: items }, (_, item) => item),
      ratings: fromPatterns(
        Array.from({ length: items }, () => ({ raters: [0, 1], codes: [pick(3), pick(3)], count: 1 })),
      ),
    });
    return { ...blankStudy(), variables: Array.from({ length: variables }, (_, at) => variable(at)) };
  }
  const jointItems = ({ variables }) => {
    const patterns = variables.map(({ ratings }) => toPatterns(ratings));
    const items = patterns[0].flatMap(({ count }, row) =>
      Array(count).fill(patterns.map((one) => one[row].codes).join()),
    );
    return items.sort((a, b) => a.localeCompare(b));
  };

  test.each([throughLink, throughJson])(
    'an item’s ratings stay together across variables (%#)',
    (through) => {
      const study = several(200, 2);
      const reopened = through(through(study));
      expect(reopened.sharesRows).toBe(true);
      expect(jointItems(reopened)).toEqual(jointItems(study));
      expect(categoryRemoved(reopened, 0).variables[0].ratings.count).toEqual(
        reopened.variables[1].ratings.count,
      );
      expect(withTable(reopened, [0, 1], ONES).sharesRows).toBeUndefined();
    },
  );

  test('the order of the items leaves no trace in a link', () => {
    const study = several(50, 2);
    const variables = study.variables.map((one) => ({ ...one, rowOfItem: one.rowOfItem.toReversed() }));
    expect(packedLink({ ...study, variables })).toBe(packedLink(study));
  });

  test('a link with no room for that keeps each variable, and says so', () => {
    const link = packedLink(several(3000, 10));
    expect(link).toContain('without=joint');
    expect(readLink(link).sharesRows).toBeUndefined();
    expect(readLink(link).variables[9].ratings.count.reduce((a, b) => a + b)).toBe(3000);
  });

  test('a link with no room for recurring items keeps each stage, and says so', () => {
    const rows = Array.from({ length: 20_000 }, (_, at) => ({
      raters: [0, 1],
      codes: [pick(2), pick(2)],
      count: 1,
      group: at % 2,
      recurring: 1 + Math.floor(at / 2),
    }));
    const study = { ...withVariable(blankStudy(), { ratings: fromPatterns(rows) }), groups: WIDE.groups };
    const { groups, variables } = throughLink(study);
    expect(groups.recurringUnknown).toBe(true);
    expect(variables[0].ratings.count).toHaveLength(8);
    expect(throughJson(study).variables[0].ratings.recurring).toHaveLength(20_000);
  });
});

describe('settings', () => {
  const chosen = {
    ...DEFAULT_SETTINGS,
    weights: 'linear',
    level: 90,
    poolStages: true,
    variable: 1,
    pair: [1, 0],
  };

  test('survive a paste or a new reading as their entries say, where they fit', () => {
    const two = { ...blankStudy(), variables: [...blankStudy().variables, ...blankStudy().variables] };
    const methods = { ...DEFAULT_SETTINGS, weights: 'linear', level: 90 };
    expect(carrySettings(chosen, two, 'paste').settings).toEqual(methods);
    expect(carrySettings(chosen, two, 'reading').settings).toEqual({
      ...methods,
      poolStages: true,
      variable: 1,
    });
    expect(carrySettings(chosen, blankStudy(), 'reading').settings.variable).toBe(0);
  });

  test.each([
    [{ margin: 0.2 }, true, false],
    [{ openGroup: 1 }, false, true],
    [{ scale: 'altman' }, false, false],
  ])('%j renews numbers: %s, and the open result: %s', (patch, numbers, selection) => {
    const differs = (what) =>
      String(settingsAffecting(what, chosen)) !== String(settingsAffecting(what, { ...chosen, ...patch }));
    expect([differs('numbers'), differs('selection')]).toEqual([numbers, selection]);
  });

  test('a plan has a link whatever the table holds', () => {
    const planning = withSettings(WIDE, { mode: 'plan', level: 99 });
    expect(readLink(linkWithoutData(planning)).settings).toMatchObject({ mode: 'plan', level: 99 });
    expect(throughLink(withSettings(blankStudy(), { mode: 'check' })).settings.mode).toBe('check');
    expect(linkWithoutData(WIDE)).toBeUndefined();
  });

  test('a paste keeps the methods, typed names and the pick among the same categories', () => {
    const earlier = withVariable(
      raterRenamed({ ...tableStudy(ONES, ['a', 'b']), settings: { ...chosen, variable: 0 } }, 0, 'Ann'),
      { positive: 1 },
    );
    const pasted = { ...tableStudy(ONES, ['a', 'b']), namesFromFile: true };
    expect(throughLink(withEarlierChoices(earlier, pasted))).toMatchObject({
      raters: ['Ann', 'Rater B'],
      settings: { weights: 'linear', level: 90 },
    });
    expect(withEarlierChoices(earlier, pasted).variables[0].positive).toBe(1);
    const other = withEarlierChoices(earlier, tableStudy(ONES, ['b', 'a'], ['Cy', 'Di']));
    expect([other.raters, other.variables[0].positive]).toEqual([['Cy', 'Di'], undefined]);
    const ratersAfter = (names) => withEarlierChoices(earlier, tableStudy(ONES, ['a', 'b'], names)).raters;
    expect(ratersAfter(['A', 'B'])).toEqual(['Ann', 'B']);
    expect(ratersAfter(['Reader 1', 'Reader 2'])).toEqual(['Ann', 'Reader 2']);
    expect(ratersAfter(['B', 'A'])).toEqual(['B', 'A']);
  });
});
