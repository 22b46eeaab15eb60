import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { launchOptions } from '../support/chromium';
import { serveSite } from '../support/site';

const TIMEOUT_MS = Number(process.env.TIMEOUT_MS ?? 40_000);
const BUSY = '.task-status, [aria-busy=true]';

/** Runs in the page. It times from the user's first event, so the driver's own delays do not count. */
const STOPWATCH = `
  window.watch = { longest: 0 };
  new PerformanceObserver((list) => {
    for (const task of list.getEntries()) watch.longest = Math.max(watch.longest, task.duration);
  }).observe({ type: 'longtask' });
  for (const name of ['click', 'change', 'paste', 'keydown', 'popstate']) {
    addEventListener(name, () => (watch.started ??= performance.now()), true);
  }
  window.painted = () => new Promise((done) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => done(performance.now());
    port2.postMessage(0);
  }));
  window.settled = async () => {
    const started = performance.now();
    for (let quietTurns = 0; quietTurns < 6; ) {
      if (performance.now() - started > ${TIMEOUT_MS}) throw new Error('The page stayed busy.');
      await new Promise((done) => setTimeout(done, 25));
      quietTurns = document.querySelector('${BUSY}') ? 0 : quietTurns + 1;
    }
  };
  window.shown = (selector, pattern) => new Promise((done, fail) => {
    const isShown = () => {
      const part = document.querySelector(selector);
      return part && !part.closest('${BUSY}') && !part.querySelector('${BUSY}') && new RegExp(pattern).test(part.textContent);
    };
    // It must still hold once painted, since a part may turn busy only after its first render.
    const observer = new MutationObserver(async () => {
      if (watch.started === undefined || !isShown()) return;
      const time = await painted();
      if (!isShown()) return;
      observer.disconnect();
      done(time - watch.started);
    });
    observer.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
    setTimeout(() => fail(new Error(selector + ' never showed ' + pattern)), ${TIMEOUT_MS});
  });`;

export async function startBench() {
  const folder = mkdtempSync(join(tmpdir(), 'kappa-bench-'));
  const site = await serveSite(0);
  const browser = await chromium.launch(launchOptions);
  const session = await browser.newBrowserCDPSession();
  return {
    version: browser.version(),
    address: site.address,
    saved(name, content) {
      writeFileSync(join(folder, name), content);
      return join(folder, name);
    },
    /** Gives `work` a page of its own with a cold cache. With a fragment, the page is first left to settle there. */
    async withPage(fragment, work) {
      const context = await browser.newContext({
        viewport: { width: 1280, height: 800 },
        permissions: ['clipboard-read', 'clipboard-write'],
      });
      try {
        await context.addInitScript(STOPWATCH);
        const page = await context.newPage();
        page.setDefaultTimeout(TIMEOUT_MS);
        if (fragment !== undefined) {
          await page.goto(site.address + fragment);
          await page.getByRole('main').waitFor();
          await settle(page);
          await page.evaluate('watch.longest = 0');
        }
        return await work(page);
      } finally {
        await context.close();
      }
    },
    /** The peak resident memory of the largest renderer, which holds the page and its workers. Linux only. */
    async peakMegabytes() {
      const { processInfo } = await session.send('SystemInfo.getProcessInfo');
      const peaks = processInfo
        .filter(({ type }) => type === 'renderer')
        .map(({ id }) => /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))[1] / 1024);
      return Math.max(...peaks);
    },
    async close() {
      await browser.close();
      site.close();
      rmSync(folder, { recursive: true });
    },
  };
}

/** Waits until nothing on the page is busy, and has stayed so for a moment. */
export const settle = (page) => page.evaluate('settled()');

/** The milliseconds from an action until `selector` shows `pattern` and is not busy. */
export async function timeUntil(page, action, [selector, pattern]) {
  await page.evaluate(
    `watch.started = undefined; void (window.finished = shown(...${JSON.stringify([selector, pattern])}))`,
  );
  await action();
  return page.evaluate('finished');
}

/** Runs `timed`, and adds the longest task on the main thread, counting work that trails the result, such as the chart. */
export async function withLongestTask(page, timed) {
  await page.evaluate('watch.longest = 0');
  const ms = await timed(page);
  await settle(page);
  return { ms, longest: await page.evaluate('watch.longest') };
}
