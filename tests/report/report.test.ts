import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { disagreementsOf } from '../../src/analysis/disagreements';
import { estimateText, fixed, intervalText, range } from '../../src/text/format';
import { analyseStudy } from '../../src/analysis/summary';
import { tableCsv } from '../../src/report/csv';
import { disagreementCsv } from '../../src/report/disagreementCsv';
import { toHtml, toLatex, toMarkdown, toText } from '../../src/report/formats';
import { studyJson } from '../../src/report/json';
import { reportOf } from '../../src/report/report';
import { pythonSnippet, rSnippet, spssSnippet } from '../../src/report/snippets';
import { categoriesMerged } from '../../src/study/categoryEdits';
import { packText } from '../../src/study/items';
import { fromPatterns } from '../../src/study/patterns';
import { dataOf, SCREEN, studyOf } from '../support/studies';
import { anyTable, SEEDED } from '../support/tables';

const report = (study) => reportOf(study, analyseStudy(study));
const textOf = (...args) => toText(report(studyOf(...args)));
const methodsOf = (facts) => report(studyOf('20 10 / 5 165', { facts })).sections[0].paragraphs[0];

test('the textbook example is reported as in the textbook', () => {
  const text = textOf('30 10 / 6 354', { ...SCREEN, interval: 'simple', facts: { itemKind: 'records' } });
  expect(text).toContain('384 of 400 records (96.0%)');
  expect(text).toContain(
    'κ = 0.77, 95% CI 0.66 to 0.88 (simple-formula interval), which is substantial by Landis and Koch',
  );
});

test.each([
  ['20 10 / 5 165', '0.727', '0.957'],
  ['4 8 / 7 181', '0.348', '0.960'],
])('%s has positive agreement %s and negative %s', (table, positive, negative) => {
  const rows = report(studyOf(table, SCREEN)).estimates.rows.slice(-2);
  expect(rows.map((row) => [row[1], row[4].text])).toEqual([
    ['Positive agreement (Include)', positive],
    ['Negative agreement (Exclude)', negative],
  ]);
});

test('the text assumes nothing that the user has not said', () => {
  expect(textOf('20 10 / 5 165', SCREEN)).not.toMatch(
    /independent|pilot|abstract|records|screened|resolved|human|AI|retest/,
  );
  expect(
    methodsOf({ independent: true, stage: 'abstract', itemKind: 'records', resolution: 'discussion' }),
  ).toMatch(
    /^Two raters independently screened the records at the title and abstract stage\..*resolved by discussion\.$/,
  );
  expect(methodsOf({ retest: true })).toMatch(
    /One rater rated the items twice \(test–retest\)\. Intra-rater/,
  );
  expect(methodsOf({ ai: true })).toMatch(/One human rater and an AI model.*Human against AI/);
  expect(textOf('20 10 / 5 165', { facts: { pilotItems: 50, pilotKappa: 0.4 } })).toContain(
    'An earlier pilot of 50 items gave κ = 0.40.',
  );
});

test('the report says how Maybe was handled, and the order behind weights', () => {
  const study = studyOf('9 1 0 / 1 4 1 / 0 1 20', {
    labels: ['Include', 'Maybe', 'Exclude'],
    weights: 'linear',
  });
  expect(toText(report(study))).toMatch(
    /“Maybe” was kept.*linear weights on the order Exclude < Maybe < Include/,
  );
  expect(toText(report(categoriesMerged(study, 1, 0)))).toContain('“Maybe” was counted as “Include”.');
});

test('the paragraph and every export agree with the JSON', () =>
  fc.assert(
    fc.property(anyTable(3), fc.constantFrom('unweighted', 'quadratic'), (table, weights) => {
      const study = studyOf(table, { weights });
      const { coefficients } = JSON.parse(studyJson(study, false)).variables[0];
      const model = report(study);
      expect(toText(model)).not.toMatch(/NaN|Infinity|null/);
      fc.pre(coefficients.cohen.value !== null);
      const { value, interval } = coefficients.cohen;
      expect(toText(model)).toContain(`κ = ${fixed(value)}, ${intervalText(interval)}`);
      const plain = [
        toMarkdown(model),
        toLatex(model).replaceAll('$-$', '−'),
        toHtml(model).replaceAll('&#8722;', '−'),
      ];
      const rows = Papa.parse(tableCsv(model.estimates), { header: true, dynamicTyping: true }).data;
      Object.values(coefficients).forEach((one, at) => {
        for (const text of plain) expect(text, estimateText(one)).toContain(range(one.interval, 3));
        expect(rows[at].value).toBeCloseTo(one.value, 15);
        expect(rows[at].lower).toBeCloseTo(one.interval.lower, 15);
      });
    }),
    { ...SEEDED, numRuns: 40 },
  ));

test('labels stay text in every format', () => {
  const study = studyOf('5 1 / 2 6', { labels: ['<b>x</b> | "y"', "=1+1 \\end_&'\nz"] }, { name: '=cmd' });
  const model = report(study);
  expect(toHtml(model)).not.toContain('<b>');
  expect(toMarkdown(model)).toContain('\\<b>x\\</b> \\| "y"');
  expect(toLatex(model)).toContain("=1+1 \\textbackslash{}end\\_\\&' z");
  expect(toText(model)).not.toMatch(/(^|\t)=/m);
  expect(tableCsv(model.estimates)).toContain(`"'=cmd"`);
  for (const snippet of [rSnippet, pythonSnippet])
    expect(snippet(dataOf(study))).toContain(String.raw`"<b>x</b> | \"y\"", "=1+1 \\end_&'\nz"`);
  expect(spssSnippet(dataOf(study))).toContain(String.raw`2 '=1+1 \end_&'' z'.`);
});

test('the R snippet offers the default interval only for tables with no empty cell', () => {
  expect(rSnippet(dataOf(studyOf('20 10 / 5 165')))).toContain('method = "diff.Xsq"');
  expect(rSnippet(dataOf(studyOf('9 1 1 / 1 9 1 / 1 1 9', { weights: 'linear' })))).toContain(
    'method = "diff.Gsq"',
  );
  expect(rSnippet(dataOf(studyOf('20 0 / 5 165')))).not.toContain('cta');
});

test('disagreements are listed most disputed first, filtered by cell, and saved with formulas neutralised', () => {
  const codes = [
    [0, 0, 0],
    [0, 0, 1],
    [0, 1, 2],
  ];
  const ratings = fromPatterns(
    codes.map((one, row) => ({ raters: [0, 1, 2], codes: one, count: [1, 2, 1][row] })),
  );
  const variable = {
    name: '',
    categories: ['-1', 'é', '@b'],
    ratings,
    rowOfItem: Uint32Array.of(1, 0, 2, 1),
  };
  const study = {
    ...studyOf('1'),
    raters: ['A', 'B', 'C'],
    variables: [variable],
    items: { ids: packText(['a', 'b', '=1\n+2', 'd']) },
  };
  const items = disagreementsOf({ variable });
  expect(Array.from(items)).toEqual([2, 0, 3]);
  expect(Array.from(disagreementsOf({ variable, cell: { pair: [2, 0], row: 1, column: 0 } }))).toEqual([
    0, 3,
  ]);
  expect(disagreementCsv({ study, items })).toBe(
    `\uFEFFID,A,B,C,Consensus\r\n"'=1\n+2",-1,é,"'@b",\r\na,-1,-1,é,\r\nd,-1,-1,é,\r\n`,
  );
});

test('the list for all variables goes item by item, and the summary gives exact agreement under weights', () => {
  const variable = (name, ...codes) => ({
    name,
    categories: ['1', '2', '3'],
    ratings: fromPatterns(codes.map((pair) => ({ raters: [0, 1], codes: pair, count: 1 }))),
    rowOfItem: Uint32Array.of(0, 1),
  });
  const study = {
    ...studyOf('1', { weights: 'quadratic' }),
    variables: [variable('x', [0, 0], [1, 2]), variable('y', [0, 1], [2, 1])],
  };
  expect(disagreementCsv({ study })).toBe(
    '\uFEFFVariable,Item,Rater A,Rater B,Consensus\r\ny,1,1,2,\r\nx,2,2,3,\r\ny,2,3,2,\r\n',
  );
  expect(report(study).sections[1].tables[0].rows.map((row) => row[4])).toEqual(['50.0%', '0.0%']);
});

test('a pair in the grid is not reported as the pair behind the headline', () => {
  const patterns = [
    [[0, 1], [0, 0], 50],
    [[0, 1], [1, 1], 40],
    [[0, 1], [0, 1], 10],
    [[0, 2], [0, 1], 3],
  ];
  const ratings = fromPatterns(patterns.map(([raters, codes, count]) => ({ raters, codes, count })));
  const study = { ...studyOf('1 0 / 0 1', { pair: [0, 2] }, { ratings }), raters: ['A', 'B', 'C'] };
  expect(toText(report(study))).toContain('100 items, rated by A and B, with pairwise agreement of 90.0%');
});
