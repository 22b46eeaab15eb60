import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import {
  button,
  cell,
  downloadJson,
  downloadOf,
  expectSettled,
  openPanel,
  openRatings,
  openText,
  result,
} from './page';

const SCREEN = 'label=Include&label=Exclude';

test('the grid, result, chart and tabs are on the first screen, and nothing moves as they load', async ({
  page,
}) => {
  await page.goto('./');
  await expect(page.getByRole('slider').getByText('This table')).toBeVisible();
  await expectSettled(page);
  await expect(result(page)).toContainText('dominant category');
  const parts = [
    cell(page, 'Exclude', 'Exclude'),
    result(page),
    page.getByRole('region', { name: 'Prevalence' }),
    page.getByRole('tablist'),
  ];
  for (const part of parts) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  const shift = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().reduce((total, { value }) => total + value, 0);
  });
  expect(shift).toBeLessThan(0.005);
});

for (const [title, kappa] of [
  ['Screening 200 abstracts', '0.684'],
  ['Screening with few includes', '0.308'],
  ['Screening 400 records', '0.767'],
  ['Two radiologists, 100 scans', '0.584'],
]) {
  test(`the example “${title}” gives ${kappa}`, async ({ page }) => {
    await page.goto('./');
    await button(page, 'Examples').click();
    await button(page, title).click();
    await button(page, 'More').click();
    await expect(result(page)).toContainText(kappa);
    await page.reload();
    await expect(page.getByText('made-up counts')).toBeVisible();
  });
}

test('the JSON has the fixed fields, waits for a slow interval, and opens again', async ({ page }) => {
  await page.goto(`./#row=20-10&row=5-165&${SCREEN}&ci=bootstrap&v=1`);
  const json = await downloadJson(page);
  expect(json).toMatchObject({
    format: 1,
    variables: [{ items: 200, categories: ['Include', 'Exclude'], weights: 'unweighted', headline: 'cohen' }],
  });
  const { value, se, interval } = json.variables[0].coefficients.cohen;
  expect([value.toFixed(4), se.toFixed(4), interval.method, interval.level]).toEqual([
    '0.6842',
    '0.0760',
    'bootstrap',
    95,
  ]);
  await expect(result(page)).toContainText(`${interval.lower.toFixed(2)} to ${interval.upper.toFixed(2)}`);
  await button(page, 'Clear').click();
  await openText(page, JSON.stringify(json), 'kappa.json');
  await expect(cell(page, 'Exclude', 'Exclude')).toHaveValue('165');
  expect(await downloadJson(page)).toEqual(json);
});

test('keyboard and pointer move along the curve and show the table there', async ({ page }) => {
  await page.goto('./');
  const curve = page.getByRole('slider', { name: 'Point on the curve' });
  await curve.focus();
  await page.keyboard.press('ArrowRight');
  await expect(curve).toContainText('Include2210Exclude5163');
  await page.keyboard.press('Home');
  await expect(curve).toHaveAttribute('aria-valuetext', 'Prevalence 3.8%, kappa −0.03');
  await curve.hover();
  await expect(curve).toContainText('kappa 0.85');
});

test('a chart is saved as a light SVG and a large PNG, even from a dark page', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('./');
  const save = (format) => downloadOf(page, button(page, `Save Kappa against prevalence as ${format}`));
  const svg = String(await save('SVG'));
  expect(svg).toContain('This table');
  expect(svg).toContain('#14608a');
  expect(svg).not.toContain('var(');
  expect((await save('PNG')).readUInt32BE(16)).toBe(4200);
});

test('with many raters, the field being edited keeps its focus while the result is renewed', async ({
  page,
}) => {
  await page.goto('./');
  await openRatings(page, readFileSync('tests/fixtures/inputs/three-raters-gaps.csv'));
  await expect(result(page)).toContainText(/alpha.*CI/);
  await page.getByLabel('Name of category 1').click();
  await page.keyboard.type('sparrow', { delay: 30 });
  await expect(page.getByLabel('Name of category 1')).toHaveValue('sparrow');
  const picker = page.getByLabel('Coefficient', { exact: true });
  await picker.focus();
  await page.keyboard.press('ArrowUp');
  await expect(result(page).getByRole('heading', { level: 3 })).toHaveText('Conger’s kappa');
  await expect(picker).toBeFocused();
});

test('the open tab is in the link', async ({ page }) => {
  await page.goto('./');
  await openPanel(page, 'Working');
  await expect(page).toHaveURL(/tab=working/);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await expect(other.getByRole('tabpanel', { name: 'Working' })).toContainText('step by step');
});

test('on a phone, the read-out hides none of the plot, and a long name leaves the axis title whole', async ({
  page,
}) => {
  const name = 'Probably relevant to the review question, but the full text must be checked';
  await page.setViewportSize({ width: 360, height: 800 });
  await page.goto(`./#row=20-10&row=5-165&label=${encodeURIComponent(name)}&label=Exclude&v=1`);
  const curve = page.getByRole('slider', { name: 'Point on the curve' });
  await curve.hover();
  const plot = await curve.locator('svg').boundingBox();
  expect((await page.locator('.probe').boundingBox()).y).toBeGreaterThanOrEqual(plot.y + plot.height);
  const title = curve.locator('text', { hasText: 'Prevalence of' });
  await expect(title).toHaveText(`Prevalence of “${name}”`);
  const { x, y, width, height } = await title.boundingBox();
  expect(x).toBeGreaterThanOrEqual(plot.x);
  expect(x + width).toBeLessThanOrEqual(plot.x + plot.width);
  expect(y + height).toBeLessThanOrEqual(plot.y + plot.height);
});

for (const scale of ['landis', 'mchugh', 'koo', 'krippendorff']) {
  test(`at 360 px, the ${scale} bands’ labels do not run into each other`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 800 });
    await page.goto(`./#row=20-10&row=5-165&scale=${scale}&v=1`);
    await expect(result(page)).toContainText('CI');
    const boxes = await page
      .locator('.band-label')
      .evaluateAll((labels) => labels.map((label) => label.getBoundingClientRect().toJSON()));
    expect(boxes.length).toBeGreaterThan(2);
    boxes.forEach((box, at) => {
      expect([box.left >= 8, box.right <= 352]).toEqual([true, true]);
      for (const earlier of boxes.slice(0, at).filter(({ top }) => top === box.top)) {
        expect(earlier.right).toBeLessThan(box.left);
      }
    });
  });
}
