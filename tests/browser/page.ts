import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

export const result = (page) => page.getByRole('region', { name: 'Result', exact: true });
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const cell = (page, row, column) =>
  page.getByRole('textbox', { name: `Rater A ${row}, Rater B ${column}`, exact: true });

export const openSamples = (page, ...names) =>
  page.getByLabel('Open files').setInputFiles(names.map((name) => `tests/fixtures/inputs/${name}`));

export const openText = (page, text, name = 'ratings.csv') =>
  page.getByLabel('Open files').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

/** Opens a file whose reading the page asks about, and accepts the proposal. */
export async function openRatings(page, text) {
  await openText(page, text);
  await button(page, 'Use this reading').click();
}

/** Opens one of the four tabs, and returns its panel. */
export async function openPanel(page, name) {
  await page.getByRole('tab', { name, exact: true }).click();
  return page.getByRole('tabpanel', { name, exact: true });
}

export const overview = (page) => page.getByRole('region', { name: 'Overview', exact: true });
export const expectSettled = (page) => expect(page.locator('[aria-busy="true"]')).toHaveCount(0);

export async function openExample(page, title) {
  await button(page, 'Examples').click();
  await button(page, title).click();
}

export async function downloadOf(page, trigger) {
  const [download] = await Promise.all([page.waitForEvent('download'), trigger.click()]);
  return readFileSync(await download.path());
}

export const downloadJson = async (page) =>
  JSON.parse(String(await downloadOf(page, button(page, 'Download JSON'))));

export async function expectAccessible(page, within = 'html') {
  const { violations } = await new AxeBuilder({ page }).include(within).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`)).toEqual([]);
}
