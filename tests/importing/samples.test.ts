import { readFileSync } from 'node:fs';
import { cross, mean } from 'd3-array';
import { describe, expect, it } from 'vitest';
import { categoryScale } from '../../src/study/order';
import { kindOf } from '../../src/study/study';
import { questionText } from '../../src/text/reading/questions';
import { alpha, cohen, fleiss, icc2, itemsOf, masi, rowsOf } from './coefficients';
import { fixture, openDoubts, read, studyOf } from './read';

const cases = ['inputs', 'studies', 'exports'].flatMap((folder) =>
  JSON.parse(readFileSync(new URL(`../fixtures/${folder}/expected.json`, import.meta.url), 'utf8')).map(
    (one) => ({
      ...one,
      name: one.files.join(' + '),
      given: one.files.map((name) => fixture(name, folder)),
    }),
  ),
);
const named = (name) => cases.find((one) => one.files[0] === name);

/** The people's ratings of a variable, or of one label of a set as yes or no. */
function peopleItems(study, name) {
  const people = (codes) =>
    codes.filter((_, at) => study.sessions || kindOf(study, at) === 'person' || study.raters.length === 2);
  const itemsAt = (at) => itemsOf(rowsOf(study, at).map((row) => ({ ...row, codes: people(row.codes) })));
  const [{ sets, categories }] = study.variables;
  if (sets)
    return {
      items: itemsAt(0).map((codes) => codes.map((code) => sets[code]?.includes(categories.indexOf(name)))),
    };
  const at = name ? study.variables.findIndex((variable) => variable.name === name) : 0;
  return { items: itemsAt(at), variable: study.variables[at] };
}

function expectVariable(study, expected) {
  const { items, variable } = peopleItems(study, expected.name);
  const values = () => variable.measurements ?? categoryScale(variable).values;
  const figures = {
    cohen: () => cohen(items),
    fleiss: () => fleiss(items),
    alpha: () => alpha(items),
    quadratic: () => cohen(items, 0, 1, (a, b) => (values()[a] - values()[b]) ** 2),
    icc2: () => icc2(items.map((codes) => codes.map((code) => variable.measurements[code]))),
  };
  expect(items).toHaveLength(expected.items);
  for (const [name, figure] of Object.entries(figures)) {
    if (expected[name] === null) expect(figure()).toBeNaN();
    else if (name in expected) expect(figure(), name).toBeCloseTo(expected[name], 10);
  }
  if (expected.order) expect(variable.categories).toEqual(expected.order);
  if (expected.labels) expect(variable.categories.toSorted()).toEqual(expected.labels.toSorted());
}

it.each(cases.filter((one) => one.variables && !one.name.endsWith('.sav')))(
  'reads $name: $about',
  async ({ given, variables, values }) => {
    const study = await studyOf(given);
    const [{ sets }] = study.variables;
    expect(study.variables).toHaveLength(sets ? 1 : variables.length);
    for (const variable of variables) expectVariable(study, variable);
    if (values)
      expect(alpha(itemsOf(rowsOf(study)), (a, b) => masi(sets[a], sets[b]))).toBeCloseTo(
        values['alpha, MASI'],
        10,
      );
  },
);

it('gives a result at once only for the files in which nothing is chosen', async () => {
  const outcomes = await Promise.all(cases.map(({ given }) => read(given)));
  expect(cases.filter((_, at) => outcomes[at].atOnce).map(({ files }) => files[0])).toEqual(
    `two-columns.csv no-header.tsv excel-europe.csv excel-unicode.txt untidy-labels.csv from-pandas.csv
      ordered-words.csv ten-point.csv unused-levels.csv count-table.tsv awkward-labels.csv screening_north.csv
      customizations_log.csv covidence.csv asreview-1.csv label-studio-1.csv label-studio.json
      redcap-double-entry.csv running-number-KT.xlsx last-id-sounds-like-a-total.csv prodigy-choice.jsonl
      asreview-sorted-1.csv asreview-same-titles-1.csv
      label-studio-imported-label.json label-studio-empty-annotations.json label-studio-pairwise.json
      label-studio-one-span.json merged-where-agreed.xlsx`.split(/\s+/),
  );
});

it.each(cases.filter(({ kind }) => kind === 'stages'))(
  'finds the stages of $name',
  async ({ given, values }) => {
    const study = await studyOf(given);
    expect(study.groups).toMatchObject({ labels: Object.keys(values), areStages: true });
    Object.values(values).forEach((kappa, group) => {
      const items = itemsOf(rowsOf(study, 0, { group })).map((codes) =>
        codes.filter((code) => code !== undefined),
      );
      expect(cohen(items)).toBeCloseTo(kappa, 10);
    });
  },
);

it('marks the records that two stages share, but not row numbers that start again', async () => {
  const { ratings, rowOfItem } = (await studyOf(named('stage-column.csv').given)).variables[0];
  expect(Array.from(rowOfItem).filter((row) => ratings.recurring[row] > 0)).toHaveLength(100);
  expect((await studyOf(named('pilot.csv').given)).variables[0].ratings.recurring).toBeUndefined();
});

it.each(cases.filter(({ kind }) => kind === 'sessions'))(
  'finds the sessions of $name',
  async ({ given, values }) => {
    const study = await studyOf(given);
    const items = itemsOf(rowsOf(study));
    expect(study.raters.toSorted()).toEqual(['DL', 'KT', 'MW', 'RS']);
    study.raters.forEach((name, at) =>
      expect(cohen(items, 2 * at, 2 * at + 1)).toBeCloseTo(values[`within ${name}`], 10),
    );
    for (const session of [0, 1]) {
      const pairs = cross([0, 2, 4, 6], [0, 2, 4, 6]).filter(([a, b]) => a < b);
      const light = mean(pairs, ([a, b]) => cohen(items, a + session, b + session));
      expect(light).toBeCloseTo(values[`between raters, session ${session + 1} (Light)`], 10);
    }
  },
);

describe('models', () => {
  it('are known by their names, and have their own ratings', async () => {
    const { given, values } = named('several-models.csv');
    const study = await studyOf(given);
    expect(study.kinds).toEqual(['person', 'person', 'person', 'model', 'model', 'model']);
    const items = itemsOf(rowsOf(study));
    const pairs = cross([0, 1, 2], [0, 1, 2]).filter(([a, b]) => a !== b);
    const shared = pairs.map(([a, b]) =>
      items.filter((codes) => codes[a] !== undefined && codes[b] !== undefined),
    );
    for (const model of [3, 4, 5]) {
      const weighted = pairs.reduce(
        (all, [, b], at) => all + shared[at].length * cohen(shared[at], model, b),
        0,
      );
      expect(weighted / shared.flat().length).toBeCloseTo(
        values[`${study.raters[model]}: with the people`],
        10,
      );
    }
  });

  it('are not compared with a person who only settles disputes', async () => {
    const { given, values } = named('tie-breaker.csv');
    const { study, reading } = await read(given);
    expect([study.raters, study.kinds]).toEqual([
      ['human_1', 'human_2', 'gpt_judge'],
      ['person', 'person', 'model'],
    ]);
    expect(reading.tables[0].columns[3]).toMatchObject({ role: 'unused', why: 'tieBreaker' });
    expect(cohen(itemsOf(rowsOf(study)))).toBeCloseTo(values['people with each other'], 10);
  });
});

it('takes test and retest for one rater’s two sessions', async () => {
  expect(await studyOf(named('poor-retest.csv').given)).toMatchObject({
    raters: ['Rater A'],
    sessions: ['Time 1', 'Time 2'],
  });
});

it('takes names beside decisions for the raters, to be kept out of links', async () => {
  const { given, notShared } = named('names-beside-decisions.csv');
  const { raters, namesFromFile, variables } = await studyOf(given);
  expect([raters.toSorted(), namesFromFile, variables[0].categories]).toEqual([
    notShared.toSorted(),
    true,
    ['Exclude', 'Include'],
  ]);
});

it('uses only the shared items of a subsample that was measured again', async () => {
  expect((await studyOf(named('trials_data_IRR.csv').given)).settings.sharedItemsOnly).toBe(true);
  expect((await studyOf(named('screening_north.csv').given)).settings.sharedItemsOnly).toBeUndefined();
});

it('takes sites in merged cells for clusters', async () => {
  expect((await read(named('numbered-within-sites.xlsx').given)).account.clusters).toBe(14);
});

it('gives Rayyan’s last votes beside the first, and says when it has only those', async () => {
  const { given, lastVotes } = named('customizations_log.csv');
  const { study, otherVotes } = await read(given);
  expect([study.votes, otherVotes.study.votes]).toEqual(['first', 'last']);
  expectVariable(otherVotes.study, lastVotes);
  expect((await studyOf(named('articles.csv').given)).votes).toBe('latestOnly');
});

describe('asks before any number', () => {
  it('about a record that one rater rated twice', async () => {
    const outcome = await read(named('repeat-1.csv').given);
    expect(questionText(openDoubts(outcome)[0])).toContain('item “3”');
    expect(outcome.account.questions[0].answers.map(({ effect }) => effect.repeats)).toEqual(
      expect.arrayContaining(['first', 'last', 'drop']),
    );
  });

  it('about raters who share no label', async () => {
    const outcome = await read(named('different-codes.csv').given);
    expect(outcome.study).toBeUndefined();
    expect(openDoubts(outcome)).toMatchObject([{ about: 'unmatchedLabels' }]);
  });

  it('about a quotation mark that never closes', async () => {
    expect((await read(named('open-quote.csv').given)).problem).toContain('line 16');
  });
});
