// What a user does. An action takes a page and gives milliseconds; a trial takes the bench and gives `{ ms, longest }`.
import { median } from 'd3-array';
import { tableCounts } from './studyData';
import { settle, timeUntil, withLongestTask } from './timing';

// What ends an action: a selector, and a pattern that its text must show.
export const INTERVAL = ['.headline', '% CI'];
export const OVERVIEW = ['.overview', '% CI'];
export const PLOT = ['.chart-card', 'SVG'];
export const TAB = ['[role=tabpanel]', '[^]{100}'];
const READING = ['main', 'Use this reading'];
const ACTION_DONE = ['.action:has([data-outcome=done])', ''];

export const EMPTY_TABLE = '#row=0-0&row=0-0&v=1';
/** Less than anyone takes to pick a file, or to reach for the keys. */
const CHOOSING_MS = 400;

const button = (page, name) => page.getByRole('button', { name }).first();

export const tableLink = (k, settings = '') =>
  `#${tableCounts(k)
    .map((row) => `row=${row.join('-')}&`)
    .join('')}${settings}v=1`;

/** From handing over the data to `end`. Where the page shows its reading first, the wait for the click is left out. */
async function timeImport(page, handOver, end) {
  await page.getByText('Open files').first().hover();
  await page.waitForTimeout(CHOOSING_MS);
  const firstAnswer = ['.headline, .reading', `${INTERVAL[1]}|${READING[1]}`];
  const accept = button(page, READING[1]);
  let toEnd;
  const toAnswer = await timeUntil(
    page,
    async () => {
      await page.evaluate(`void (window.ended = shown(...${JSON.stringify(end)}))`);
      await handOver();
    },
    firstAnswer,
  );
  if (await accept.isVisible()) {
    await settle(page);
    toEnd = toAnswer + (await timeUntil(page, () => accept.click(), end));
  }
  return toEnd ?? page.evaluate('ended');
}

export const opening =
  (paths, end = INTERVAL) =>
  (page) =>
    timeImport(page, () => page.getByLabel('Open files').setInputFiles(paths), end);

export const pasting = (text) => async (page) => {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  return timeImport(page, () => page.keyboard.press('Control+v'), INTERVAL);
};

export const following = (fragment, end) => (page) =>
  timeUntil(page, () => page.evaluate(`location.hash = '${fragment}'`), end);

const clicking = (name, end) => (page) => timeUntil(page, () => button(page, name).click(), end);

export const showing = (name) => (page) =>
  timeUntil(page, () => page.getByRole('tab', { name }).click(), TAB);

export const choosing = (label, value, end) => async (page) => {
  const picker = page.getByRole('combobox', { name: label, exact: true }).first();
  if (!(await picker.isVisible())) await page.getByRole('button', { name: 'More', exact: true }).click();
  await settle(page);
  return timeUntil(page, () => picker.selectOption(value), end);
};

/** Until a download starts or the clipboard is written. */
export const exporting = (name, tab) => async (page) => {
  if (tab) await showing(tab)(page);
  return clicking(name, ACTION_DONE)(page);
};

/** From key press to the painted frame, as a median over a burst of typing. */
export async function typing(page) {
  await page.locator('[data-cell="0 0"]').click();
  await page.evaluate(`window.keys = [];
    addEventListener('keydown', async ({ timeStamp }) => keys.push((await painted()) - timeStamp), true)`);
  for (let press = 0; press < 20; press++)
    await page.keyboard.press(press % 2 ? 'Backspace' : '7', { delay: 100 });
  return median(await page.evaluate('keys'));
}

export const onPage = (fragment, action) => (bench) =>
  bench.withPage(fragment, (page) => withLongestTask(page, action));

const savedAll = (bench, name, contents) =>
  [contents].flat().map((content, at) => bench.saved(`${'AB'[at]}-${name}`, content));

/** `contents` is that of one file, or a list of two. */
export const importing = (name, contents, end) => (bench) =>
  onPage(EMPTY_TABLE, opening(savedAll(bench, name, contents), end))(bench);

export const afterImport = (csv, action) => (bench) =>
  bench.withPage(EMPTY_TABLE, async (page) => {
    await opening(savedAll(bench, 'ratings.csv', csv))(page);
    await settle(page);
    return withLongestTask(page, action);
  });
