import fc from 'fast-check';
import { expect, test } from 'vitest';
import { overviewFindings } from '../../src/analysis/findings/overviewFindings';
import { agreementLine } from '../../src/text/card';
import { findingText, overviewFindingText } from '../../src/text/findings';
import { intervalLine, leadText, noteText } from '../../src/text/notes';
import { DESIGNS } from '../report/designs';
import { overviewFor, peopleAnd, rowsOf, studyOf as ofRows, variablesStudy } from '../support/ratings';
import { detailsOf, SCREEN, studyOf } from '../support/studies';
import { anyTable, SEEDED } from '../support/tables';

function findings(study) {
  const { result, findings: found } = detailsOf(study);
  return found.map((finding) => Object.values(findingText(study, result, finding)).join('. '));
}
const said = (study) => findings(study).join('\n');
const card = (sentence, study) => sentence(study, detailsOf(study).result);
const notes = (study) =>
  card((_, result) => result.notes.map((note) => noteText(study, result, note)).join(' '), study);

test('a low kappa with few shared includes is called a real warning, and a substantial one is not', () => {
  expect(findings(studyOf('4 8 / 7 181', { ...SCREEN, facts: { itemKind: 'records' } }))[0]).toMatch(
    /flagged 19 records as “Include” and agreed on 4, so the low value is a real warning/,
  );
  for (const table of ['20 10 / 5 165', '9 5 / 5 981']) {
    expect(said(studyOf(table, SCREEN))).toMatch(/dominant category/);
    expect(said(studyOf(table, SCREEN))).not.toMatch(/warning|low/);
  }
});

test('the warning stays when AC1 leads, and says that it is of kappa', () => {
  // po = 0.925 and pe = (12 × 11 + 188 × 189)/200² = 0.8916, so kappa is 0.31.
  expect(said(studyOf('4 8 / 7 181', { ...SCREEN, headline: 'gwet' }))).toMatch(
    /real warning[^]*Cohen’s kappa is 0\.31, below the 0\.60 .* although Gwet’s AC1 can stay high/,
  );
});

test('an alpha that is labelled unreliable is remarked on', () => {
  // Scott's pi is 0.62, and alpha adds (1 − 0.62)/400.
  expect(said(studyOf('81 19 / 19 81', { headline: 'alpha' }))).toContain('alpha is 0.621, below the 0.667');
});

test('measurements and proxy reports are not told to sharpen the criteria', () => {
  const weak = { accuracy: 0.3 };
  expect(said(DESIGNS.pair(1, { ...weak, levels: 2 }))).toContain('sharpen the criteria');
  for (const study of [
    DESIGNS.measurements(1, weak),
    DESIGNS.pair(1, { ...weak, levels: 2 }, { facts: { proxy: true } }),
  ]) {
    expect(said(study)).toContain('commonly asked for');
    expect(said(study)).not.toMatch(/criteria|pilot/);
  }
});

test('under Light’s kappa, chance is the pairs’ own', () => {
  // Each of the three raters says 2 on 9 of 100 items: 0.09² + 0.91² = 0.8362.
  const study = ofRows(rowsOf('85*111 6*222 3*211 3*121 3*112'));
  expect(card(agreementLine, study)).toContain('chance alone gives 83.6%');
  expect(said(study)).toContain('chance alone gives 84% agreement');
});

test('weighted chance stands beside weighted agreement', () => {
  // Linear weights: po = (60 + 40/2)/100, and pe = 0.34 + 0.48/2.
  expect(card(agreementLine, studyOf('20 10 0 / 10 20 10 / 0 10 20', { weights: 'linear' }))).toBe(
    'Agreed exactly on 60 of 100 (60.0%). Weighted, agreement is 80.0% and chance alone gives 58.0%.',
  );
});

test('the rater who includes more is named', () => {
  expect(findings(studyOf('90 3 / 15 92', SCREEN))[0]).toMatch(
    /^Rater B says “Include” more often\. 105 times against 93/,
  );
});

test('no finding of any table prints NaN or an unnamed category', () =>
  fc.assert(
    fc.property(anyTable(4), (table) => {
      expect(said(studyOf(table))).not.toMatch(/NaN|Infinity|“undefined/);
    }),
    SEEDED,
  ));

test('the notes explain the tables that puzzle people', () => {
  expect(notes(studyOf('5 0 / 0 5'))).toMatch(/agreed on every item.*fewer than 30/);
  expect(notes(studyOf('40 4 / 0 0', SCREEN))).toContain(
    'Rater A gave “Include” every time, which forces kappa to 0',
  );
  expect(notes(ofRows(rowsOf('20*111 20*222 121'), { kinds: peopleAnd(2, 'model') }))).toContain(
    'Rater C is left out',
  );
});

test.each([
  ['5*111 5*222 121', {}, 'The same 3 raters rated every item, so Light’s kappa leads.'],
  [
    '5*11_ 5*_22 1_2',
    {},
    'Every item has 2 ratings, from raters who change from item to item, so Fleiss’ kappa leads.',
  ],
  ['5*111 5*_22 1_2', {}, 'The items have unequal numbers of ratings, so Krippendorff’s alpha leads.'],
  ['10*11_ 10*22_ 121', {}, 'Rater A and Rater B did nearly all the rating, so Cohen’s kappa leads.'],
  [
    '5*111 5*222 121',
    { headline: 'gwet' },
    'Gwet’s AC1 leads by choice; the design of the data suggests Light’s kappa.',
  ],
  ['5*11 5*22 12', {}, undefined],
])('%s %j says why its coefficient leads', (rows, options, text) => {
  expect(card(leadText, ofRows(rowsOf(rows), options))).toBe(text);
});

test('the interval’s line says whom it holds for, and names the clusters', () => {
  const study = { ...DESIGNS.clusters(1), clusterName: 'site' };
  expect(intervalLine(study, detailsOf(study).result.estimate)).toBe(
    'Cluster-adjusted score interval, for these raters, allowing for 8 clusters (site).',
  );
});

test('a weak variable is named whichever is open', () => {
  const study = variablesStudy([rowsOf('20*11 20*22'), rowsOf('13*11 7*12 7*21 13*22')]);
  const [finding] = overviewFindings(overviewFor(study, 'variable'));
  expect(overviewFindingText(study, 'variable', finding)).toEqual({
    title: '1 of 2 variables needs work',
    text: expect.stringContaining('V2 (0.30)'),
  });
});
