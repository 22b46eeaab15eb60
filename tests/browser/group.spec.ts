import { expect, test } from '@playwright/test';
import { rowsOf } from '../support/ratings';
import { ratingsCsv, screeningCsv } from './groupData';
import {
  button,
  downloadJson,
  expectAccessible,
  expectSettled,
  openPanel,
  openRatings,
  openText,
  overview,
  result,
} from './page';

test.beforeEach(({ page }) => page.goto(''));

async function expectSettledAndAccessible(page) {
  await expectSettled(page);
  await expectAccessible(page);
}

async function openWithRole(page, text, column, role) {
  await openText(page, text);
  await button(page, 'Change the reading').or(button(page, 'Use this reading')).waitFor();
  if (await button(page, 'Change the reading').isVisible()) await button(page, 'Change the reading').click();
  for (const name of ['site', 'stage']) {
    await page.getByLabel(`Role of ${name}`).selectOption(name === column ? role : 'unused');
  }
}

test('three raters get Light’s kappa with Fleiss’ in the details, and can choose Conger’s', async ({
  page,
}) => {
  await openRatings(page, ratingsCsv(rowsOf('111 112 122 222 112 111')));
  await expect(result(page)).toContainText(/Light’s kappa 0\.38 95% CI/);
  await expect(await openPanel(page, 'Details')).toContainText(/Fleiss’ kappa.{0,3}0\.299/);
  await result(page).getByLabel('Coefficient').selectOption('conger');
  await expect(result(page)).toContainText(/Conger’s kappa 0\.36/);
});

test('incomplete items count towards alpha', async ({ page }) => {
  await openRatings(page, ratingsCsv(rowsOf('1111 2221 11__ 2_2_ _1_2 __22')));
  await expect(result(page)).toContainText(/Krippendorff’s alpha 0\.53/);
  await expect(result(page)).toContainText('6 items with 2 to 4 ratings each');
});

test('the JSON holds the standard error for intervals, and not the null one', async ({ page }) => {
  await openRatings(page, ratingsCsv(rowsOf('16*111 2*222 112 122')));
  await expect(result(page)).toContainText('Light’s kappa');
  const { fleiss } = (await downloadJson(page)).variables[0].coefficients;
  expect([fleiss.value.toFixed(4), fleiss.se.toFixed(4)]).toEqual(['0.7386', '0.1731']);
});

test('the keyboard chooses a pair in the heat map, which opens its grid', async ({ page }) => {
  await openRatings(page, ratingsCsv(rowsOf('20*111 20*222 5*112 5*221')));
  const panel = await openPanel(page, 'Details');
  await panel.getByRole('button', { name: 'Ann and Bo: kappa 1.00, 50 items' }).focus();
  for (const key of ['ArrowDown', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  const chosen = panel.getByRole('button', { name: 'Bo and Cy: kappa 0.60, 50 items', pressed: true });
  await expect(chosen).toBeFocused();
  await expect(page.getByRole('region', { name: 'Prevalence' })).toContainText('Bo and Cy: ');
  await expect(result(page)).toContainText(/Light’s kappa 0\.73/);
  await button(page, 'Put this pair’s kappa first').click();
  await expect(result(page)).toContainText(/Cohen’s kappa · Bo and Cy 0\.60/);
  await expectSettledAndAccessible(page);
});

test('a rater marked as a model is set against the people, who are compared without it', async ({ page }) => {
  await openRatings(page, ratingsCsv(rowsOf('20*111 20*222 5*112 5*221')));
  const panel = await openPanel(page, 'Details');
  await button(page, 'Is a rater an AI model or a reference standard?').click();
  await panel.getByLabel('Cy is').selectOption('model');
  await expect(result(page)).toContainText(/Cohen’s kappa · Ann and Bo 1\.00/);
  await expect(overview(page).getByRole('row', { name: /^Cy / })).toContainText(/0\.60 \(.*1\.00.*−0\.40 \(/);
  await expectSettledAndAccessible(page);
});

test('a cluster column changes the interval, and the link keeps it', async ({ page }) => {
  await openWithRole(page, screeningCsv([0.9, 0.8]), 'site', 'cluster');
  await button(page, 'Use this reading').click();
  await expect(result(page)).toContainText('allowing for 12 clusters');
  const before = (await downloadJson(page)).variables[0].coefficients.cohen;
  expect(before.interval.method).toBe('clusterScore');
  await expect(await openPanel(page, 'Details')).toContainText('within each cluster');
  await expectSettledAndAccessible(page);

  await button(page, 'Copy link').click();
  await expect(page.getByText('Copied')).toBeVisible();
  const other = await page.context().newPage();
  await other.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(result(other)).toContainText('12 clusters');
  expect((await downloadJson(other)).variables[0].coefficients.cohen).toEqual(before);
});

test('a group column gives each group’s kappa and their difference', async ({ page }) => {
  await openWithRole(page, screeningCsv([0.9, 0.8]), 'stage', 'group');

  await page.getByLabel('These are').selectOption({ label: 'Groups, also pooled' });
  await button(page, 'Use this reading').click();
  await expect(overview(page).getByRole('row', { name: /^Pilot 60 / })).toBeVisible();
  await overview(page).getByLabel('Difference of').selectOption({ label: 'Main' });
  await expect(overview(page)).toContainText('Main minus Pilot');
  await expectSettledAndAccessible(page);
});
