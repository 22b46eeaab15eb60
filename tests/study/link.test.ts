import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { zlibSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { pairDataOf } from '../../src/analysis/pairData';
import { studyJson } from '../../src/report/json';
import { packText } from '../../src/study/items';
import { InputError } from '../../src/study/limits';
import { plainLink } from '../../src/study/link';
import { packedLink } from '../../src/study/packedLink';
import { fromPatterns } from '../../src/study/patterns';
import { restore } from '../../src/study/restore';
import { saveStudy } from '../../src/study/save';
import { INTERVALS, LEVELS, SCALES, WEIGHTS } from '../../src/study/settings';
import { studyOf } from '../support/studies';
import { anyTable, SEEDED } from '../support/tables';
import { readLink } from './studies';

const dataOf = (study) => pairDataOf(study, { variable: 0 }, [0, 1]);
const resultsOf = (study) => JSON.parse(studyJson(study, false)).variables[0];

const FUZZ = { ...SEEDED, numRuns: Number(process.env.FUZZ_RUNS ?? 400) };
const LINK =
  'row=20-10&row=5-165&label=Include&label=Exclude&rater=Ann&rater=Bo&weights=linear&ci=wald&level=90&scale=mchugh&v=1';
const packedOf = (text) => `data=${Buffer.from(zlibSync(Buffer.from(text))).toString('base64url')}&v=1`;

const fromFile = {
  raters: ['Private Ann', 'Private Bo', 'cy@example.org'],
  kinds: ['person', 'person', 'model'],
  namesFromFile: true,
  clusterName: 'Private home',
  groups: { name: 'Private site', labels: ['Private north', 'Private south'] },
  items: {
    ids: packText(['secret-1', 'secret-2', 'secret-3']),
    titles: packText(['secret a', 'secret b', 'secret c']),
  },
  variables: [
    {
      name: 'decision',
      categories: ['no', 'yes'],
      rowOfItem: Uint32Array.of(1, 0, 1),
      ratings: fromPatterns([
        { raters: [0, 1, 2], codes: [1, 1, 0], count: 1, cluster: 1, group: 1 },
        { raters: [0, 2], codes: [0, 0], count: 2, cluster: 0, group: 0 },
      ]),
    },
  ],
  settings: {
    ...studyOf('1').settings,
    pair: [2, 0],
    comparedGroups: [1, 0],
  },
};

test('the documented link is read, and written again as it was', () => {
  const study = readLink(`#${LINK}`);
  expect(dataOf(study)).toMatchObject({
    table: [
      [20, 10],
      [5, 165],
    ],
    categories: ['Include', 'Exclude'],
    raters: ['Ann', 'Bo'],
  });
  expect(study.settings).toMatchObject({ weights: 'linear', interval: 'wald', level: 90, scale: 'mchugh' });
  expect(plainLink(study)).toBe(LINK);
});

test.each([
  'v=1&row=20-10&row=5-165',
  'row=20-10&row=5-165&v=1).',
  'v=1&row=20-10&row=5-165,',
  'row=20-10&x=y&row=5-165&v=1%3E',
])('%s opens', (link) =>
  expect(dataOf(readLink(link)).table).toEqual([
    [20, 10],
    [5, 165],
  ]),
);

test('weights written into a link by hand take the rows as ordered', () => {
  const study = readLink('row=5-1-0&row=1-5-1&row=0-1-5&label=c&label=a&label=b&weights=linear&v=1');
  expect(resultsOf(study).weights).toBe('linear');
});

test('a link cut short anywhere is refused', () => {
  for (const link of [LINK, packedLink(fromFile)]) {
    for (let length = 1; length < link.length; length++)
      expect(() => readLink(link.slice(0, length))).toThrow(/cut short/);
  }
});

test.each([
  ['row=1-2&row=3-4&v=2', /newer version/],
  ['row=1-2&row=3&v=1', /row 2 has 1 counts where 2/],
  ['row=1--2&row=3-4&v=1', /row 1 is not a list of whole counts/],
  ['row=1.5-2&row=3-4&v=1', /row 1 is not/],
  ['row=1-2&row=3-4&label=a&v=1', /1 “label” keys where 2/],
  ['row=1-2&row=3-4&weights=cubic&v=1', /"cubic" for “weights”/],
  ['row=1-2&row=3-4&level=80&v=1', /80 for “level”/],
  ['row=1-2&row=3-4&focus=3&v=1', /focus/],
  ['row=1-2&row=3-4&wrow=0-1&wrow=1-0&v=1', /1 on the diagonal/],
  ['data=AAAA&v=1', /cannot be unpacked/],
])('%s is refused with its cause', (link, cause) => expect(() => readLink(link)).toThrow(cause));

describe('limits, just under and just over', () => {
  const rows = (k) =>
    JSON.stringify(saveStudy(studyOf([[1]], { labels: Array.from({ length: k }, (_, i) => `c${i}`) })));
  const raters = (count) =>
    JSON.stringify({ ...saveStudy(studyOf('1 0 / 0 1')), raters: Array.from({ length: count }, String) });
  const padded = (bytes) => rows(2).padEnd(bytes);
  const long = (length) => `${'row=1-2&row=3-4&x='.padEnd(length - 4, 'x')}&v=1`;
  test.each([
    ['10¹² items', 'row=999999999999-1&row=0-0&v=1', 'row=999999999999-1&row=1-0&v=1'],
    ['100,000 characters', long(100_000), long(100_001)],
    ['5 MB', packedOf(padded(5e6)), packedOf(padded(5e6 + 1))],
    ['500 categories', packedOf(rows(500)), packedOf(rows(501))],
    ['5000 raters', packedOf(raters(5000)), packedOf(raters(5001))],
  ])('%s', (limit, under, over) => {
    expect(readLink(under).variables).toHaveLength(1);
    expect(() => readLink(over)).toThrow(`the limit is ${limit}`);
  });

  test('a link that would unpack to 70 MB is stopped', () => {
    expect(() => readLink(packedOf(' '.repeat(70e6)))).toThrow(/5 MB/);
  });

  test('links are written up to 8,000 characters', () => {
    const named = (length) => plainLink(studyOf('1 2 / 3 4', { labels: ['a', 'b'.repeat(length)] }));
    const room = 8000 - named(0).length;
    expect(named(room)).toHaveLength(8000);
    expect(named(room + 1)).toBeUndefined();
  });
});

const anyText = fc
  .oneof(
    fc.string({ unit: 'binary', maxLength: 8 }),
    fc.constantFrom('__proto__', 'a&b=c#d%2', '1.', ' + ', 'v=1'),
  )
  .filter((text) => !text.includes('@'));
const anyStudy = anyTable(4).chain((table) => {
  const each = (arbitrary) => fc.array(arbitrary, { minLength: table.length, maxLength: table.length });
  const weights = each(each(fc.double({ min: 0, max: 1, noNaN: true }))).map((rows) =>
    rows.map((row, i) => row.with(i, 1)),
  );
  const settings = fc.record(
    {
      weights: fc.constantFrom(...WEIGHTS),
      interval: fc.constantFrom(...INTERVALS),
      level: fc.constantFrom(...LEVELS),
      scale: fc.constantFrom(...SCALES),
      focus: fc.nat(1),
      labels: each(anyText),
      facts: fc.record({
        itemKind: anyText,
        independent: fc.boolean(),
        pilotKappa: fc.constantFrom(-0.25, 0.6),
      }),
    },
    { requiredKeys: [] },
  );
  const variable = fc.record(
    {
      name: anyText,
      orderGiven: fc.constant(true),
      positive: fc.nat(1),
      scores: fc.constant(table.map((_, index) => index ** 2 - 1.5)),
      customWeights: weights,
      merges: fc.tuple(fc.record({ from: anyText, into: anyText })),
    },
    { requiredKeys: [] },
  );
  return fc
    .tuple(settings, variable, fc.tuple(anyText, anyText))
    .map(([chosen, extra, raters]) => ({ ...studyOf(table, chosen, extra), raters }));
});

test.each([plainLink, packedLink])('study → link → study → link is exact for any labels (%#)', (write) =>
  fc.assert(
    fc.property(anyStudy, (study) => {
      const reopened = readLink(new URL(`https://example.org/#${write(study)}`).hash);
      expect(reopened).toEqual(study);
      expect(plainLink(reopened)).toBe(plainLink(study));
    }),
    SEEDED,
  ),
);

test('items rated once or never survive a plain link', () => {
  const link = 'row=1-1&row=0-1&label=y&label=n&only1=2-0&only2=0-1&unrated=5&v=1';
  expect(resultsOf(readLink(link))).toMatchObject({ items: 3, unrated: 8 });
  expect(plainLink(readLink(link))).toBe(link);
});

test('names from a file are shared only if ticked; items only in ticked JSON; e-mail addresses never', () => {
  const ticked = { ...fromFile, settings: { ...fromFile.settings, shareNames: true } };
  expect(JSON.stringify(readLink(packedLink(fromFile)))).not.toMatch(/Private|secret|@/);
  expect(studyJson(fromFile, false)).not.toMatch(/Private|secret|@/);
  expect(readLink(packedLink(ticked)).raters).toEqual(['Private Ann', 'Private Bo', 'Model']);
  expect(JSON.stringify(readLink(packedLink(ticked)))).not.toMatch(/secret|@/);
  const reopened = restore(JSON.parse(studyJson(ticked, true)));
  expect(reopened).toMatchObject({
    items: fromFile.items,
    variables: fromFile.variables,
    settings: fromFile.settings,
  });
});

describe('released formats', () => {
  const sample = (name) => readFileSync(`tests/fixtures/released/${name}`, 'utf8').trim();
  test.each([
    ['a plain link', () => readLink(sample('format-1-plain-link.txt'))],
    ['a packed link', () => readLink(sample('format-1-packed-link.txt'))],
    ['saved JSON', () => restore(JSON.parse(sample('format-1.json')))],
  ])('%s of format 1 opens whole', (_, open) => {
    const study = open();
    expect(dataOf(study)).toMatchObject({
      table: [
        [22, 6, 2],
        [5, 31, 7],
        [1, 8, 18],
      ],
      raters: ['Ann', 'Bo'],
      categories: ['Löw', 'a&b', 'High'],
    });
    expect(study.variables[0]).toMatchObject({
      name: 'bias',
      orderGiven: true,
      scores: [1, 2, 4],
      merges: [{ from: 'Unsure', into: 'a&b' }],
    });
    expect(study.kinds).toEqual(['person', 'reference']);
    expect(study.settings).toMatchObject({
      weights: 'linear',
      interval: 'wald',
      level: 90,
      scale: 'mchugh',
      focus: 1,
      facts: { itemKind: 'trials', stage: 'pilot', independent: true },
    });
    expect(resultsOf(study).unrated).toBe(4);
  });
});

describe('fuzzing gives a study that can be analysed, or a message', () => {
  const survives = (open) => {
    let study;
    try {
      study = open();
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
      return;
    }
    const { coefficients, headline } = resultsOf(study);
    const { value } = coefficients[headline];
    expect(value === null || Number.isFinite(value)).toBe(true);
  };

  test('links', () => {
    const keys =
      'row label rater only1 unrated order score wrow merged into weights ci level headline variable focus pair pairs groups model standard positive openrater opensession mode data v example'.split(
        ' ',
      );
    const values = fc.oneof(
      anyText,
      fc.constantFrom(
        '1',
        '2',
        '0',
        '1-2',
        '0-0',
        '1-1-1',
        '1e400',
        '-1',
        'custom',
        'ratio',
        'icc2',
        'fleiss',
      ),
    );
    fc.assert(
      fc.property(
        fc.array(fc.tuple(fc.constantFrom(...keys), values), { maxLength: 3 }),
        fc.constantFrom('row=3-1&row=0-2', 'row=7'),
        (pairs, rows) => survives(() => readLink(`${new URLSearchParams(pairs).toString()}&${rows}&v=1`)),
      ),
      FUZZ,
    );
  });

  test('a packed link with one character changed is never misread', () => {
    const link = packedLink(fromFile);
    for (let at = 10; at < link.indexOf('&') - 2; at++) {
      expect(() => readLink(link.slice(0, at) + (link[at] === 'A' ? 'B' : 'A') + link.slice(at + 1))).toThrow(
        InputError,
      );
    }
  });

  test('saved JSON', () => {
    const pathsOf = (node) =>
      node && typeof node === 'object'
        ? Object.keys(node).flatMap((key) => [[key], ...pathsOf(node[key]).map((path) => [key, ...path])])
        : [];
    const text = JSON.stringify({ format: 1, study: saveStudy(fromFile, true) });
    const junk = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.nat(4), fc.constant(undefined));
    fc.assert(
      fc.property(fc.constantFrom(...pathsOf(JSON.parse(text))), junk, (path, value) => {
        const json = JSON.parse(text);
        path.slice(0, -1).reduce((node, key) => node[key], json)[path.at(-1)] = value;
        survives(() => restore(json));
      }),
      FUZZ,
    );
  });
});
