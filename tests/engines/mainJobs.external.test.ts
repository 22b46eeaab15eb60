import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { serveSite } from '../support/site';
import { BROWSERS, startBrowser } from './browsers';
import { savedByLibreOffice } from './libreOffice';
import { eventually, userOf } from './user';

// Made up. The raters agree on 35 of 50, and chance gives (25 × 30 + 25 × 20) / 50² = 0.5, so kappa is 0.2 / 0.5.
const CELLS = [
  ['Include', 'Include', 20],
  ['Include', 'Exclude', 5],
  ['Exclude', 'Include', 10],
  ['Exclude', 'Exclude', 15],
];
const KAPPA = 0.4;
const PAIRS = CELLS.flatMap(([first, second, count]) => Array.from({ length: count }, () => [first, second]));
const ROWS = [['Zoë', 'Ana'], ...PAIRS];
const TABBED = ROWS.map((row) => `${row.join('\t')}\r\n`).join('');
const LINK = '#row=20-5&row=10-15&v=1';

const wordCell = (value) =>
  `<td width=301 valign=top style='padding:0cm 5.4pt'>\r\n  <p class=MsoNormal><span lang=EN-GB>${value}<o:p></o:p></span></p>\r\n  </td>`;
const excelCell = (value) => `<td height=20 class=xl65 style='height:15.0pt'>${value}</td>`;
const officeTable = (cell) =>
  `<html xmlns:o="urn:schemas-microsoft-com:office:office"><head><style><!-- td {mso-number-format:General;} --></style></head>
  <body><!--StartFragment--><table border=0 cellspacing=0>${ROWS.map((row) => `<tr>${row.map(cell).join('')}</tr>`).join('\r\n')}</table><!--EndFragment--></body></html>`;

const CLIPBOARDS = {
  'a text editor': { 'text/plain': TABBED },
  Excel: { 'text/plain': TABBED, 'text/html': officeTable(excelCell) },
  // A second paragraph in a cell breaks the rows of Word's plain text, so only the HTML holds the table.
  Word: {
    'text/plain': TABBED.replace('Zoë', 'Zoë\r\nLund'),
    'text/html': officeTable(wordCell).replace('Zoë', 'Zoë</span></p><p class=MsoNormal><span>Lund'),
  },
};

const folder = mkdtempSync(join(tmpdir(), 'kappa-engines-'));
const site = await serveSite(0);
const ADDRESSES = {
  hosted: site.address,
  offline: pathToFileURL(resolve(process.env.DIST ?? 'dist', 'kappa-calculator.html')).href,
};
const files = { csv: join(folder, 'screening.csv') };

beforeAll(() => {
  writeFileSync(files.csv, ROWS.join('\n'));
  for (const format of ['xlsx', 'xls', 'ods']) files[format] = savedByLibreOffice(PAIRS, format, folder);
}, 120_000);

afterAll(() => {
  site.close();
  rmSync(folder, { recursive: true });
});

describe.each(Object.keys(BROWSERS))('%s', (name) => {
  let browser;
  beforeAll(async () => {
    browser = await startBrowser(name);
    return () => browser.quit();
  }, 120_000);

  describe.each(Object.keys(ADDRESSES))('%s', (where) => {
    let user;
    beforeEach(async () => {
      user = userOf(browser, ADDRESSES[where]);
      await user.visit();
    }, 60_000);
    afterEach(async () => expect(await user.faults()).toEqual([]));

    const kappaShows = () =>
      eventually(async () =>
        expect(await user.text('[aria-label=Result]')).toMatch(/kappa\D*0\.40\D*95% CI/),
      );

    async function ratingsAreRead() {
      await kappaShows();
      const [variable] = JSON.parse(await user.downloadWith('Download JSON')).variables;
      expect(variable).toMatchObject({
        items: 50,
        coefficients: { cohen: { value: expect.closeTo(KAPPA, 12) } },
      });
      expect(await user.text('main')).toContain('Zoë');
    }

    test('a typed table gives kappa, and its link opens the same', async () => {
      for (const [first, second, count] of CELLS)
        await user.type(`Rater A ${first}, Rater B ${second}`, String(count));
      await kappaShows();
      const { text } = await user.copyWith('Copy link');
      await user.visit(text.slice(text.indexOf('#')));
      await kappaShows();
    });

    test.each(Object.keys(CLIPBOARDS))('ratings pasted from %s are read', async (program) => {
      await user.copy(CLIPBOARDS[program]);
      await user.click('Paste ratings');
      await user.paste('Ratings');
      await ratingsAreRead();
    });

    test.each(['csv', 'xlsx', 'xls', 'ods'])('a file saved as %s is read', async (format) => {
      await user.openFile(files[format]);
      await ratingsAreRead();
    });

    test('the chart is drawn, and saved as SVG and PNG', async () => {
      const { width, height } = await user.sizeOf('.recharts-line-curve');
      expect(Math.min(width, height)).toBeGreaterThan(50);
      expect(String(await user.downloadWith('as SVG'))).toMatch(/<svg.*<path.*revalence/s);
      const png = await user.downloadWith('as PNG');
      expect(png.toString('latin1', 1, 4)).toBe('PNG');
      // A blank picture of this size packs into a few kilobytes.
      expect(png.length).toBeGreaterThan(30_000);
    });

    test('the report is copied with its table', async () => {
      await user.visit(LINK);
      await user.click('Report');
      const { text, html } = await user.copyWith('Copy for Word');
      expect(text).toContain('0.40');
      expect(html).toMatch(/0\.40.*<table.*>15</s);
    });
  });
});
