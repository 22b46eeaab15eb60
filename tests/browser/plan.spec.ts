import { expect, test } from '@playwright/test';
import { expectAccessible, openPanel } from './page';

test.beforeEach(({ page }) => page.goto('#row=20-10&row=5-165&v=1'));

test('the plan starts from the table, and gives a size with its curve', async ({ page }) => {
  const panel = await openPanel(page, 'Plan a study');
  await expect(panel.getByLabel('Expected kappa')).toHaveValue('0.68');
  await expect(panel.getByLabel('Yes ratings (%)')).toHaveValue('13.8');
  await expect(panel).toContainText(/\d+ items rated by both raters give an 80% chance/);
  await expect(panel.getByRole('img', { name: 'The interval against the number of items' })).toBeVisible();
  await expectAccessible(page);
});

test('a power goal shows Cantor’s size as R gives it, and an impossible goal says why', async ({ page }) => {
  const panel = await openPanel(page, 'Plan a study');
  await panel.getByLabel('Goal').selectOption('power');
  await panel.getByLabel('Expected kappa').fill('0.6');
  await panel.getByLabel('Yes ratings (%)').fill('50');
  await panel.getByLabel('Kappa to rule out').fill('0.4');
  await expect(panel).toContainText('z test, gives 153.');
  await panel.getByLabel('Kappa to rule out').fill('0.6');
  await expect(panel.getByRole('alert')).toContainText('must differ');
  await expect(panel).not.toContainText('items rated by');
});
