import { expect, test } from '@playwright/test';
import { button, expectAccessible, openExample, result } from './page';

const planner = (page) => page.getByRole('region', { name: 'Plan a study', exact: true });
const field = (page, name) => planner(page).getByLabel(name, { exact: true });
const answer = (page) => planner(page).getByRole('status');

async function type(page, name, text) {
  await field(page, name).clear();
  await field(page, name).pressSequentially(text);
}

test('the plan starts from the table, with a paragraph, other assumptions and a curve', async ({ page }) => {
  await page.goto('#row=20-10&row=5-165&v=1');
  await page.getByRole('banner').getByText('Plan a study').click();
  await expect(field(page, 'Expected kappa')).toHaveValue('0.68');
  await expect(field(page, 'Yes ratings (%)')).toHaveValue('13.8');
  await expect(answer(page)).toContainText(/\d+ items rated by both raters give an 80% chance/);
  await expect(planner(page).getByRole('row', { name: /Kappa is 0.63 \d+/ })).toBeVisible();
  await expect(page.getByRole('img', { name: 'The interval against the number of items' })).toBeVisible();
  await button(page, 'Copy the paragraph').click();
  await expect(page.locator('[data-outcome=done]')).toBeVisible();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toMatch(/a kappa of 0\.68.*13\.8% are yes.*Lang 2008/);
  await expectAccessible(page);
});

test('a power goal shows Cantor’s size as R gives it, and an impossible goal says why', async ({ page }) => {
  await page.goto('#mode=plan&v=1');
  await field(page, 'Goal').selectOption('power');
  await type(page, 'Expected kappa', '0.6');
  await type(page, 'Yes ratings (%)', '50');
  await type(page, 'To rule out', '0,4');
  await expect(planner(page)).toContainText('z test gives 153 items.');
  await type(page, 'To rule out', '0.6');
  await expect(planner(page).getByRole('alert')).toContainText('must differ');
  await expect(planner(page)).not.toContainText('rated by');
});

test('text that is no number hides the answer until it is mended or its field goes', async ({ page }) => {
  await page.goto('#mode=plan&v=1');
  await expect(answer(page)).toContainText('rated by');
  await type(page, 'Yes ratings (%)', '1x');
  await field(page, 'Raters').focus();
  await expect(field(page, 'Yes ratings (%)')).toHaveValue('1x');
  await expect(planner(page)).not.toContainText('rated by');
  await field(page, 'Ratings are').selectOption('measured');
  await expect(planner(page)).toContainText('Bonett’s (2002) formula gives 55 items.');
});

test('an ordered, clustered plan of a given size comes back from its link, on a phone', async ({ page }) => {
  await page.goto('#mode=plan&v=1');
  await field(page, 'Ratings are').selectOption('ordered');
  await type(page, 'Raters', '4');
  await type(page, 'Level 1', '45');
  await field(page, 'Goal').selectOption('budget');
  await type(page, 'Items', '120');
  await button(page, 'More').click();
  await type(page, 'Items in a cluster', '6');
  await expect(answer(page)).toContainText('120 items in 20 clusters of 6, rated by all 4 raters');
  await expect(planner(page)).toContainText('5 ordered levels with 36%, 16%, 16%, 16% and 16%');
  const said = await answer(page).textContent();
  await button(page, 'Copy link').click();
  await expect(page.locator('[data-outcome=done]')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());

  const other = await page.context().newPage();
  await other.setViewportSize({ width: 360, height: 740 });
  await other.emulateMedia({ colorScheme: 'dark' });
  await other.goto(link);
  await expect(answer(other)).toHaveText(said);
  await expect(field(other, 'Level 1')).toHaveValue('45');
  await expect(other.getByRole('columnheader', { name: 'Lower limit at least' })).toBeVisible();
  expect(await other.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  await expectAccessible(other);
});

for (const [title, kind] of [
  ['Measurements', 'measured'],
  ['Screening in stages', 'binary'],
]) {
  test(`the example “${title}” starts a plan of its own kind`, async ({ page }) => {
    await page.goto('');
    await openExample(page, title);
    await expect(button(page, 'Change the reading')).toBeVisible();
    await expect(result(page)).toContainText('95% CI');
    await button(page, 'Plan a study').click();
    await expect(field(page, 'Ratings are')).toHaveValue(kind);
    await expect(planner(page)).toContainText('The plan starts from');
    await expect(answer(page)).toContainText('rated by');
  });
}
