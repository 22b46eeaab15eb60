import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { csv, MadeUp } from '../importing/madeUp';
import { button, downloadJson, expectAccessible, openSamples, openText, result } from './page';

const sentence = (page) => page.getByRole('status').filter({ hasText: / read\b/ });
const screen = (page) => page.getByRole('region', { name: 'How should this be read?' });
const ratingsBox = (page) => page.getByRole('textbox', { name: 'Ratings', exact: true });
const accept = (page) => button(page, 'Use this reading').click();
const sample = (name) => readFileSync(`tests/fixtures/inputs/${name}`, 'utf8');

async function drop(page, content, name, type = '') {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.content], file.name, { type: file.type }));
      return transfer;
    },
    { content, name, type },
  );
  await page.getByRole('heading', { level: 1 }).dispatchEvent('drop', { dataTransfer });
}

async function expectNoResult(page) {
  await expect(result(page)).not.toContainText(/\d\.\d\d/);
  for (const name of ['Copy link', 'Download JSON']) await expect(button(page, name)).toBeDisabled();
}

test.beforeEach(({ page }) => page.goto('.'));

test('text in the Ratings box imports at once, and Undo brings the example back', async ({ page }) => {
  await button(page, 'Paste ratings').click();
  await expect(ratingsBox(page)).toBeFocused();
  await ratingsBox(page).fill(sample('two-columns.csv'));
  await expect(result(page)).toContainText('0.72');
  await button(page, 'Undo').click();
  await expect(result(page)).toContainText('0.68');
  await expect(sentence(page)).toBeHidden();
});

test('ratings typed key by key keep the focus, and end in their result', async ({ page }) => {
  await button(page, 'Paste ratings').click();
  for (const part of ['Ann', ',Bo\n', 'y,y\ny', ',y\nn,n\n', 'y,n']) {
    await ratingsBox(page).pressSequentially(part);
    await page.waitForTimeout(700);
    await expect(ratingsBox(page)).toBeFocused();
  }
  await expect(result(page)).toContainText('0.50');
});

test('pasting or dropping outside a field imports', async ({ page }) => {
  await page.evaluate((text) => navigator.clipboard.writeText(text), sample('no-header.tsv'));
  await page.keyboard.press('ControlOrMeta+V');
  await expect(result(page)).toContainText('0.55');
  await drop(page, sample('two-columns.csv'), 'dropped.csv');
  await expect(result(page)).toContainText('0.72');
  await drop(page, 'pixels', 'table.png', 'image/png');
  await expect(page.getByRole('alert')).toContainText('is a picture');
});

test('one list waits for the second', async ({ page }) => {
  await button(page, 'Paste ratings').click();
  await ratingsBox(page).fill('y\ny\nn');
  await expect(page.getByRole('alert')).toContainText('second rater');
  await ratingsBox(page).fill('y\nn\nn');
  await accept(page);
  await expect(result(page)).toContainText('0.40');
});

test('Rayyan’s last votes are shown beside the first, and are one click away', async ({ page }) => {
  await openSamples(page, 'customizations_log.csv');
  await expect(page.getByText(/last votes.* 0\.95/)).toBeVisible();
  await button(page, 'Use last votes').click();
  await expect(result(page)).toContainText('0.95');
});

test('neither a refusal nor the screen shows the earlier result, and both leave it as it was', async ({
  page,
}) => {
  await openSamples(page, 'two-columns.csv');
  await expect(result(page)).toContainText('0.72');
  await openText(page, '$FL2', 'data.sav');
  await expect(page.getByRole('alert')).toContainText('SPSS');
  await expectNoResult(page);
  await button(page, 'Dismiss').click();
  await expect(result(page)).toContainText('0.72');
  await openSamples(page, 'three-raters-gaps.csv');
  await expect(screen(page).getByRole('heading', { level: 2 })).toBeFocused();
  await expectNoResult(page);
  await button(page, 'Cancel').click();
  await expect(result(page)).toContainText('0.72');
  await expect(button(page, 'Paste ratings')).toBeFocused();
});

test('the page’s own JSON opens again', async ({ page }) => {
  await openSamples(page, 'two-columns.csv');
  await expect(sentence(page)).toBeVisible();
  const saved = await downloadJson(page);
  await button(page, 'Undo').click();
  await openText(page, JSON.stringify(saved, null, 2), 'kappa.json');
  await expect(result(page)).toContainText('0.72');
});

test('the encoding is chosen where its letters can be seen', async ({ page }) => {
  // “Да” and “Нет” in Windows-1251.
  const [yes, no] = ['\xc4\xe0', '\xcd\xe5\xf2'];
  const text = csv([
    ['Ann', 'Bo'],
    [yes, yes],
    [yes, yes],
    [no, no],
    [yes, no],
  ]);
  await openText(page, Buffer.from(text, 'latin1'));
  await page.getByLabel('Encoding').selectOption('Cyrillic');
  await expect(page.getByRole('group', { name: /letters/ })).toContainText('Да · Нет');
  await accept(page);
  expect((await downloadJson(page)).variables[0].categories.toSorted()).toEqual(['Да', 'Нет']);
});

const madeUp = new MadeUp(7);
const domains = Array.from({ length: 74 }, (_, at) => `d${at + 1}`);
const WIDE = csv([
  ['study', 'site', ...domains.flatMap((domain) => [`${domain}_KT`, `${domain}_MW`])],
  ...Array.from({ length: 30 }, (_, at) => [
    `S${at}`,
    `site ${at % 5}`,
    ...madeUp.ratings(74, ['Low', 'High']).flat(),
  ]),
]);

test('150 columns are changed by keyboard', async ({ page }) => {
  await openText(page, WIDE);
  await page.getByLabel('Find columns').fill('d7');
  for (const key of ['Tab', 'Enter', 'Tab', 'End']) await page.keyboard.press(key);
  await expect(page.getByLabel('Role of d74_MW')).toBeFocused();
  for (const key of ['Tab', 'Space', 'ArrowLeft', 'Space', 'Tab']) await page.keyboard.press(key);
  await expect(page.getByLabel('Use as')).toBeFocused();
  await page.keyboard.press('Home');
  await accept(page);
  // Of d7 and d70 to d74, the last was unticked again.
  const names = (await downloadJson(page)).variables.map(({ name }) => name);
  expect(names).toEqual(domains.filter((name) => !name.startsWith('d7') || name === 'd74'));
});

for (const [colorScheme, width] of [
  ['light', 1280],
  ['dark', 360],
] as const) {
  test(`the screen is accessible, and fits: ${colorScheme}, ${width} px`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await openSamples(page, 'workbook-1.xlsx', 'workbook-2.xlsx');
    await page.getByRole('checkbox', { name: 'Joy' }).check();
    await button(page, 'More about this file').click();
    for (const menu of await screen(page).locator('.menu > button').all()) {
      await menu.click();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      await page.keyboard.press('Escape');
    }
    await button(page, 'Missing and merged labels').click();
    await expectAccessible(page);
    await openSamples(page, 'different-codes.csv');
    await expect(page.getByRole('radio', { name: /different categories/ })).toBeVisible();
    await expectAccessible(page);
  });
}
