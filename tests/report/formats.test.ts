import { unzipSync, strFromU8 } from 'fflate';
import { expect, test } from 'vitest';
import { analyseStudy } from '../../src/analysis/studyAnalysis';
import { estimatesCsv } from '../../src/report/estimatesCsv';
import { toHtml, toMarkdown, toText } from '../../src/report/formats';
import { toLatex } from '../../src/report/latex';
import { wordFile } from '../../src/report/wordFile';
import { studyOf } from '../support/studies';
import { DESIGNS, reportFor } from './designs';

const hostile = studyOf(
  '5 1 / 2 6',
  { labels: ['<b>x</b> | "y"', "=1+1 \\end_&'\nz\u0001"] },
  { name: '=cmd' },
);
const sectionsOf = (study) => reportFor(study, ['coefficients']).sections;

async function wordXml(sections) {
  const file = new Uint8Array(await (await wordFile(sections)).arrayBuffer());
  return strFromU8(unzipSync(file)['word/document.xml']);
}

test('labels stay text in every format', async () => {
  const sections = sectionsOf(hostile);
  expect(toHtml(sections)).not.toContain('<b>');
  expect(toMarkdown(sections)).toContain('\\<b>x\\</b> \\| "y"');
  expect(toLatex(sections)).toContain("=1+1 \\textbackslash{}end\\_\\&' z");
  expect(toText(sections)).not.toMatch(/(^|\t)=/m);
  expect(estimatesCsv(hostile, analyseStudy(hostile, 'every'))).toContain(`"'=cmd"`);
  const xml = await wordXml(sections);
  expect(xml).toContain('&lt;b&gt;x&lt;/b&gt;');
  expect(xml).not.toContain('\u0001');
});

test('every format holds the paragraph, the tables and their notes', async () => {
  const sections = sectionsOf(studyOf('20 10 / 5 165'));
  const xml = await wordXml(sections);
  for (const text of [toText, toHtml, toMarkdown, toLatex].map((write) => write(sections)).concat(xml)) {
    expect(text).toMatch(
      /0\.68 \(95\\?% CI 0\.52 to 0\.81\)[^]*165[^]*0\.68 \(0\.52 to 0\.81\)[^]*Intervals: score/,
    );
  }
  expect(xml.match(/<w:tbl>/g)).toHaveLength(2);
});

test('LaTeX says which engine it needs only for letters that pdfLaTeX lacks', () => {
  const latex = (labels) => toLatex(sectionsOf(studyOf('5 1 / 2 6', { labels })));
  expect(latex(['Ναι', 'Όχι'])).toMatch(/^% .*XeLaTeX[^]*Ναι/);
  expect(latex(['β-blocker', 'Négatif'])).toMatch(/^\\subsection[^]*\$\\beta\$-blocker/);
});

test('LaTeX continues a table that is too wide, in type that can be read', () => {
  const latex = toLatex(reportFor(DESIGNS.models(1)).sections);
  expect(latex).not.toMatch(/tiny|scriptsize/);
  expect(latex).toMatch(/Rater D &[^]*\(continued\)[^]*Verdict[^]*Rater D &/);
});
