import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { DESIGNS } from '../../src/text/page/designs';
import {
  button,
  downloadJson,
  downloadOf,
  openExample,
  openPanel,
  openRatings,
  overview,
  result,
} from './page';

test.beforeEach(({ page }) => page.goto('./'));

const row = (page, name) =>
  overview(page)
    .getByRole('row')
    .filter({ has: page.getByRole('rowheader', { name }) });

// From the example files, by scikit-learn's kappa, irr's ICC, and the definitions of alpha and pooled kappa.
const EXPECTED = {
  'Two raters’ decisions': ['Cohen’s kappa 0.72', {}],
  'Several domains': ['Randomisation 0.74', { Deviations: '0.36', Overall: '0.44', Pooled: '0.61' }],
  'Five coders with gaps': ['Krippendorff’s alpha 0.747', {}],
  Measurements: ['ICC(2,1) 0.91', {}],
  'Screening in stages': ['KT and MW 0.56', { 'KT and MW': '0.76', 'Full text': '0.86' }],
  'Several labels an item': ['(MASI distance) 0.721', { Trust: '0.57', Cost: '0.88', 'Whole sets': '0.72' }],
  'Models against people': ['3 people 0.73', { Large: '0.76', Medium: '0.64', Small: '0.52' }],
  'Two readings a reader': ['time1 0.45', { 'Within KT': '0.87', 'Within JO': '0.63', time2: '0.44' }],
};

for (const { title, file } of DESIGNS) {
  test(`the example “${title}” gives the reference values, and its template is its file`, async ({
    page,
  }) => {
    const [card, rows] = EXPECTED[title];
    await button(page, 'Examples').click();
    const template = await downloadOf(page, button(page, `Template for ${title}`));
    expect(String(template)).toBe(readFileSync(`public/examples/${file}`, 'utf8'));
    await button(page, title).click();
    await expect(result(page)).toContainText(card);
    await expect(page.getByText('a made-up example')).toBeVisible();
    for (const [name, value] of Object.entries(rows))
      await expect(row(page, name)).toContainText(`${String(value)} (`);
    await expect(overview(page)).toHaveCount(Object.keys(rows).length > 0 ? 1 : 0);
  });
}

test('a row opens in the grid, and the link holds it and the ticks', async ({ page }) => {
  await openExample(page, 'Several domains');
  await button(page, 'Leave it out of the pool').click();
  await expect(row(page, 'Pooled')).toContainText('0.65 (');
  await button(page, 'Deviations').click();
  await expect(result(page)).toContainText('Deviations 0.36');
  const { variables } = await downloadJson(page);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await expect(result(other)).toContainText('Deviations 0.36');
  await expect(row(other, 'Pooled')).toContainText('0.65 (');
  expect((await downloadJson(other)).variables).toEqual(variables);
});

test('a label opens its own table, and the sets can take the Jaccard distance', async ({ page }) => {
  await openExample(page, 'Several labels an item');
  await result(page).getByLabel('Distance').selectOption('jaccard');
  await expect(result(page)).toContainText('(Jaccard distance) 0.776');
  await button(page, 'Trust').click();
  await expect(result(page)).toContainText('Trust 0.57');
  await expect(page.getByRole('slider')).toBeVisible();
});

test('the margin is typed key by key, and moves a model’s verdict', async ({ page }) => {
  await openExample(page, 'Models against people');
  await expect(row(page, 'Small')).toContainText(/worse/i);
  await overview(page).getByLabel('Margin').click();
  await page.keyboard.type('0.45', { delay: 150 });
  await expect(row(page, 'Small')).toContainText(/as good/i);
  await expect(overview(page).getByLabel('Margin')).toHaveValue('0.45');
  await expect(overview(page).getByLabel('Margin')).toBeFocused();
});

test('the heat map saves with its names and values', async ({ page }) => {
  await openExample(page, 'Five coders with gaps');
  await expect(result(page)).toContainText('alpha');
  await openPanel(page, 'Details');
  const shown = await page.locator('.pair-map strong').first().textContent();
  const svg = String(await downloadOf(page, button(page, 'Save Kappa for each pair as SVG')));
  for (const text of ['Coder 5', 'Cohen’s kappa', `>${shown}<`]) expect(svg).toContain(text);
});

test('300 variables draw only the rows in view, but print and save them all', async ({ page }) => {
  const codes = Array.from({ length: 300 }, (_, code) => code);
  const ratings = (item) =>
    codes.flatMap((code) => [(item + code) % 3 === 0, (item + code) % 3 === 0 || item === 1]);
  const lines = Array.from({ length: 30 }, (_, item) => [`e${item}`, ...ratings(item).map(Number)]);
  const head = ['id', ...codes.flatMap((code) => [`code${code}_KT`, `code${code}_MW`])];
  await openRatings(page, [head, ...lines].join('\n'));
  await expect(row(page, 'Pooled')).toBeVisible();
  expect(await overview(page).getByRole('row').count()).toBeLessThan(40);
  await expect(async () => {
    await page.locator('.overview-frame').evaluate((frame) => frame.scrollTo(0, frame.scrollHeight));
    await expect(button(page, 'code299')).toBeInViewport({ timeout: 1000 });
  }).toPass();

  const save = (format) => downloadOf(page, button(page, `Save Overview as ${format}`));
  expect(String(await save('SVG'))).toMatch(/>code0<.*>code299</);
  const png = await save('PNG');
  expect(png.readUInt32BE(16) * png.readUInt32BE(20)).toBeLessThan(16.7e6);

  await page.emulateMedia({ media: 'print' });
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await expect(overview(page).getByRole('rowheader')).toHaveCount(301);
  await expect(button(page, 'code150')).toBeVisible();
});
