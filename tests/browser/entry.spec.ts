import { expect, test } from '@playwright/test';
import { OFFICE_TABLES } from './officeTables';
import { button, cell, downloadJson, expectAccessible, openExample, openText, result } from './page';

const T = 'row=20-5-2-1&row=4-15-6-2&row=1-5-18-4&row=0-2-3-12';
const labelled = (labels) => labels.map((label) => `label=${encodeURIComponent(label)}`).join('&');
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
const counts = (page) =>
  page.locator('[data-cell]').evaluateAll((cells) => cells.map(({ value }) => value).join());
const asksBeforeLeaving = (page) =>
  page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
const kappaOf = async (page) => (await downloadJson(page)).variables[0].coefficients.cohen.value;

async function typeTable(page, ...texts) {
  await page.locator('[data-cell="0 0"]').click();
  for (const text of texts) await page.keyboard.type(`${text}\n`);
}

/** In the text, → is a tab and " / " a new line. */
async function paste(page, { text, html }, target = page.locator('[data-cell="0 0"]')) {
  const content = {
    'text/plain': text.replaceAll('→', '\t').replaceAll(' / ', '\r\n'),
    ...(html && { 'text/html': html }),
  };
  await page.evaluate(async (parts) => {
    const blobs = Object.entries(parts).map(([type, part]) => [type, new Blob([part], { type })]);
    await navigator.clipboard.write([new ClipboardItem(Object.fromEntries(blobs))]);
  }, content);
  await target.click();
  await page.keyboard.press('Control+v');
}

async function copiedLink(page) {
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await button(page, 'Copy link').click();
  await expect.poll(() => clipboard(page)).toContain('v=1');
  return clipboard(page);
}

async function acceptReading(page) {
  await expect(button(page, 'Use this reading').or(button(page, 'Change the reading'))).toBeVisible();
  if (await button(page, 'Use this reading').isVisible()) await button(page, 'Use this reading').click();
}

/** Made-up ratings of two named raters: 30 12 / 8 50, times `copies`. */
function ratingsFile(copies = 1, title = 'A made-up title') {
  const pairs = Object.entries({ 'Cat,Cat': 30, 'Cat,Dog': 12, 'Dog,Cat': 8, 'Dog,Dog': 50 });
  const rows = pairs.flatMap(([pair, count]) => Array(count * copies).fill(pair));
  return ['id,title,Annika,Bodil', ...rows.map((pair, at) => `rec${at},${title} number ${at},${pair}`)].join(
    '\n',
  );
}

test.describe('typing', () => {
  test('thousands typed key by key stay as typed', async ({ page }) => {
    await page.goto('./');
    await typeTable(page, '12,000', '1,050', '950', '6 000');
    await expect(page).toHaveURL(/row=12000-950&row=1050-6000/);
    // po = 0.9; pe = (12950·13050 + 7050·6950)/20000² = 0.545
    await expect(result(page)).toContainText('0.78');
  });

  test('a refused name or weight leaves the earlier one, and a fraction is a weight', async ({ page }) => {
    await page.goto(
      './#row=30-12&row=8-50&label=Include&label=Exclude&weights=custom&wrow=1-0.5&wrow=0-1&v=1',
    );
    await page.getByLabel('Name of category 1').click();
    await page.keyboard.type('Exclude');
    await expect(page.getByRole('alert')).toHaveText('That name is taken');
    await page.getByLabel('Weight of Include against Exclude').click();
    await page.keyboard.type('1.5');
    await page.getByLabel('Weight of Exclude against Include').click();
    await page.keyboard.type('1/4');
    await expect(page).toHaveURL(/label=Include&label=Exclude&wrow=1-0.5&wrow=0.25-1/);
  });

  test('the category editor keeps the focus, and does one thing for one gesture', async ({ page }) => {
    await page.goto(`./#${T}&${labelled(['a', 'b', 'c', 'd'])}&v=1`);
    await button(page, 'Edit categories').click();
    await button(page, 'Move b down').focus();
    for (let presses = 0; presses < 3; presses++) await page.keyboard.press('Enter');
    await expect(button(page, 'Move b down')).toBeFocused();
    await page.getByLabel('Merge a into').focus();
    await page.keyboard.press('ArrowDown');
    await expect(page.getByLabel('Merge a into')).toBeFocused();
    await expect(page).toHaveURL(/label=a&label=c&label=d&label=b&/);
    await expectAccessible(page);
    await button(page, 'Remove c').dblclick();
    await expect(page).toHaveURL(/label=a&label=d&label=b&/);
  });

  test('30 categories can be edited, and 31 give a heat map', async ({ page }) => {
    const link = (k) =>
      `./#${Array.from({ length: k }, (_, i) => `row=${Array.from({ length: k }, (_, j) => (i === j ? 5 : +(j === i + 1))).join('-')}`).join('&')}&v=1`;
    await page.goto(link(30));
    await expect(cell(page, 'Category 30', 'Category 30')).toHaveValue('5');
    await expect(button(page, 'Add category')).toBeDisabled();
    await page.goto(link(31));
    await expect(page.getByText('Tables of up to 30 can be edited')).toBeVisible();
    await expect(result(page)).toContainText('95% CI');
  });

  for (const [labels, count] of [
    [['Include', 'Exclude'], 120_000],
    [['No problems', 'Slight problems', 'Moderate problems', 'Severe problems', 'Unable to walk about'], 120],
  ]) {
    test(`at 360 px no name, count or total of ${labels.length} categories is cut`, async ({ page }) => {
      await page.setViewportSize({ width: 360, height: 740 });
      const rows = labels.map((_, i) => `row=${labels.map((_, j) => (i === j ? count : 17)).join('-')}`);
      await page.goto(
        `./#${rows.join('&')}&${labelled(labels)}&rater=First+radiologist&rater=Second+radiologist&v=1`,
      );
      const cut = await page
        .locator('.grid-frame, .grid :is(th, td, input, textarea)')
        .evaluateAll((parts) =>
          parts
            .filter(
              (part) => part.scrollWidth > part.clientWidth + 1 || part.scrollHeight > part.clientHeight + 1,
            )
            .map((part) => part.outerHTML.slice(0, 120)),
        );
      expect(cut).toEqual([]);
    });
  }
});

test.describe('spacing', () => {
  test('words are equal steps, until an unused level is added on request', async ({ page }) => {
    await page.goto(
      `./#${T}&${labelled(['Strongly disagree', 'Disagree', 'Agree', 'Strongly agree'])}&weights=quadratic&v=1`,
    );
    expect(await kappaOf(page)).toBeCloseTo(0.716, 3);
    await button(page, 'Add this level').click();
    await expect(cell(page, 'Neutral', 'Neutral')).toBeVisible();
    expect(await kappaOf(page)).toBeCloseTo(0.7, 3);
  });

  test('merging two numbers leaves no hole, also in the link', async ({ page }) => {
    await page.goto(`./#${T}&${labelled([1, 2, 3, 4])}&weights=linear&v=1`);
    await button(page, 'Edit categories').click();
    await page.getByLabel('Merge 3 into').selectOption({ label: '2' });
    await button(page, 'Merge').click();
    const other = await page.context().newPage();
    await other.goto(await copiedLink(page));
    expect(await kappaOf(other)).toBeCloseTo(0.635, 3);
  });
});

test.describe('pasting', () => {
  const TEXTS = [
    'A→B→Total / →Yes→No→ / Yes→30→12→42 / No→8→50→58 / Total→38→62→100',
    '→B / →Yes→No→Total / A→Yes→30→12→42 / →No→8→50→58 / →Total→38→62→100',
    '→Yes→No→Overall / Yes→30→12→42 / No→8→50→58',
    '→Patent→Total occlusion→% / Patent→30 (a)→12 (b)→42% / Total occlusion→8 (c)→50 (d)→58%',
    '30,12 / 8,50',
    '30 12 / 8 50',
  ];
  const pastes = { ...OFFICE_TABLES, ...Object.fromEntries(TEXTS.map((text) => [text, { text }])) };
  for (const [name, content] of Object.entries(pastes)) {
    for (const place of ['a cell', 'Paste ratings']) {
      test(`${name}, into ${place}`, async ({ page }) => {
        await page.goto('./');
        if (place !== 'a cell') await button(page, place).click();
        await paste(
          page,
          content,
          place === 'a cell' ? undefined : page.getByRole('textbox', { name: 'Ratings', exact: true }),
        );
        await expect.poll(() => counts(page)).toBe('30,12,8,50');
        await expect(result(page)).toContainText('0.58');
        if (content.html) await expect(page.getByLabel('Ann Yes, Bo No')).toHaveValue('12');
      });
    }
  }

  test('a mistyped total is named, and no number shows', async ({ page }) => {
    await page.goto('./');
    await paste(page, { text: '→Yes→No→Total / Yes→30→12→24 / No→8→50→58 / Total→38→62→100' });
    await expect(page.getByRole('alert')).toContainText('row “Yes”, column “Total” says 24');
    await expect(result(page)).not.toContainText(/\d\.\d/);
  });

  test('a table keeps its order, and the page its methods and typed names, also after Clear', async ({
    page,
  }) => {
    await page.goto('./#row=1-2&row=3-4&weights=linear&ci=wald&level=90&v=1');
    await page.getByLabel('Name of the rater in rows').click();
    await page.keyboard.type('Ann');
    await paste(page, { text: '→Include→Exclude→Maybe / Include→18→2→5 / Exclude→1→96→7 / Maybe→4→8→9' });
    await expect.poll(() => counts(page)).toBe('18,2,5,1,96,7,4,8,9');
    const rest =
      /label=Include&label=Exclude&label=Maybe&rater=Ann&rater=Rater\+B&weights=linear&ci=wald&level=90&/;
    await expect(page).toHaveURL(rest);
    // Maybe lies between: 30 steps missed in all, against (2·25·106 + 2·104·23 + 25·21 + 104·21 + 21·129)/150.
    expect(await kappaOf(page)).toBeCloseTo(1 - 30 / (15_502 / 150), 10);
    await button(page, 'Clear').click();
    await expect(page).toHaveURL(new RegExp(`row=0-0-0&${rest.source}`));
  });
});

test.describe('links', () => {
  test('a typed table survives a reload, without flooding the history', async ({ page }) => {
    await page.goto('./#row=0-0&row=0-0&label=Include&label=Exclude&ci=simple&scale=mchugh&v=1');
    const before = await page.evaluate(() => history.length);
    await typeTable(page, 30, 6, 10, 354);
    await page.reload();
    await expect(result(page)).toContainText(/0\.77.*0\.66 to 0\.88.*Moderate/);
    expect(await page.evaluate(() => history.length)).toBe(before);
    expect(await copiedLink(page)).toMatch(
      /\/tools\/kappa\/#row=30-10&row=6-354&label=Include&label=Exclude&ci=simple&scale=mchugh&v=1$/,
    );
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

  test('data too large for a link empty the address, survive a reload, and go as JSON', async ({ page }) => {
    await page.goto('./#row=1-2&row=3-4&v=1');
    const measured = (i) =>
      `${(50 + 9 * Math.sin(i)).toFixed(4)},${(50 + 9 * Math.sin(i) + Math.cos(7 * i)).toFixed(4)}`;
    await openText(page, ['a,b', ...Array.from({ length: 6000 }, (_, i) => measured(i))].join('\n'));
    await expect(result(page)).toContainText('ICC');
    await expect(page).toHaveURL(/kappa\/$/);
    await page.reload();
    await expect(result(page)).toContainText('ICC');
    await button(page, 'Copy link').click();
    await expect(page.getByRole('alert')).toContainText('Download JSON');
  });
});

test.describe('nothing is lost', () => {
  const savedItems = async (page) => {
    await button(page, 'What is shared').click();
    await page.getByLabel('Item IDs and titles').check();
    return (await downloadJson(page)).study.items.ids;
  };

  test('a reload and Back bring back names and items that the address does not hold', async ({ page }) => {
    await page.goto('./');
    await openText(page, ratingsFile());
    await expect(result(page)).toContainText('0.58');
    expect(await asksBeforeLeaving(page)).toBe(false);
    await page.reload();
    await expect(page.getByLabel('Annika Cat, Bodil Dog')).toHaveValue('12');
    expect(page.url()).not.toMatch(/Annika|rec\d/);

    await page.evaluate(() => (location.hash = 'row=4-8&row=7-181&v=1'));
    await expect(result(page)).toContainText('0.31');
    await page.goBack();
    await expect(page.getByLabel('Annika Cat, Bodil Dog')).toHaveValue('12');
    await page.goto('about:blank');
    await page.goBack();
    expect(await savedItems(page)).toHaveLength(100);
  });

  test('Back from a link to the bare page shows the first screen, and Forward the link', async ({ page }) => {
    await page.goto('./');
    await page.evaluate(() => (location.hash = 'row=4-8&row=7-181&v=1'));
    await expect(result(page)).toContainText('0.31');
    await page.goBack();
    await expect.poll(() => counts(page)).toBe('20,10,5,165');
    await page.goForward();
    await expect.poll(() => counts(page)).toBe('4,8,7,181');
  });

  test('an example file does not cost the ratings: the page asks, and Back returns to them', async ({
    page,
  }) => {
    await page.goto('./');
    await openText(page, ratingsFile());
    await expect(result(page)).toContainText('0.58');
    await openExample(page, 'Measurements');
    await expect(result(page)).toContainText('ICC');
    expect(await asksBeforeLeaving(page)).toBe(true);
    await page.goBack();
    await expect(page.getByLabel('Annika Cat, Bodil Dog')).toHaveValue('12');
  });

  test('a marked cell is still marked after a reload', async ({ page }) => {
    await page.goto('./');
    await typeTable(page, 4, '7x');
    await page.reload();
    await expect(page.getByRole('alert')).toContainText('“7x”');
  });

  test('a link that is ready only during a reload does not cost the table', async ({ page, baseURL }) => {
    await page.goto('./');
    const reloading = new Promise((resolve) => {
      void page.route(baseURL, async (route) => {
        resolve();
        await new Promise((done) => setTimeout(done, 1000));
        await route.continue();
      });
    });
    await page.route(/assets\/links-/, (route) => reloading.then(() => route.continue()));
    await typeTable(page, 4, 7);
    await expect(page).toHaveURL(baseURL);
    await page.reload();
    await expect(page).toHaveURL(/row=4-0&row=7-0/);
  });

  test('the page asks before it is left with ratings that a reload would lose', async ({ page }) => {
    await page.goto('./');
    expect(await asksBeforeLeaving(page)).toBe(false);
    await openText(page, ratingsFile());
    await expect(result(page)).toContainText('0.58');
    await openExample(page, 'Screening with few includes');
    expect(await asksBeforeLeaving(page)).toBe(true);
    await button(page, 'Undo').click();
    expect(await asksBeforeLeaving(page)).toBe(false);
    await openText(
      page,
      ratingsFile(400, 'A made-up title that is long enough to fill the history '.repeat(2)),
    );
    await expect(page.getByLabel('Annika Cat, Bodil Dog')).toHaveValue('4800');
    expect(await asksBeforeLeaving(page)).toBe(true);
  });
});

test('a stray note stays out of the address and the link until it is ticked', async ({ page }) => {
  await page.goto('./');
  await openText(page, `${ratingsFile()}\nrec100,One more made-up title,Dog,ring Mrs Secret`);
  await acceptReading(page);
  await expect(page).toHaveURL(/label=Cat&label=Dog&label=Category\+3/);
  expect(await copiedLink(page)).not.toMatch(/Secret|Annika/);
  await expect(page.getByText('1 rare label goes as “Category”')).toBeVisible();
  await button(page, 'Dismiss').click();

  await button(page, 'What is shared').click();
  const listed = page.getByRole('group', { name: 'Text in the link' });
  await expect(listed).toContainText(/Rater A · Rater B.*Cat · Dog · Category 3/);
  await expectAccessible(page);
  await page.getByLabel('Rare labels').check();
  await page.getByLabel('Rater and group names').check();
  await expect(listed).toContainText(/Annika · Bodil.*ring Mrs Secret/);
  expect(await copiedLink(page)).toMatch(/Secret.*Annika/);

  await openText(page, JSON.stringify(await downloadJson(page)), 'kappa.json');
  await expect(page).not.toHaveURL(/Secret|Annika/);
  await expect(page.getByLabel('Annika Dog, Bodil ring Mrs Secret')).toHaveValue('1');
});
