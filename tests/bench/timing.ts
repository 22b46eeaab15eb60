import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions } from '../support/chromium';
import { serveSite } from '../support/site';

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** Runs in the page. It times from the user's first event, so the driver's own delays do not count. */
const STOPWATCH = `
  window.watch = { longest: 0 };
  new PerformanceObserver((list) => {
    for (const task of list.getEntries()) watch.longest = Math.max(watch.longest, task.duration);
  }).observe({ type: 'longtask' });
  for (const name of ['click', 'change', 'paste', 'keydown', 'hashchange']) {
    addEventListener(name, () => (watch.started ??= performance.now()), true);
  }
  window.painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  window.shown = (selector, pattern) => new Promise((done) => {
    const check = () => {
      const part = document.querySelector(selector);
      const isBusy = part?.querySelector('.task-status, [aria-busy=true]');
      if (watch.started === undefined || isBusy || !new RegExp(pattern).test(part?.textContent ?? '')) return;
      observer.disconnect();
      painted().then(() => done(performance.now() - watch.started));
    };
    const observer = new MutationObserver(check);
    observer.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
  });`;

const RESULT = ['[aria-label=Result]', '% CI'];

export async function startBench() {
  const site = await serveSite(0);
  const browser = await chromium.launch(launchOptions);
  const session = await browser.newBrowserCDPSession();
  return {
    version: browser.version(),
    address: site.address,
    /** Gives `work` a page of its own with a cold cache. With a fragment, the page is first left to settle there. */
    async withPage(fragment, work) {
      const context = await browser.newContext({
        viewport: { width: 1280, height: 800 },
        permissions: ['clipboard-read', 'clipboard-write'],
      });
      await context.addInitScript(STOPWATCH);
      const page = await context.newPage();
      page.setDefaultTimeout(120_000);
      if (fragment !== undefined) {
        await page.goto(site.address + fragment);
        await page.waitForTimeout(700);
      }
      return work(page).finally(() => context.close());
    },
    /** The peak resident memory of the largest renderer, which holds the page and its workers. Linux only. */
    async peakMegabytes() {
      const { processInfo } = await session.send('SystemInfo.getProcessInfo');
      const peaks = processInfo
        .filter(({ type }) => type === 'renderer')
        .map(({ id }) => /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))[1] / 1024);
      return Math.max(...peaks);
    },
    close: () => browser.close().then(site.close),
  };
}

/** The time from an action until `selector` shows `pattern` and is no longer busy, and the longest task meanwhile. */
export async function timeUntil(page, action, [selector, pattern] = RESULT) {
  await page.evaluate(
    `window.watch = { longest: 0 }; void (window.finished = shown(...${JSON.stringify([selector, pattern])}))`,
  );
  await action();
  const ms = await page.evaluate(
    `Promise.race([finished, new Promise((_, fail) => setTimeout(fail, 120000, new Error('Nothing was shown')))])`,
  );
  return { ms, longest: await longestTask(page) };
}

/** The time from a click until a download starts or the clipboard is written. */
export async function timeExport(page, name) {
  const click = () => page.getByRole('button', { name }).first().click();
  return timeUntil(page, click, ['body:has([data-outcome=done]) h1', '.']);
}

/** Waits a little, so that work that trails the result, such as the chart, counts too. */
export async function longestTask(page) {
  await page.waitForTimeout(450);
  return page.evaluate('watch.longest');
}
