import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { rowsOf } from '../group/studies';
import { lengthsCsv, ratingsCsv, screeningCsv } from './groupData';
import { button, downloadJson, expectAccessible, openPanel, openSamples, openText, result } from './page';

test.beforeEach(({ page }) => page.goto(''));

async function expectSettledAndAccessible(page) {
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
  await expectAccessible(page);
}

async function useColumn(page, column, label) {
  await button(page, 'Check or change how it was read').click();
  await page.getByLabel(`Use of ${column}`).selectOption({ label });
}

const samples = JSON.parse(readFileSync('tests/fixtures/inputs/expected.json', 'utf8'));
for (const { files, variables } of (samples.cases ?? samples).filter((one) => one.variables?.[0]?.alpha)) {
  test(`${files.join(' + ')} gives the reference values`, async ({ page }) => {
    await openSamples(page, ...files);
    await expect(result(page).getByLabel('Coefficient')).toBeVisible();
    const found = (await downloadJson(page)).variables;
    variables.forEach(({ items, alpha, fleiss }, index) => {
      expect(found[index].items).toBe(items);
      expect(found[index].coefficients.alpha.value).toBeCloseTo(alpha, 9);
      if (fleiss) expect(found[index].coefficients.fleiss.value).toBeCloseTo(fleiss, 9);
    });
  });
}

test('three raters get Light’s kappa with Fleiss’ beside it, and can choose Conger’s', async ({ page }) => {
  await openText(page, ratingsCsv(rowsOf('111 112 122 222 112 111')));
  await expect(result(page)).toContainText(/Light’s kappa 0\.38 95% CI/);
  await expect(result(page)).toContainText('Fleiss’ kappa: 0.30');
  await result(page).getByLabel('Coefficient').selectOption('conger');
  await expect(result(page)).toContainText(/Conger’s kappa 0\.36/);
});

test('incomplete items count towards alpha', async ({ page }) => {
  await openText(page, ratingsCsv(rowsOf('1111 2221 11__ 2_2_ _1_2 __22')));
  await expect(result(page)).toContainText(/Krippendorff’s alpha 0\.53/);
  await expect(result(page)).toContainText('6 items, 4 raters');
});

test('the JSON holds the standard error for intervals, and not the null one', async ({ page }) => {
  await openText(page, ratingsCsv(rowsOf('16*111 2*222 112 122')));
  await expect(result(page)).toContainText('Light’s kappa');
  const { fleiss } = (await downloadJson(page)).variables[0].coefficients;
  expect([fleiss.value.toFixed(4), fleiss.se.toFixed(4)]).toEqual(['0.7386', '0.1731']);
});

test('the keyboard chooses a pair in the heat map, which opens its grid', async ({ page }) => {
  await openText(page, ratingsCsv(rowsOf('20*111 20*222 5*112 5*221')));
  const panel = await openPanel(page, 'Raters');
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

test('a model is set against each person, and against the colleague', async ({ page }) => {
  await openText(page, ratingsCsv(rowsOf('20*111 20*222 5*112 5*221')));
  const raters = await openPanel(page, 'Raters');
  await raters.getByLabel('Is one rater a model or a reference?').selectOption({ label: 'Cy' });
  await expect(result(page)).toContainText(/Cohen’s kappa · Ann and Cy 0\.60/);
  await expect(result(page)).toContainText('Ann and Bo: 1.00');
  const comparisons = await openPanel(page, 'Comparisons');
  await expect(comparisons).toContainText('Ann and Cy minus that for Ann and Bo was −0.40');
  await expectSettledAndAccessible(page);
});

test('a cluster column changes the interval, and the link keeps it', async ({ page }) => {
  await openText(page, screeningCsv([0.9, 0.8]));
  await useColumn(page, 'site', 'Cluster (site, patient)');
  await expect(result(page)).toContainText('The interval allows for the 12 clusters');
  const before = (await downloadJson(page)).variables[0].coefficients.cohen;
  expect(before.interval.method).toBe('clusterScore');
  await expect(await openPanel(page, 'Comparisons')).toContainText('Kappa with chance within clusters');
  await expectSettledAndAccessible(page);

  await button(page, 'Copy link').click();
  await expect(page.getByText('Copied')).toBeVisible();
  const other = await page.context().newPage();
  await other.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(result(other)).toContainText('12 clusters');
  expect((await downloadJson(other)).variables[0].coefficients.cohen).toEqual(before);
});

test('a group column gives each group’s kappa and their difference', async ({ page }) => {
  await openText(page, screeningCsv([0.9, 0.8]));
  await useColumn(page, 'stage', 'Group to compare');
  const panel = await openPanel(page, 'Comparisons');
  await expect(panel.getByRole('row', { name: /^Pilot 60 / })).toBeVisible();
  await panel.getByLabel('First group').selectOption({ label: 'Main' });
  await expect(panel).toContainText('Main minus Pilot');
  await expectSettledAndAccessible(page);
});

test('measurements get an ICC, chosen by plain questions, and a Bland–Altman plot', async ({ page }) => {
  await openText(page, lengthsCsv(80));
  await expect(result(page).getByRole('heading', { name: 'ICC(2,1)', exact: true })).toBeVisible();
  await expect(page.getByRole('img', { name: 'Differences against means' })).toContainText('Upper');
  const panel = await openPanel(page, 'Measurements');
  await panel.getByLabel('Does it matter if one rater always measures higher?').selectOption('3');
  await expect(panel).toContainText('These answers call for ICC(3,1)');
  await panel.getByLabel('In practice, whose measurement will be used?').selectOption('true');
  await expect(result(page).getByRole('heading', { name: 'ICC(3,k)', exact: true })).toBeVisible();
  await expect(panel).toContainText('These answers call for ICC(3,k)');
  await expectSettledAndAccessible(page);
});
