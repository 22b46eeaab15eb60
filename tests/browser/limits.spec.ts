import { closeSync, openSync, rmSync, writeSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { zipSync } from 'fflate';
import { launchOptions } from '../support/chromium';
import { button, result } from './page';

// Files of full size, with the page's heap capped and the test's own time limit.
test.use({
  launchOptions: { ...launchOptions, args: [...launchOptions.args, '--js-flags=--max-old-space-size=512'] },
});
test.describe.configure({ mode: 'default' });

const WORK = './#row=4-8&row=7-181&v=1';

async function openPieces(page, path, pieces) {
  const file = openSync(path, 'w');
  for (const piece of pieces) writeSync(file, piece);
  closeSync(file);
  await page.goto(WORK);
  await page.getByLabel('Open files').setInputFiles(path);
}

async function expectRefusal(page, limit) {
  await expect(page.getByRole('alert')).toContainText(limit, { timeout: 60_000 });
  await button(page, 'Dismiss').click();
  await expect(result(page)).toContainText('0.31');
}

/** Four rows that give kappa 0.5, padded by a column of notes. */
const rows = (note = '') => ['y,y', 'y,y', 'n,n', 'y,n'].map((pair) => `${pair}${note}\n`).join('');
const times = (count, piece) => Array.from({ length: count }, () => piece);

test.afterEach(() => rmSync(test.info().outputPath('large'), { force: true }));

for (const [limit, under, extra] of [
  ['10,000,000 rows', () => times(100, rows().repeat(25_000)), 'y,y\n'.repeat(2)],
  ['500 MB', () => ['a,b,note\n', ...times(499, rows(`,${'x'.repeat(9995)}`).repeat(25))], 'x'.repeat(1e6)],
]) {
  test(`a file within ${String(limit)} is read, and one past it is refused`, async ({ page }, info) => {
    await openPieces(page, info.outputPath('large'), under());
    await expect(result(page)).toContainText('0.50', { timeout: 60_000 });
    page.on('dialog', (dialog) => dialog.accept());
    await page.goto('about:blank');
    await openPieces(page, info.outputPath('large'), [...under(), extra]);
    await expectRefusal(page, limit);
  });
}

test('a small zip that unpacks to 600 MB is refused', async ({ page }, info) => {
  const part = new Uint8Array(100e6).fill(49);
  const entries = Object.fromEntries(times(6, part).map((bytes, at) => [`${at}.csv`, bytes]));
  await openPieces(page, info.outputPath('large'), [zipSync(entries, { level: 1 })]);
  await expectRefusal(page, '500 MB');
});
