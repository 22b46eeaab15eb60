import { expect, test } from '@playwright/test';
import { referenceFile } from '../support/reference';
import { button, downloadJson, expectAccessible, expectSettled, openPanel, openText, result } from './page';

const dataset = (id) => referenceFile('measurements').datasets.find((one) => one.id === id);
const plot = (page) => page.getByRole('region', { name: 'Bland–Altman plot' });
const printed = (value) => value.toFixed(2).replace('-', '−');

async function openLong(page, rows) {
  await page.goto('./');
  const lines = rows.map(([item, rater, , , value]) => `P${item},Reader ${rater},${value}`);
  await openText(page, ['patient,rater,value', ...lines].join('\n'));
  await expect(button(page, 'Use this reading').or(plot(page))).toBeVisible();
  if (await button(page, 'Use this reading').isVisible()) await button(page, 'Use this reading').click();
}

test('measurements with gaps give the reference ICC, on the card and in the JSON and the link', async ({
  page,
}) => {
  const { rows, expected } = dataset('gaps-30-percent');
  const [value, limits, similar] = ['estimate', 'recommended', 'recommendedRandom'].map(
    (name) => expected[`icc2.${name}`].value,
  );
  await openLong(page, rows);
  await expect(result(page)).toContainText(`${printed(value)} 95% CI ${limits.map(printed).join(' to ')}`);
  await expect(result(page)).toContainText(
    `For raters like these, the interval is ${similar.map(printed).join(' to ')}`,
  );
  const [{ group }] = (await downloadJson(page)).variables;
  expect(group.measurements.errors.sem.value).toBeCloseTo(expected['semAgreement.estimate'].value, 7);
  await expect(await openPanel(page, 'Details')).toContainText('all 112 measurements of 40 items');
  await expectSettled(page);
  await expectAccessible(page);

  await button(page, 'Copy link').click();
  await expect(page.getByText('Link copied')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.goto('about:blank');
  await page.goto(link);
  await expect(result(page)).toContainText(limits.map(printed).join(' to '));
});

test('the plot follows the pair and the unit', async ({ page }) => {
  const { rows } = dataset('complete-four-raters');
  await openLong(page, rows);
  await plot(page).getByLabel('Compare').selectOption('Reader C');
  await plot(page).getByLabel('with', { exact: true }).selectOption('Reader D');
  await plot(page).getByLabel('Unit').pressSequentially('mm Hg');
  const meanOf = (name) => rows.reduce((total, row) => total + (row[1] === name ? row[4] : 0), 0) / 12;
  await expect(plot(page)).toContainText(
    `(Reader C minus Reader D) was ${printed(meanOf('C') - meanOf('D'))} mm Hg`,
  );
  await expect(plot(page).locator('svg')).toContainText('Reader C − Reader D (mm Hg)');
});

test('the answers about the design pick the ICC, and stay as given', async ({ page }) => {
  const { rows, expected } = dataset('two-raters-offset');
  await openLong(page, rows);
  await expect(result(page)).toContainText('Reader B measures 2.05 higher than Reader A');
  await button(page, 'Which ICC fits my study?').click();
  await page.getByLabel('Does it matter if one rater').selectOption('No, a constant gap is fine');
  await expect(result(page)).toContainText(`ICC(3,1) ${printed(expected['icc3.estimate'].value)}`);
  await expect(result(page)).toContainText('These answers call for ICC(3,1)');
  await page.getByLabel('Are the raters the same').selectOption('No, they change from item to item');
  await page.getByLabel('In practice').selectOption('The mean of the raters');
  await expect(result(page)).toContainText(`ICC(1,k) ${printed(expected['icc1k.estimate'].value)}`);
  await expectSettled(page);
  await expect(result(page)).not.toContainText(/measures higher|suggests|for these raters/);
});

test('error that grows with size is offered logarithms, with limits as ratios', async ({ page }) => {
  // The second reading is a tenth above or below the first, so the ratios' geometric mean is 1.
  const rows = Array.from({ length: 60 }, (_, item) => [
    [item, 'A', 1, null, 1.08 ** item],
    [item, 'B', 1, null, 1.08 ** item * 1.1 ** (item % 2 ? 1 : -1)],
  ]);
  await openLong(page, rows.flat());
  await expect(result(page)).toContainText('Error grows with size');
  await button(page, 'Analyse logarithms').click();
  await expect(plot(page)).toContainText('geometric mean ratio (Reader A over Reader B) was 1.00');
  await button(page, 'Stop using logarithms').click();
  await expect(plot(page)).toContainText('mean difference');
});

test('whole-number scores show the ICC in one click, and go back', async ({ page }) => {
  await page.goto('./');
  const scores = Array.from(
    { length: 44 },
    (_, item) => `${item % 11},${Math.min(10, (item % 11) + (item % 3 ? 0 : 1))}`,
  );
  await openText(page, ['KT,MW', ...scores].join('\n'));
  await button(page, 'Show the ICC').click();
  await expect(result(page)).toContainText('ICC(2,1)');
  await expect(plot(page)).toContainText('KT minus MW');
  await button(page, 'Treat as categories').click();
  await expect(result(page)).toContainText('Cohen’s kappa');
});
