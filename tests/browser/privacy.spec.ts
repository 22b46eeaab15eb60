import { copyFileSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { button, downloadJson, downloadOf, openPanel, openSamples, result } from './page';

const DIST = process.env.DIST ?? 'dist';

/** Runs in a page or a worker, and tries each way of reaching a server. */
async function callOut(address) {
  const settle = (target) =>
    new Promise((resolve) =>
      ['load', 'open', 'error'].forEach((name) => target.addEventListener(name, resolve)),
    );
  const attempts = [
    () => fetch(address, { mode: 'no-cors' }),
    () => import(`${address}module.js`),
    () => settle(new WebSocket(address.replace('http', 'ws'))),
    () => settle(new EventSource(address)),
    () => settle(Object.assign(new Image(), { src: address })),
    () => navigator.sendBeacon(address, 'data'),
  ];
  await Promise.allSettled(
    attempts.map(async (attempt) => Promise.race([attempt(), new Promise((done) => setTimeout(done, 500))])),
  );
}

function offlineCopy(testInfo) {
  const path = testInfo.outputPath('kappa-calculator.html');
  copyFileSync(`${DIST}/kappa-calculator.html`, path);
  return pathToFileURL(path).href;
}

for (const copy of ['hosted', 'offline']) {
  test(`neither the ${copy} page nor its workers can reach a server`, async ({ page, context }, testInfo) => {
    const hits = [];
    const server = createServer((request, response) => response.end(String(hits.push(request.url))));
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    const address = `http://127.0.0.1:${server.address().port}/`;
    try {
      await page.goto(copy === 'hosted' ? './' : offlineCopy(testInfo));
      await openSamples(page, 'three-raters-gaps.csv');
      await button(page, 'Use this reading').click();
      await expect(result(page)).toContainText('95% CI');
      expect(page.workers().length).toBeGreaterThan(1);
      for (const scope of [page, ...page.workers()]) await scope.evaluate(callOut, address);
      expect(hits).toEqual([]);

      // The same attempts do arrive from a page without the policy.
      const control = await context.newPage();
      await control.goto(address);
      await control.evaluate(callOut, address);
      expect(hits.length).toBeGreaterThan(4);
    } finally {
      server.closeAllConnections();
      server.close();
    }
  });
}

test('a whole job fetches only the page’s own files, and breaks no rule of the policy', async ({
  page,
  baseURL,
}) => {
  const [requests, errors] = [[], []];
  page.on('request', (request) => requests.push(request.url()));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.goto('./');
  await openSamples(page, 'workbook-1.xlsx', 'workbook-2.xlsx');
  await button(page, 'Use this reading').click();
  await expect(await openPanel(page, 'Report')).toContainText('Joy');
  await button(page, 'Copy for Word').click();
  await downloadJson(page);
  expect(
    requests.filter(
      (url) => !/^(blob|data):/.test(url) && url !== baseURL && !url.startsWith(`${baseURL}assets/`),
    ),
  ).toEqual([]);
  expect(errors).toEqual([]);
});

test('the single file works offline, and its link is a bare fragment that any copy opens', async ({
  page,
  context,
}, testInfo) => {
  await context.setOffline(true);
  await page.goto(offlineCopy(testInfo));
  await openSamples(page, 'workbook-1.xlsx', 'workbook-2.xlsx');
  await button(page, 'Use this reading').click();
  await expect(result(page)).toContainText('0.44');
  await expect(page.getByText('This table')).toBeVisible();
  expect(
    (await downloadOf(page, button(page, 'Save Kappa against prevalence as PNG'))).length,
  ).toBeGreaterThan(10_000);
  await button(page, 'Copy link').click();
  await expect(page.getByText('Link copied')).toBeVisible();
  await expect(page.getByText('paste it into any copy of the calculator')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^#data=[\w-]+&v=1$/);

  await context.setOffline(false);
  const other = await context.newPage();
  await other.goto('./');
  await other.getByRole('heading', { level: 1 }).click();
  await other.keyboard.press('Control+v');
  await expect(result(other)).toContainText('0.44');
});

test('the page gives its version, and the licences cover what only a worker uses', async ({ page }) => {
  await page.goto('./');
  await page
    .getByRole('button', { name: `Version ${JSON.parse(readFileSync('package.json', 'utf8')).version}` })
    .click();
  await button(page, 'Licences of the bundled libraries').click();
  await expect(page.getByRole('group', { name: 'Licences' })).toContainText('hucre');
  expect(readFileSync(`${DIST}/licences.txt`, 'utf8')).toMatch(/papaparse \d/);
});
