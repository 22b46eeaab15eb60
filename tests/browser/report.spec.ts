import { expect, test } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import {
  button,
  cell,
  downloadOf,
  expectAccessible,
  expectSettled,
  openPanel,
  openSamples,
  openText,
  overview,
} from './page';

const SCREEN = 'label=Include&label=Exclude';

/** Empty until the copy has arrived. */
const clipboardHtml = (page) =>
  page.evaluate(async () => {
    const [item] = await navigator.clipboard.read();
    return item?.types.includes('text/html') ? (await item.getType('text/html')).text() : '';
  });
const clipboardText = (page) => page.evaluate(() => navigator.clipboard.readText());

async function openDesign(page, name) {
  await page.goto('./');
  await page.getByLabel('Open files').setInputFiles(`public/examples/made-up-${name}.csv`);
  await button(page, 'Use this reading').click();
}

test('the report copies as rich text with its table, and agrees with the card', async ({ page }) => {
  await page.goto(`./#row=30-10&row=6-354&${SCREEN}&ci=simple&v=1`);
  const panel = await openPanel(page, 'Report');
  await panel.getByLabel('Kind of item').pressSequentially('full texts');
  await expect(panel).toContainText(
    /400 full texts, the raters agreed on 384 \(96\.0%\).*0\.77 \(95% CI 0\.66 to 0\.88\)/,
  );
  await button(page, 'Copy for Word').click();
  await expect.poll(() => clipboardHtml(page)).toMatch(/0\.66 to 0\.88.*<table.*>354<.*Biometrics 33/s);
  await panel.getByRole('button', { name: 'Copy table' }).click();
  await expect
    .poll(() => clipboardText(page))
    .toMatch(/^Ratings by Rater A.*\n\tInclude\tExclude\tTotal\nInclude\t30\t10\t40\n/);
  expect(String(await downloadOf(page, button(page, 'Results as CSV')))).toContain(
    'Cohen’s kappa,unweighted,400,0.76744',
  );
  await expectAccessible(page, '.report');
});

test('from a clear file, a paragraph is on the clipboard in two clicks', async ({ page }) => {
  await page.goto('./');
  await openSamples(page, 'two-columns.csv');
  await expect(button(page, 'Change the reading')).toBeVisible();
  await openPanel(page, 'Report');
  await button(page, 'Copy for Word').click();
  await expect.poll(() => clipboardText(page)).toMatch(/Of 60 items, the raters agreed/);
});

test('names, decimals and ticked tables reach the report', async ({ page }) => {
  await openDesign(page, 'domains');
  const panel = await openPanel(page, 'Report');
  await button(page, 'Names and decimals').click();
  await panel.getByLabel('Name of variable 2').pressSequentially('Bias from deviations');
  await panel.getByLabel('Decimals').selectOption('3');
  await expect(panel).toContainText(/0\.\d{3} \(95% CI 0\.\d{3} to 0\.\d{3}\) for Bias from deviations/);
  await expect(overview(page)).toContainText('Bias from deviations');
  await button(page, 'More tables').click();
  await panel.getByLabel('Other coefficients').check();
  await expect(panel.getByRole('table')).toHaveCount(2);
  await panel.getByLabel('For every result').check();
  await expect(panel.getByRole('table')).toHaveCount(7);
});

for (const design of ['typed', 'coders', 'models', 'measurements']) {
  test(`the Word file holds the table and the figure: ${design}`, async ({ page }) => {
    await (design === 'typed' ? page.goto('./') : openDesign(page, design));
    const panel = await openPanel(page, 'Report');
    await expect(panel.locator('figure svg')).toBeVisible();
    await expectSettled(page);
    const file = await downloadOf(page, button(page, 'Download .docx'));
    const parts = unzipSync(file);
    expect(strFromU8(parts['word/document.xml'])).toMatch(
      /Methods.*Results.*<w:tbl>.*<w:drawing>.*References/s,
    );
    const picture = Object.keys(parts).find((name) => name.endsWith('.png'));
    expect(parts[picture].length).toBeGreaterThan(20_000);
  });
}

test('the code for another program is of the leading figure', async ({ page }) => {
  await openDesign(page, 'coders');
  const panel = await openPanel(page, 'Working');
  await expect(panel).toContainText('The code gives Krippendorff’s alpha for 5 raters');
  await button(page, 'SPSS').click();
  await expect(panel).toContainText('That is not the figure above');
});

test('disagreements are listed, filtered by a cell of the grid, and saved', async ({ page }) => {
  const rows = Array.from(
    { length: 100_000 },
    (_, i) => `r${i},${i % 4 ? 'Include,Exclude' : 'Exclude,Include'}`,
  );
  await page.goto('./');
  await openText(page, ['id,Rater A,Rater B', 'a,Include,Include', 'b,Exclude,Exclude', ...rows].join('\n'));
  await button(page, 'Use this reading').or(button(page, 'Change the reading')).waitFor();
  if (await button(page, 'Use this reading').isVisible()) await button(page, 'Use this reading').click();
  const panel = await openPanel(page, 'Disagreements');
  await expect(panel).toContainText('100,000 items');
  await panel.getByRole('table').evaluate((list) => list.scrollTo(0, list.scrollHeight));
  await expect(panel.getByRole('cell', { name: 'r99999' })).toBeVisible();
  expect(await panel.getByRole('row').count()).toBeLessThan(50);
  await cell(page, 'Exclude', 'Include').click();
  await expect(panel).toContainText('25,000 items');
  const csv = String(await downloadOf(page, button(page, 'Download CSV')));
  expect(csv.split('\r\n').slice(0, 3)).toEqual([
    '\uFEFFID,Rater A,Rater B,Consensus',
    'r0,Exclude,Include,',
    'r4,Exclude,Include,',
  ]);
});

test('the positive category is chosen beside the report that depends on it', async ({ page }) => {
  await page.goto('./#row=170-10&row=8-12&label=Benign&label=Malignant&standard=1&tab=report&v=1');
  const report = page.getByRole('tabpanel', { name: 'Report' });
  await report.getByLabel('Positive category').selectOption({ label: 'Malignant' });
  // 12 of the reference's 20
  await expect(report).toContainText('sensitivity for “Malignant” was 60.0%');
});
