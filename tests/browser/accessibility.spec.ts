import { expect, test } from '@playwright/test';
import { DESIGNS } from '../../src/text/page/designs';
import { button, cell, expectAccessible, expectSettled, openExample, openPanel, result } from './page';

const VIEWS: [string, (page) => Promise<unknown>][] = [
  ['the first screen', (page) => page.goto('./')],
  [
    'custom weights and a reference',
    (page) =>
      page.goto(
        './#row=9-2-0&row=1-8-1&row=0-3-7&wrow=1-0.5-0&wrow=0.5-1-0.5&wrow=0-0.5-1&weights=custom&standard=1&v=1',
      ),
  ],
  ...DESIGNS.slice(1).map(({ title }) => [
    title,
    async (page) => {
      await page.goto('./');
      await openExample(page, title);
      await expect(page.getByText('made-up counts')).toBeHidden();
    },
  ]),
];

async function openDisclosures(page) {
  const closed = page.locator('main .disclosure-toggle[aria-expanded=false]');
  await expectSettled(page);
  while ((await closed.count()) > 0) {
    await closed.first().click();
    await expectSettled(page);
  }
}

const pageWidth = (page) => page.evaluate(() => document.documentElement.scrollWidth);

for (const [name, show] of VIEWS) {
  for (const [colorScheme, width] of [
    ['light', 1280],
    ['dark', 360],
  ]) {
    test(`${name}, all open, ${colorScheme} at ${width} px: no axe violation and no sideways scroll`, async ({
      page,
    }) => {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width, height: 800 });
      await show(page);
      await expect(result(page)).toContainText('CI');
      for (const tab of ['Details', 'Report', 'Disagreements', 'Working']) {
        await openPanel(page, tab);
        await openDisclosures(page);
        await expectAccessible(page, tab === 'Details' ? undefined : '[role=tabpanel]');
        expect(await pageWidth(page)).toBe(width);
      }
    });
  }
}

test('Help fits on one screen, and at 360 px', async ({ page }) => {
  await page.goto('./');
  await button(page, 'Help').click();
  await expect(page.locator('.help')).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await page.setViewportSize({ width: 360, height: 800 });
  expect(await pageWidth(page)).toBe(360);
});

for (const colorScheme of ['light', 'dark']) {
  test(`a marked cell and an open menu at 200% zoom, ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 640, height: 400 });
    await page.goto('./');
    await cell(page, 'Include', 'Exclude').fill('-1');
    await expectAccessible(page);
    await button(page, 'Examples').click();
    await expect(button(page, 'Screening 400 records')).toBeInViewport({ ratio: 1 });
    expect(await pageWidth(page)).toBe(640);
  });
}

test('a table is typed and its link copied by keyboard alone, and the result is announced', async ({
  page,
}) => {
  await page.goto('./');
  const tabTo = async (target, key = 'Tab') => {
    for (
      let presses = 0;
      presses < 30 && !(await target.evaluate((one) => one === document.activeElement));
      presses++
    ) {
      await page.keyboard.press(key);
    }
    await expect(target).toBeFocused();
  };
  await tabTo(cell(page, 'Include', 'Include'));
  await page.keyboard.type('30');
  for (const count of ['12', '8', '50']) {
    await page.keyboard.press('Tab');
    await page.keyboard.type(count);
  }
  await expect(page.locator('[aria-live=polite]', { hasText: 'kappa' })).toHaveText(
    'Cohen’s kappa 0.58 (95% CI 0.40 to 0.72), moderate by Landis and Koch',
  );
  await tabTo(button(page, 'Copy link'), 'Shift+Tab');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Link copied')).toBeVisible();
});

test('on a phone, kappa stays in view above the keypad', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 300 });
  await page.goto('./');
  await cell(page, 'Exclude', 'Exclude').evaluate((input) => input.scrollIntoView());
  await expect(page.locator('.result-echo')).toBeInViewport({ ratio: 1 });
  await expect(cell(page, 'Exclude', 'Exclude')).toHaveAttribute('inputmode', 'numeric');
});
