import { readFileSync } from 'node:fs';
import { expect, test, type Page } from '@playwright/test';
import { wideCsv } from '../bench/importData';
import { SAMPLES } from '../importing/expected';
import { button, downloadJson, expectAccessible, openSamples, openText, result } from './page';

const sentence = (page: Page) => page.getByRole('status').filter({ hasText: / read\b/ });
const ratingsBox = (page: Page) => page.getByRole('textbox', { name: 'Ratings', exact: true });
const sample = (name: string): string => readFileSync(`tests/fixtures/inputs/${name}`, 'utf8');

test.beforeEach(({ page }) => page.goto('.'));

for (const { files, variables } of SAMPLES) {
  test(`${files.join(' + ')} ${variables ? 'gives its result with no click' : 'asks before any number'}`, async ({
    page,
  }) => {
    await openSamples(page, ...files);
    if (!variables) {
      await expect(page.getByRole('alert')).toHaveText(/Record 3 |Match the labels|line 16 /);
      await expect(result(page)).not.toContainText(/\d\.\d\d/);
      return;
    }
    await expect(sentence(page)).toBeVisible();
    const expected = variables.map(({ name, items, ...values }) => ({
      name,
      items,
      coefficients: Object.fromEntries(
        (['cohen', 'alpha', 'fleiss'] as const)
          .filter((id) => id in values)
          .map((id) => [id, { value: expect.closeTo(values[id]!, 9) }]),
      ),
    }));
    expect((await downloadJson(page)).variables).toMatchObject(expected);
  });
}

test('text in the Ratings box imports at once, and Undo brings the example back', async ({ page }) => {
  await button(page, 'Paste ratings').click();
  await expect(ratingsBox(page)).toBeFocused();
  await ratingsBox(page).fill(sample('two-columns.csv'));
  await expect(result(page)).toContainText('0.72');
  await button(page, 'Undo').click();
  await expect(result(page)).toContainText('0.68');
  await expect(sentence(page)).toBeHidden();
});

test('pasting or dropping outside a field imports', async ({ page }) => {
  await page.evaluate((text) => navigator.clipboard.writeText(text), sample('no-header.tsv'));
  await page.keyboard.press('ControlOrMeta+V');
  await expect(result(page)).toContainText('0.55');
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'dropped.csv'));
    return transfer;
  }, sample('two-columns.csv'));
  await page.getByRole('heading', { level: 1 }).dispatchEvent('drop', { dataTransfer });
  await expect(result(page)).toContainText('0.72');
});

test('one list waits for the second', async ({ page }) => {
  await button(page, 'Paste ratings').click();
  await ratingsBox(page).fill('y\ny\nn');
  await expect(page.getByRole('alert')).toContainText('second rater');
  await ratingsBox(page).fill('y\nn\nn');
  await expect(result(page)).toContainText('0.40');
});

test('Rayyan’s last votes are shown beside the first, and are one click away', async ({ page }) => {
  await openSamples(page, 'customizations_log.csv');
  await expect(page.getByText(/last votes.* 0\.95/)).toBeVisible();
  await button(page, 'Use last votes').click();
  await expect(result(page)).toContainText('0.95');
});

test('a refused file leaves the work as it was', async ({ page }) => {
  await openSamples(page, 'two-columns.csv');
  await expect(result(page)).toContainText('0.72');
  await openText(page, '$FL2', 'data.sav');
  await expect(page.getByRole('alert')).toContainText('SPSS');
  await expect(result(page)).toContainText('0.72');
});

test('a repeated ID in a very large file is raised once the late check finds it', async ({ page }) => {
  await openText(page, `${wideCsv(210_000)}77,Maybe,Maybe\n`);
  await button(page, 'Drop them').click();
  await expect(sentence(page)).toContainText('209,999 rated by both');
});

test('the page’s own JSON opens again', async ({ page }) => {
  await openSamples(page, 'two-columns.csv');
  await expect(sentence(page)).toBeVisible();
  const saved = await downloadJson(page);
  await button(page, 'Undo').click();
  await openText(page, JSON.stringify(saved, null, 2), 'kappa.json');
  await expect(result(page)).toContainText('0.72');
});

for (const [colorScheme, width] of [
  ['light', 1280],
  ['dark', 360],
] as const) {
  test(`the review step and a question are accessible: ${colorScheme}, ${width} px`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await openSamples(page, 'several-domains.csv');
    for (const name of [
      'Check or change how it was read',
      'Missing codes and merged labels',
      'Order and unused levels',
    ])
      await button(page, name).click();
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    await openSamples(page, 'different-codes.csv');
    await expect(page.getByRole('alert')).toBeVisible();
    await expectAccessible(page);
  });
}
