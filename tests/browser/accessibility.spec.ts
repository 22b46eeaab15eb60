import { expect, test } from '@playwright/test';
import { button, cell, expectAccessible, openSamples, result } from './page';

const VIEWS = {
  'the example': (page) => page.goto('./'),
  'custom weights': (page) =>
    page.goto(
      './#row=9-2-0&row=1-8-1&row=0-3-7&wrow=1-0.5-0&wrow=0.5-1-0.5&wrow=0-0.5-1&weights=custom&standard=1&v=1',
    ),
  'several variables by three raters': async (page) => {
    await page.goto('./');
    await openSamples(page, 'long.csv');
    await expect(page.getByRole('region', { name: 'All variables' })).toContainText('topic');
  },
};

async function openEverything(page) {
  const closed = page.locator('.disclosure-toggle[aria-expanded=false]');
  await expect(result(page)).toContainText('CI');
  do {
    while ((await closed.count()) > 0) await closed.first().click();
    await expect(page.getByText(/^(Loading|Computing).*…$/)).toHaveCount(0, { timeout: 30_000 });
  } while ((await closed.count()) > 0);
  await button(page, 'Edit categories').click();
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
}

for (const [name, show] of Object.entries(VIEWS)) {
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
      await openEverything(page);
      await expectAccessible(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    });
  }
}

for (const colorScheme of ['light', 'dark']) {
  test(`a marked cell and an open menu at 200% zoom, ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 640, height: 400 });
    await page.goto('./');
    await cell(page, 'Include', 'Exclude').fill('-1');
    await expectAccessible(page);
    await button(page, 'Examples').click();
    await expect(button(page, 'Screening 400 records')).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(640);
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
