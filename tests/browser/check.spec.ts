import { expect, test } from '@playwright/test';
import { button, expectAccessible, result } from './page';

const checker = (page) => page.getByRole('region', { name: 'Check a paper', exact: true });
const field = (page, name) => checker(page).getByLabel(name, { exact: true });
const enter = (page) => page.getByRole('banner').getByText('Check a paper').click();

async function type(page, figures) {
  for (const [name, text] of Object.entries(figures)) await field(page, name).pressSequentially(text);
}

test('printed figures lead to their table, which opens in the calculator', async ({ page }) => {
  await page.goto('');
  await enter(page);
  await type(page, { 'Items (N)': '200', 'Percent agreement': '92.5%', Kappa: '0.31' });
  await expect(checker(page).getByRole('status')).toContainText('These figures can all be true');
  await expect(button(page, 'Open 4 8 / 7 181')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Open 4 8 / 7 181').click();
  await expect(result(page)).toContainText('0.31');
  await expect(page.getByRole('textbox', { name: 'Rater A Negative, Rater B Negative' })).toHaveValue('181');
  await enter(page);
  await expect(field(page, 'Percent agreement')).toHaveValue('92.5%');
});

test('a clash is named, and text that is no figure takes the verdict away', async ({ page }) => {
  await page.goto('#mode=check&v=1');
  await type(page, { 'Items (N)': '50', 'Percent agreement': '70', Kappa: '0.85' });
  await expect(checker(page)).toContainText('A kappa of 0.85 does not fit agreement of 70%.');
  await type(page, { 'Chance agreement': 'x' });
  await expect(checker(page).getByRole('alert')).toContainText('Chance agreement: “x” is not a share');
  await expect(checker(page)).not.toContainText('cannot all be true');
});

test('two agreements give kappa, and the link keeps their trailing zeros', async ({ page }) => {
  await page.goto('#mode=check&v=1');
  await type(page, { 'Percent agreement': '0.90', 'Chance agreement': '0.60' });
  await expect(checker(page)).toContainText('Kappa is 0.750');
  await button(page, 'Copy link').click();
  await expect(page.locator('[data-outcome=done]')).toBeVisible();
  const other = await page.context().newPage();
  await other.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(field(other, 'Percent agreement')).toHaveValue('0.90');
  await expect(checker(other)).toContainText('0.73 to 0.77');
});

test('a million items are summarised, within the width of a phone', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('#mode=check&checkn=1000000&checkpo=90&checkkappa=0.6&v=1');
  await expect(checker(page)).toContainText('Over a billion tables of 1,000,000 items');
  await expect(checker(page).getByRole('button', { name: /^Open / })).toHaveCount(10);
  await checker(page).getByRole('button', { name: /^Show/ }).click();
  await expect(checker(page).getByRole('button', { name: /^Open / })).toHaveCount(110);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  await expectAccessible(page);
});
