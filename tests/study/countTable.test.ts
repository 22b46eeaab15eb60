import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readCountTable } from '../../src/study/countTable';

/** → is a tab, and " / " a new line. */
const rowsOf = (text) => text.split(' / ').map((line) => line.split('→'));
const read = (text, loosely) => readCountTable(rowsOf(text), loosely);
const COUNTS = [
  [30, 12],
  [8, 50],
];

describe('30 12 / 8 50 is found', () => {
  test.each([
    'A→B→Total / →Yes→No→ / Yes→30→12→42 / No→8→50→58 / Total→38→62→100',
    'A→B→→Total / →Yes→No→ / Yes→30→12→42 / No→8→50→58 / Total→38→62→100',
    'A→B→B→Total / A→Yes→No→Total / Yes→30→12→42 / No→8→50→58 / Total→38→62→100',
    'A→B→Total / Yes→No / Yes→30→12→42 / No→8→50→58 / Total→38→62→100',
    '→B / →Yes→No→Total / A→Yes→30→12→42 / →No→8→50→58 / →Total→38→62→100',
    '→B / →Yes→No→Total / A→Yes→30→12→42 / No→8→50→58 / Total→38→62→100',
    '→→B→B→B / →→Yes→No→Total / A→Yes→30→12→42 / A→No→8→50→58 / A→Total→38→62→100',
    '→→B→→Total / →→Yes→No→ / A→Yes→30→12→42 / →No→8→50→58 / Total→→38→62→100',
    'Table 2. Made-up counts / →→B / →→No→Yes / A→Yes→12→30 / →No→50→8 / Values are counts. / Kappa→0.58',
    'A \\ B→Yes→No / Yes→30→12 / No→8→50',
    '→B Yes→B No / A Yes→30→12 / A No→8→50',
    'B→Yes→No / A→→ / Yes→30→12 / No→8→50',
  ])('with the raters’ names in %j', (text) =>
    expect(read(text)).toEqual({ counts: COUNTS, labels: ['Yes', 'No'], raters: ['A', 'B'] }),
  );

  test.each([
    '→Yes→No→Overall / Yes→30→12→42 / No→8→50→58',
    '→Yes→No→N / Yes→30→12→42 / No→8→50→58',
    '→Yes→No→Yhteensä / Yes→30→12→42 / No→8→50→58',
    '→Yes→No / Yes→30→12 / No→8→50 / Both→38→62',
    '→Yes→No→Sum / Yes→30→12→42 / No→8→50→58 / All→38→62→100',
    '→Yes→No→ / Yes→30→12→42 / No→8→50→58 / →38→62→100',
    '→Yes→No→Total / Yes→30→12→42 / No→8→50→58 / Total→38→62→',
    '→Total→Yes→No / Total→100→38→62 / Yes→42→30→12 / No→58→8→50',
    '→Total→No→Yes / Yes→42→12→30 / No→58→50→8',
    '→Yes→No→% / Yes→30→12→42 / No→8→50→58',
    '→Yes→No→Total→% / Yes→30→12→42→42.0 / No→8→50→58→58.0 / Total→38→62→100→100.0',
    '→Yes→No→Total→Agreement / Yes→30→12→42→71% / No→8→50→58→86%',
    '→Yes→No→Total / Yes→30→12→42 / No→8→50→58 / Total→38→62→100 / %→38%→62%→100%',
    '→Yes→No / Yes→30→12 / No→8→50 / %→38→62',
    '→Yes→%→No→% / Yes→30→71.4→12→28.6 / No→8→13.8→50→86.2',
    '→Yes→→No→ / →n→%→n→% / Yes→30→71→12→29 / No→8→14→50→86',
    '→Yes→No / →n→%→n→% / Yes→30→71→12→29 / No→8→14→50→86',
    '→Yes, n (%)→No, n (%) / Yes→30 (71%)→12 (29%) / No→8 (14%)→50 (86%)',
    '→Yes→No→Total / Yes→30 (a)→12 (b)→42 (a+b) / No→8 (c)→50 (d)→58 (c+d) / Total→38 (a + c)→62 (b + d)→100 (N)',
    '→Yes→No / Yes→a = 30→b = 12 / No→c = 8→d = 50*',
    'Yes→No / Yes→30→12 / No→8→50',
    'Yes→No / 30→12 / 8→50',
    'Yes→30→12 / No→8→50',
  ])('with its labels in %j', (text) =>
    expect(read(text)).toEqual({ counts: COUNTS, labels: ['Yes', 'No'] }),
  );

  describe.each(['Totally agree', 'Total occlusion', 'All', 'Total', 'N', '≥50%', 'Summer'])(
    'last category %j',
    (last) =>
      test.each([
        `→Some→${last} / Some→30→12 / ${last}→8→50`,
        `→Some→${last}→Overall / Some→30→12→42 / ${last}→8→50→58`,
        `→Some→${last}→Sum / Some→30→12→42 / ${last}→8→50→58 / Sum→38→62→100`,
      ])('in %j', (text) => expect(read(text)).toEqual({ counts: COUNTS, labels: ['Some', last] })),
  );

  test.each([
    '30→12 / 8→50',
    '30→12→42 / 8→50→58 / 38→62→100',
    '30→12→42 / 8→50→58',
    '30→12 / 8→50 / 38→62',
    '30 (a)→12 (b) / 8 (c)→50 (d)',
  ])('with no labels in %j', (text) => expect(read(text)).toEqual({ counts: COUNTS }));

  test.each([
    '→1→0 / 1→30→12 / 0→8→50',
    '1→0 / 1→30→12 / 0→8→50',
    '→B / →1→0→Total / A→1→30→12→42 / 0→8→50→58',
  ])('under numbers in %j', (text) =>
    expect(read(text)).toMatchObject({ counts: COUNTS, labels: ['1', '0'] }),
  );
});

test.each([
  ['→None→Partial→Total / None→20→5→1 / Partial→4→15→3 / Total→0→2→12', 'Total'],
  ['→Mild→Moderate→Severe / Mild→1→1→2 / Moderate→1→1→2 / Severe→2→2→4', 'Severe'],
  ['→Cat→Dog→Other / Cat→3→1→4 / Dog→2→3→5 / Other→5→2→180', 'Other'],
  ['→Other→Cat→Dog / Other→100→5→3 / Cat→4→3→2 / Dog→3→1→2', 'Dog'],
  ['→Cat→Dog→Owl / Cat→0→0→0 / Dog→0→0→0 / Owl→0→0→0', 'Owl'],
])('the last category of %j is no total', (text, last) => {
  const { counts, labels } = read(text);
  expect(counts).toEqual(
    rowsOf(text)
      .slice(1)
      .map((row) => row.slice(1).map(Number)),
  );
  expect(labels.at(-1)).toBe(last);
});

test.each([
  ['→Yes→No→Total / Yes→30→12→43 / No→8→50→58 / Total→38→62→100', /row “Yes”, column “Total” says 43 .* 42/],
  ['→Yes→No→All / Yes→30→12→42 / No→8→50→58 / All→83→62→100', /row “All”, column “Yes” says 83 .* 38/],
  ['→Yes→No→Total / Yes→30→12→42 / No→8→50→58 / Total→38→62→10', /row “Total”, column “Total” says 10 /],
  ['→Yes→No→Total / Yes→300→12→42 / No→8→50→58 / Total→38→62→100', /row “Yes”, column “Total”.*column “Yes”/],
  ['→Yes→No→Overall / Yes→30→12→24 / No→8→50→58', /row “Yes”, column “Overall” says 24/],
  ['→Yes→No→Total / Yes→30→12→60 / No→8→50→90', /row “Yes”, column “Total” says 60/],
  ['A→B→Total / →Yes→No→ / Yes→30→12→42 / No→8→50→59 / Total→38→62→100', /row “No”.* says 59/],
  ['30→12→42 / 8→50→58 / 38→26→100', /row 3, column 2 says 26/],
  ['→Yes→No / Yes→20→about 10 / No→5→165', /“about 10” in row “Yes”, column “No”/],
  ['20→-3 / 5→165', /“-3” in row 1, column 2/],
  ['0.4→0.1 / 0.1→0.4', /“0.4”/],
])('%j is refused with its cell', (text, message) => expect(() => read(text)).toThrow(message));

test.each([
  'Ann→Bo / yes→no / no→no / yes→yes',
  'id→Ann→Bo→Cy / a→1→1→2 / b→2→1→3 / c→1→2→3',
  'item→1→2→3 / 1→4→4→3 / 2→1→2→1 / 3→5→5→4 / 4→2→2→2',
  'Ann→Bo / 1→2 / 2→2',
  '1→1 / 2→1 / 3→2',
  'Yes→No / Yes→Yes / No→No',
])('the ratings %j are no table', (text) => expect(read(text)).toBeUndefined());

test.each([
  '→Pos→Neg→Total / Yes→30→12→42 / No→8→50→58',
  '→B / →Pos→Neg→Total / A→Yes→30→12→42 / →No→8→50→58 / →Total→38→62→100',
])('other labels across than down are reported, never matched by position: %j', (text) => {
  expect(read(text)).toBeUndefined();
  expect(read(text, true).unmatched).toEqual([
    ['Yes', 'No'],
    ['Pos', 'Neg'],
  ]);
});

const anyCounts = fc.integer({ min: 2, max: 5 }).chain((k) =>
  fc.array(fc.array(fc.integer({ min: 11, max: 400 }), { minLength: k, maxLength: k }), {
    minLength: k,
    maxLength: k,
  }),
);
const total = (cells) => cells.reduce((a, b) => a + b);
const withTotals = (counts) => {
  const rows = counts.map((row) => [...row, total(row)]);
  return [...rows, rows[0].map((_, at) => total(rows.map((row) => row[at])))];
};
const underLabels = (cells) => {
  const labels = [...['Ash', 'Birch', 'Cedar', 'Elm', 'Fir'].slice(0, cells.length - 1), 'Alle'];
  return [['', ...labels], ...cells.map((row, at) => [labels[at], ...row.map(String)])];
};

test('any table is read from under its totals', () =>
  fc.assert(
    fc.property(anyCounts, (counts) => {
      expect(readCountTable(underLabels(withTotals(counts))).counts).toEqual(counts);
    }),
    { seed: 1, numRuns: 200 },
  ));

test('one mistyped cell in a table with totals never gives a table', () =>
  fc.assert(
    fc.property(
      anyCounts,
      fc.nat(),
      fc.nat(),
      fc.constantFrom(1, -1, 9, 500),
      (counts, row, column, slip) => {
        const cells = withTotals(counts);
        cells[row % cells.length][column % cells.length] += slip;
        expect(() => readCountTable(underLabels(cells))).toThrow(/totals do not match/);
      },
    ),
    { seed: 1, numRuns: 300 },
  ));
