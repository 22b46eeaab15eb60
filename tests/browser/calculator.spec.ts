import { expect, test } from '@playwright/test';
import { button, cell, downloadJson, downloadOf, openPanel, openSamples, openText, result } from './page';

const SCREEN = 'label=Include&label=Exclude';
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

async function typeTable(page, ...counts) {
  await cell(page, 'Include', 'Include').click();
  for (const count of counts) await page.keyboard.type(`${count}\n`);
}

test('the grid, result and chart are on the first screen, and the chart moves nothing as it loads', async ({
  page,
}) => {
  await page.goto('./');
  await expect(page.getByText('This table')).toBeVisible();
  for (const part of [cell(page, 'Exclude', 'Exclude'), result(page), page.getByRole('figure')]) {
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
    await button(page, 'Three decimals, standard error and test').click();
    await expect(result(page)).toContainText(kappa);
    await page.reload();
    await expect(page.getByText('made-up counts')).toBeVisible();
  });
}

test('a typed table survives a reload, without flooding the history', async ({ page }) => {
  await page.goto('./');
  const before = await page.evaluate(() => history.length);
  await typeTable(page, 30, 6, 10, 354);
  await page.getByLabel('Interval', { exact: true }).selectOption('simple');
  await page.getByLabel('Scale', { exact: true }).selectOption('mchugh');
  await page.reload();
  await expect(result(page)).toContainText(/0\.77 95% CI 0\.66 to 0\.88.*Moderate/);
  expect(await page.evaluate(() => history.length)).toBe(before);
  await button(page, 'Copy link').click();
  await expect
    .poll(() => clipboard(page))
    .toMatch(new RegExp(`/tools/kappa/#row=30-10&row=6-354&${SCREEN}&ci=simple&scale=mchugh&v=1$`));
});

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

test('a damaged link shows no result and no example, and leaves work alone', async ({ page }) => {
  await page.goto('./#row=20-10&row=5-16');
  await expect(page.getByRole('alert')).toContainText('cut short');
  await expect(result(page)).not.toContainText(/\d\.\d/);
  await expect(button(page, 'Copy link')).toBeDisabled();
  await typeTable(page, 4, 7, 8, 181);
  await page.evaluate(() => (location.hash = 'row=1-2&row=3-4&v=9'));
  await expect(page.getByRole('alert')).toContainText('newer version');
  await expect(result(page)).toContainText('0.31');
  await expect(page).toHaveURL(/row=4-8&row=7-181/);
});

test('a link that replaces work is one Undo step', async ({ page }) => {
  await page.goto('./');
  await typeTable(page, 4, 7, 8, 181);
  await page.evaluate(() => (location.hash = 'row=30-12&row=8-50&v=1'));
  await expect(result(page)).toContainText('0.58');
  await button(page, 'Undo').click();
  await expect(cell(page, 'Exclude', 'Exclude')).toHaveValue('181');
});

test('a block copied with labels and totals fills the grid', async ({ page }) => {
  await page.goto('./');
  await page.evaluate(() =>
    navigator.clipboard.writeText(
      '\tYes\tNo\tTotal\r\nYes\t30\t12\t42\r\nNo\t8\t50\t58\r\nTotal\t38\t62\t100\r\n',
    ),
  );
  await cell(page, 'Include', 'Include').click();
  await page.keyboard.press('Control+v');
  await expect(cell(page, 'Yes', 'No')).toHaveValue('12');
  await expect(result(page)).toContainText('80 of 100');
});

test('the page asks before it is left with work that the address cannot restore', async ({ page }) => {
  const asks = () => page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
  await page.goto('./');
  expect(await asks()).toBe(false);
  await typeTable(page, 4, 7);
  expect(await asks()).toBe(false);
  await page.keyboard.type('x');
  expect(await asks()).toBe(true);
  await openSamples(page, 'with-consensus.csv');
  await expect(result(page)).toContainText('0.63');
  expect(await asks()).toBe(true);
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
  expect(svg).toContain('rgb(20, 96, 138)');
  expect(svg).not.toContain('var(');
  expect((await save('PNG')).readUInt32BE(16)).toBe(4200);
});

test('the report copies as rich text with tables, and agrees with the card', async ({ page }) => {
  await page.goto(`./#row=30-10&row=6-354&${SCREEN}&ci=simple&v=1`);
  const panel = await openPanel(page, 'Report it');
  await panel.getByLabel('Kind of item').fill('records');
  await expect(panel).toContainText(
    /400 records \(96\.0%\).*κ = 0\.77, 95% CI 0\.66 to 0\.88.*substantial by Landis and Koch/,
  );
  await button(page, 'Copy for Word').click();
  await expect(panel.getByText('Copied')).toBeVisible();
  const html = await page.evaluate(async () =>
    (await (await navigator.clipboard.read())[0].getType('text/html')).text(),
  );
  expect(html).toMatch(/0\.66 to 0\.88.*<table.*>354</s);
  expect(String(await downloadOf(page, button(page, 'Results as CSV')))).toContain(
    'Cohen’s kappa,unweighted,400,0.76744',
  );
});

test('several variables have a summary, a row opens in the grid, and the link holds them all', async ({
  page,
}) => {
  await page.goto('./');
  await openSamples(page, 'several-domains.csv');
  const summary = page.getByRole('region', { name: 'All variables' });
  await expect(summary).toContainText('the mean kappa is 0.56');
  await summary.getByLabel('Pool missing_data').uncheck();
  await expect(summary).toContainText('the mean kappa is 0.49');
  await button(page, 'deviations').click();
  await expect(result(page)).toContainText('0.39');
  const { variables } = await downloadJson(page);
  await page.reload();
  await expect(result(page)).toContainText('0.39');
  expect((await downloadJson(page)).variables).toEqual(variables);
});

test('disagreements are listed, filtered by a cell of the grid, and saved', async ({ page }) => {
  const rows = Array.from(
    { length: 100_000 },
    (_, i) => `r${i},${i % 4 ? 'Include,Exclude' : 'Exclude,Include'}`,
  );
  await page.goto('./');
  await openText(page, ['id,Rater A,Rater B', 'a,Include,Include', 'b,Exclude,Exclude', ...rows].join('\n'));
  const panel = await openPanel(page, 'Disagreements');
  await expect(panel).toContainText('100,000 items');
  await panel.getByRole('table').evaluate((list) => list.scrollTo(0, list.scrollHeight));
  await expect(panel.getByRole('cell', { name: 'r99999' })).toBeVisible();
  expect(await panel.getByRole('row').count()).toBeLessThan(50);
  await cell(page, 'Exclude', 'Include').click();
  await expect(panel).toContainText('25,000 items');
  const csv = String(await downloadOf(page, button(page, 'Download CSV')));
  expect(csv.split('\r\n').slice(0, 3)).toEqual([
    '\uFEFFID,Rater A,Rater B,Consensus',
    'r0,Exclude,Include,',
    'r4,Exclude,Include,',
  ]);
});

test('30 categories can be edited, and 31 give a heat map', async ({ page }) => {
  const link = (k) =>
    `./#${Array.from({ length: k }, (_, i) => `row=${Array.from({ length: k }, (_, j) => (i === j ? 5 : +(j === i + 1))).join('-')}`).join('&')}&v=1`;
  await page.goto(link(30));
  await expect(cell(page, 'Category 30', 'Category 30')).toHaveValue('5');
  await expect(button(page, 'Add category')).toBeDisabled();
  await page.goto(link(31));
  await expect(page.getByText('Most often confused')).toBeVisible();
  await expect(result(page)).toContainText('95% CI');
});

test('data too large for a link empty the address, and the JSON is offered', async ({ page }) => {
  await page.goto(`./#row=1-2&row=3-4&v=1`);
  await openText(
    page,
    [
      'a,b',
      ...Array.from(
        { length: 6000 },
        (_, i) =>
          `${(50 + 9 * Math.sin(i)).toFixed(4)},${(50 + 9 * Math.sin(i) + Math.cos(7 * i)).toFixed(4)}`,
      ),
    ].join('\n'),
  );
  await expect(result(page)).toContainText('ICC');
  await expect(page).toHaveURL(/kappa\/$/);
  await button(page, 'Copy link').click();
  await expect(page.getByRole('alert')).toContainText('Download JSON');
});

test('with many raters, the field being edited keeps its focus while the result is renewed', async ({
  page,
}) => {
  await page.goto('./');
  await openSamples(page, 'three-raters-gaps.csv');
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

for (const block of ['120,100\n105,165', '120 100\n105 165']) {
  test(`${JSON.stringify(block)} pasted into a cell is a table, and no column of thousands`, async ({
    page,
  }) => {
    await page.goto('./');
    await page.evaluate((text) => navigator.clipboard.writeText(text), block);
    await cell(page, 'Include', 'Include').click();
    await page.keyboard.press('Control+v');
    await expect(result(page)).toContainText('285 of 490');
  });
}
