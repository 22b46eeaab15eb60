import { By, Key, until } from 'selenium-webdriver';
import { vi } from 'vitest';

/** A deadline for failing, not a pause: every wait ends as soon as its condition holds. */
const PATIENCE = 30_000;

/** Repeats `check` until it passes. */
export const eventually = (check) => vi.waitFor(check, { timeout: PATIENCE, interval: 50 });

// WebDriver has no access to downloads, so the files that the page offers are kept in it.
const KEEP_DOWNLOADS = `
  const blobs = new Map();
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) => {
    const address = createObjectURL(blob);
    blobs.set(address, blob);
    return address;
  };
  HTMLAnchorElement.prototype.click = function () { window.downloaded = blobs.get(this.href); };`;

const KEEP_FAULTS = `
  window.faults = [];
  addEventListener('error', ({ message }) => faults.push(message));
  addEventListener('unhandledrejection', ({ reason }) => faults.push(String(reason)));
  addEventListener('securitypolicyviolation', (event) => faults.push(event.violatedDirective + ' ' + event.blockedURI));`;

/** What a person does with the page at `address`, by the names that the page shows. */
export function userOf(browser, address) {
  const find = (locator) => browser.wait(until.elementLocated(locator), PATIENCE);
  const control = (name) => find(By.xpath(`//*[@aria-label="${name}" or @id=//label[.="${name}"]/@for]`));
  const shortcut = (key) => browser.actions().keyDown(Key.CONTROL).sendKeys(key).keyUp(Key.CONTROL).perform();
  const fromPage = (expression) =>
    browser.wait(() => browser.executeScript(`return ${expression}`), PATIENCE, `Waiting for ${expression}`);

  async function click(name) {
    const named = `[contains(., "${name}") or contains(@aria-label, "${name}")]`;
    const button = await find(By.xpath(`//button[not(@disabled or @aria-disabled="true")]${named}`));
    await browser.executeScript(`arguments[0].scrollIntoView({ block: 'center' })`, button);
    await button.click();
  }

  return {
    click,
    sizeOf: async (selector) =>
      browser.executeScript(
        'return arguments[0].getBoundingClientRect().toJSON()',
        await find(By.css(selector)),
      ),
    text: (selector) =>
      browser.executeScript('return document.querySelector(arguments[0])?.textContent', selector),
    faults: () => browser.executeScript('return faults'),

    async visit(fragment = '') {
      // Otherwise a change of fragment alone would keep the page that is open.
      await browser.get('about:blank');
      await browser.get(address + fragment);
      await browser.executeScript(KEEP_DOWNLOADS + KEEP_FAULTS);
      await control('Result');
    },

    async type(name, text) {
      await (await control(name)).click();
      await shortcut('a');
      await browser.actions().sendKeys(text).perform();
    },

    openFile: async (path) => (await find(By.css('input[type=file]'))).sendKeys(path),

    /** Puts each flavour, by media type, on the browser's real clipboard. */
    async copy(flavours) {
      await browser.executeScript(
        `const flavours = Object.entries(arguments[0]);
        window.hasCopied = false;
        getSelection().selectAllChildren(document.querySelector('h1'));
        addEventListener('copy', (event) => {
          for (const [type, data] of flavours) event.clipboardData.setData(type, data);
          event.preventDefault();
          window.hasCopied = true;
        }, { once: true });`,
        flavours,
      );
      await shortcut('c');
      await fromPage('hasCopied');
    },

    async paste(name) {
      await (await control(name)).click();
      await shortcut('v');
    },

    /** Clicks a button that copies, and gives the clipboard's flavours as another program would get them. */
    async copyWith(name) {
      // The page says so only for a moment, which polling could miss.
      await browser.executeScript(`
        window.isDone = false;
        new MutationObserver(() => (window.isDone ||= !!document.querySelector('[data-outcome=done]')))
          .observe(document, { subtree: true, attributeFilter: ['data-outcome'] });`);
      await click(name);
      await fromPage('isDone');
      await browser.executeScript(`
        window.pasted = undefined;
        const box = document.body.appendChild(document.createElement('div'));
        box.contentEditable = true;
        box.focus();
        addEventListener('paste', (event) => {
          window.pasted = { text: event.clipboardData.getData('text/plain'), html: event.clipboardData.getData('text/html') };
          event.preventDefault();
          event.stopImmediatePropagation();
          box.remove();
        }, { once: true, capture: true });`);
      await shortcut('v');
      return fromPage('pasted');
    },

    async downloadWith(name) {
      await browser.executeScript('window.downloaded = undefined');
      await click(name);
      await fromPage('downloaded !== undefined');
      const dataAddress = await browser.executeAsyncScript(`
        const reader = new FileReader();
        reader.onload = () => arguments[0](reader.result);
        reader.readAsDataURL(downloaded);`);
      return Buffer.from(dataAddress.slice(dataAddress.lastIndexOf(',') + 1), 'base64');
    },
  };
}
