import { expect, test } from 'vitest';
import { forOtherPrograms } from '../../src/analysis/otherPrograms';
import { snippetsOf } from '../../src/report/snippets/snippets';
import { whyOthersDiffer } from '../../src/text/otherPrograms';
import { studyOf } from '../support/studies';
import { DESIGNS } from './designs';

const snippets = (study) => snippetsOf(study, forOtherPrograms(study));
const reasons = (study) => whyOthersDiffer(study, forOtherPrograms(study)).join(' ');

test('labels stay text in every language', () => {
  const [r, python, spss] = snippets(
    studyOf('5 1 / 2 6', { labels: ['<b>x</b> | "y"', "=1+1 \\end_&'\nz"] }),
  );
  for (const { code } of [r, python])
    expect(code).toContain(String.raw`"<b>x</b> | \"y\"", "=1+1 \\end_&'\nz"`);
  expect(spss.code).toContain(String.raw`2 '=1+1 \end_&'' z'.`);
});

test('the SPSS code has no variable t, which MATRIX keeps for the transpose', () => {
  expect(snippets(studyOf('20 10 / 5 165'))[2].code).not.toMatch(/\bt\b(?!\()/i);
});

test('the R code offers the chosen interval only for tables with no empty cell', () => {
  const r = (...args) => snippets(studyOf(...args))[0].code;
  expect(r('20 10 / 5 165')).toContain('method = "diff.Xsq"');
  expect(r('20 10 / 5 165', { interval: 'likelihood' })).toContain('method = "diff.Gsq"');
  expect(r('9 1 1 / 1 9 1 / 1 1 9', { weights: 'linear' })).toContain('method = "diff.Gsq"');
  expect(r('20 0 / 5 165')).not.toContain('cta');
});

test('code that gives another figure than the card’s says so', () => {
  const differs = (study) => snippets(study).map(({ about }) => about.includes('not the figure above'));
  expect(differs(DESIGNS.pair(1))).toEqual([false, false, false]);
  expect(differs(DESIGNS.many(1))).toEqual([false, false, true]);
  expect(differs(DESIGNS.models(1, {}, { openRater: 3 }))).toEqual([true, true, true]);
  expect(differs(DESIGNS.measurements(1))).toEqual([false, false]);
  expect(differs(DESIGNS.measurements(1, { gaps: 0.2 }))).toEqual([true, true]);
  expect(snippets(DESIGNS.clusters(1))[0].about).toContain('treat the items as independent');
});

test('the note says what dropping unused levels would give', () => {
  const study = studyOf('1 1 0 / 0 1 1 / 0 0 2', { labels: ['1', '2', '5'], weights: 'quadratic' });
  expect(reasons(study)).toMatch(/drops unused levels.*0\.750/);
});

test('the note says what sorting the labels as text would give', () => {
  const study = studyOf('2 0 1 / 0 2 1 / 0 1 1', { labels: ['low', 'high', 'mid'], weights: 'linear' });
  expect(reasons(study)).toMatch(/sorts the labels as text.*0\.310/);
});
