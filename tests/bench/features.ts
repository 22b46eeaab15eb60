import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { randomLcg, randomNormal } from 'd3-random';
import * as data from './importData';
import { longestTask, median, timeExport, timeUntil } from './timing';

export const SEED = Number(process.env.SEED ?? Date.now() % 100_000);
export const folder = mkdtempSync(join(tmpdir(), 'kappa-bench-'));

export function saved(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const EMPTY = '#row=0-0&row=0-0&v=1';
const button = (page, name) => page.getByRole('button', { name, exact: true });
export const openFiles = (page, paths) =>
  timeUntil(page, () => page.getByLabel('Open files').setInputFiles(paths));
export const withEmptyPage = (bench, work) => bench.withPage(EMPTY, work);

function tableLink(k, settings = '') {
  const random = randomLcg(SEED);
  const count = (i, j) => Math.floor(random() * (i === j ? 60 : Math.abs(i - j) < 3 ? 6 : 1.05));
  const rows = Array.from(
    { length: k },
    (_, i) => `row=${Array.from({ length: k }, (_cell, j) => count(i, j) + +(i === j)).join('-')}`,
  );
  return `#${rows.join('&')}&${settings}v=1`;
}

function numbersCsv(rows, raters, show) {
  const normal = randomNormal.source(randomLcg(SEED))();
  const line = (truth) => Array.from({ length: raters }, () => show(truth + 0.4 * normal())).join();
  return [
    Array.from({ length: raters }, (_, at) => `rater_${at + 1}`).join(),
    ...Array.from({ length: rows }, () => line(normal())),
  ].join('\n');
}
const scoresCsv = (rows) => numbersCsv(rows, 2, (x) => (50 + 10 * x).toFixed(2));
const gradesCsv = (rows, raters = 5, k = 5) =>
  numbersCsv(rows, raters, (x) => Math.max(1, Math.min(k, Math.round((k + 1) / 2 + (x * k) / 5))));

/** From key press to the painted frame, as a median over a burst of typing. */
export const typing = (k) => (bench) =>
  bench.withPage(tableLink(k, 'weights=linear&'), async (page) => {
    await page.locator('[data-cell="0 0"]').click();
    await page.evaluate(`watch.longest = 0; window.keys = [];
      addEventListener('keydown', ({ timeStamp }) => requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => keys.push(performance.now() - timeStamp);
        port2.postMessage(0);
      }), true)`);
    for (let press = 0; press < 30; press++)
      await page.keyboard.press(press % 2 ? 'Backspace' : '7', { delay: 110 });
    return { ms: median(await page.evaluate('keys')), longest: await longestTask(page) };
  });

const importing = (name, make) => (size) => (bench) => {
  const paths = [make(size, SEED)].flat().map((content, at) => saved(`${at}-${name}`, content));
  return withEmptyPage(bench, (page) => openFiles(page, paths));
};

const afterImport = (make, work) => (size) => (bench) =>
  withEmptyPage(bench, async (page) => {
    await openFiles(page, saved('ratings.csv', make(size)));
    await page.getByText('repeated IDs').waitFor({ state: 'detached' });
    return work(page);
  });

const wide = (rows) => data.wideCsv(rows, SEED);
const choose = (label, value, pattern) => (page) =>
  timeUntil(page, () => page.getByLabel(label, { exact: true }).selectOption(value), [
    '[aria-label=Result]',
    pattern,
  ]);
const openPanel = (name, pattern) => (page) =>
  timeUntil(page, () => button(page, name).click(), ['.panel[data-open=true]', pattern]);
const exporting = (panel, name) => async (page) => {
  if (panel) await openPanel(...panel)(page);
  return timeExport(page, name);
};
const onTable = (work, settings) => (k) => (bench) => bench.withPage(tableLink(k, settings), work);
const REPORT = ['Report it', 'was measured'];
const LIST = ['Disagreements', '\\d items'];

async function paste(page, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  return timeUntil(page, () => page.keyboard.press('Control+v'));
}

/** `[what, unit, usual size, run]`. Each also runs at ten times the size; a table's size is its side. */
// prettier-ignore
export const FEATURES = [
  ['Typing a digit', 'k', 3, typing],
  ['Opening a link', 'k', 3, (k) => (bench) => withEmptyPage(bench, (page) => timeUntil(page, () => page.evaluate(`location.hash = '${tableLink(k)}'`)))],
  ['Score interval', 'k', 3, onTable(choose('Interval', 'score', 'Score interval'), 'ci=wald&')],
  ['Likelihood interval', 'k', 3, onTable(choose('Interval', 'likelihood', 'likelihood interval'), 'weights=quadratic&ci=wald&')],
  ['Wald interval', 'k', 3, onTable(choose('Interval', 'wald', 'Wald interval'))],
  ['Simple interval', 'k', 3, onTable(choose('Interval', 'simple', 'formula interval'))],
  ['Bootstrap interval', 'k', 3, onTable(choose('Interval', 'bootstrap', 'percentile interval'))],
  ['Prevalence chart, new focus', 'k', 3, onTable((page) => timeUntil(page, () => page.getByLabel('Focus category').selectOption('1'), ['.chart-card', 'of “Category 2”']))],
  ['What this means', 'k', 3, onTable(openPanel('What this means', 'not accuracy'))],
  ['Diagnostics', 'k', 3, onTable(openPanel('Diagnostics', 'PABAK'))],
  ['Other coefficients', 'k', 3, onTable(openPanel('Other coefficients', 'Scott'))],
  ['Working', 'k', 3, onTable(openPanel('Working', 'Observed'))],
  ['Check it elsewhere', 'k', 3, onTable(openPanel('Check it elsewhere', 'matrix'))],
  ['Plan a study', 'k', 3, onTable(openPanel('Plan a study', 'simulated'))],
  ['Report it', 'k', 3, onTable(openPanel(...REPORT))],
  ...['Copy for Word', 'Copy Markdown', 'Copy LaTeX', 'Results as CSV'].map((name) => [name, 'k', 3, onTable(exporting(REPORT, name))]),
  ...['SVG', 'PNG'].map((format) => [`Chart as ${format}`, 'k', 3, onTable(exporting(undefined, `prevalence as ${format}`))]),
  ['Paste', 'rows', 10_000, (rows) => (bench) => withEmptyPage(bench, (page) => paste(page, wide(rows)))],
  ['Wide CSV', 'rows', 100_000, importing('wide.csv', data.wideCsv)],
  ['CSV with abstracts', 'rows', 10_000, importing('abstracts.csv', data.abstractsCsv)],
  ['Long CSV, 2,000 raters', 'rows', 100_000, importing('long.csv', (rows) => data.longCsv(rows, 2000, SEED))],
  ['One file a rater', 'rows', 10_000, importing('rater.csv', data.raterCsvs)],
  ['Five variables', 'rows', 10_000, importing('domains.csv', data.domainsCsv)],
  ['Raters in rows', 'items', 150, importing('rows.csv', (items) => [1, 2].map((at) => wide(items).trim().split('\n').map((line) => line.split(',')[at]).join()).join('\n'))],
  ['Table of counts', 'k', 3, importing('table.csv', (k) => new URLSearchParams(tableLink(k).slice(1)).getAll('row').join('\n').replaceAll('-', ','))],
  ['Counts of raters by category', 'rows', 10_000, importing('counts.csv', (rows) => ['item,mild,severe', ...gradesCsv(rows, 1, 5).split('\n').slice(1).map((mild, at) => `i${at},${mild},${6 - mild}`)].join('\n'))],
  ['Five raters', 'rows', 10_000, importing('five.csv', (rows) => gradesCsv(rows))],
  ['Many categories', 'categories', 50, importing('codes.csv', (k) => numbersCsv(200 * k, 2, (x) => `code ${Math.abs(Math.round(x * k)) % k}`))],
  ['Measurements', 'rows', 10_000, importing('scores.csv', (rows) => scoresCsv(rows))],
  ['Measurements, to the plot', 'rows', 10_000, (rows) => (bench) => withEmptyPage(bench, (page) => timeUntil(page, () => page.getByLabel('Open files').setInputFiles(saved('scores.csv', scoresCsv(rows))), ['.chart-card', 'mean difference']))],
  ['Workbook', 'rows', 10_000, importing('book.xlsx', data.wideWorkbook)],
  ['Rayyan zip', 'articles', 10_000, importing('rayyan.zip', data.rayyanZip)],
  ['JSON Lines', 'rows', 10_000, importing('lines.jsonl', data.jsonLines)],
  ['New level after an import', 'rows', 100_000, afterImport(wide, choose('Level', '99', '99% CI'))],
  ['Maybe as Include after an import', 'rows', 100_000, afterImport((rows) => numbersCsv(rows, 2, (x) => (x > 1 ? 'Include' : x > 0.5 ? 'Maybe' : 'Exclude')), (page) => timeUntil(page, () => page.getByRole('button', { name: /Maybe.*Include/ }).first().click(), ['.grid', '^(?!.*Maybe).']))],
  ['New weights, five raters', 'rows', 10_000, afterImport(gradesCsv, choose('Weights', 'quadratic', 'quadratic weights.*% CI'))],
  ['Bootstrap, five raters', 'rows', 1000, afterImport(gradesCsv, choose('Interval', 'bootstrap', 'percentile interval'))],
  ['Raters panel', 'rows', 10_000, afterImport(gradesCsv, openPanel('Raters', 'against the rest'))],
  ['Copy link, five raters', 'rows', 1000, afterImport(gradesCsv, exporting(undefined, 'Copy link'))],
  ['Disagreement list', 'rows', 100_000, afterImport(wide, openPanel(...LIST))],
  ['Disagreements as CSV', 'rows', 100_000, afterImport(wide, exporting(LIST, 'Download CSV'))],
  ['Download JSON', 'rows', 100_000, afterImport(wide, exporting(undefined, 'Download JSON'))],
];
