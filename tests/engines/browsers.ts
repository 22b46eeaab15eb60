import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { launchOptions } from '../support/chromium';

function program(...names) {
  const folders = process.env.PATH.split(delimiter);
  const path = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!path) throw new Error(`${names[0]} is not on the PATH.`);
  return path;
}

const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];

/** Each browser's driver, and what to ask of it. WebKit has no headless mode, so it needs a display. */
export const BROWSERS = {
  Chromium: () => ({
    driver: 'chromedriver',
    capabilities: {
      'goog:chromeOptions': {
        binary: launchOptions.executablePath,
        args: [
          '--headless',
          '--disable-component-update',
          '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
          ...launchOptions.args,
          ...asRoot,
        ],
      },
    },
  }),
  Firefox: () => ({
    driver: 'geckodriver',
    capabilities: {
      'moz:firefoxOptions': {
        binary: program('firefox-esr', 'firefox'),
        args: ['-headless'],
        prefs: { 'network.dns.disabled': true },
      },
    },
  }),
  WebKit: () => {
    if (!process.env.DISPLAY) throw new Error('WebKit needs a display: run this under xvfb-run.');
    return { driver: 'WebKitWebDriver', capabilities: {} };
  },
};

export async function startBrowser(name) {
  const { driver, capabilities } = BROWSERS[name]();
  const port = await findFreePort();
  const service = new DriverService(program(driver), { port, args: [`--port=${port}`], loopback: true });
  const executor = new Executor(service.start().then((address) => new HttpClient(address)));
  const browser = WebDriver.createSession(executor, capabilities, () => service.kill());
  await browser.manage().window().setRect({ width: 1280, height: 900 });
  return browser;
}
