// Playwright can't drive a released Firefox, so these use Puppeteer's WebDriver BiDi client.
import { readFileSync } from 'node:fs';
import { expect, test as base } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { tinyModel } from '../src/core/model/testing/tiny-model.ts';
import { findBrowser } from '../tools/browsers.js';
import { StaticHost } from './static-host.ts';

class Tab {
  constructor(page, host) {
    this.page = page;
    this.host = host;
    this.failures = [];
    page.on('pageerror', ({ message }) => this.failures.push(message));
  }

  open(hash) {
    return this.page.goto(`${this.host.url}#/${hash}`);
  }

  text() {
    return this.page.evaluate(() => document.body.innerText.replace(/\s+/g, ' '));
  }

  shows(pattern) {
    return expect.poll(() => this.text().catch(String), { timeout: 90_000 }).toMatch(pattern);
  }

  /** Clicks the first control on the screen whose text starts with `name`. */
  async click(name) {
    const control = await this.page.waitForFunction(
      (name) =>
        [...document.querySelectorAll('button:enabled, a, label')].find(
          (each) => each.checkVisibility() && each.innerText.trim().startsWith(name),
        ),
      {},
      name,
    );
    await control.click();
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }
}

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads this pattern for dependencies.
  async tab({}, use) {
    const host = await new StaticHost().start();
    const browser = await puppeteer.launch({
      browser: 'firefox',
      executablePath: findBrowser('firefox'),
      defaultViewport: { width: 1280, height: 720 },
    });
    const page = await browser.newPage();
    const tab = new Tab(page, host);
    await use(tab);
    await page.screenshot({ path: test.info().outputPath('last-screen.png') });
    await browser.close();
    host.stop();
    expect(tab.failures).toEqual([]);
  },
});

test.describe.configure({ mode: 'parallel', timeout: 240_000 });

test('a lesson is taken and presented, and a teacher’s own is handed out', async ({ tab }) => {
  await tab.open('lessons/failed-swap');
  await tab.click('It raises an error');
  await tab.click('That’s my answer');
  await tab.click('Skip the check');
  await tab.shows(/You ✕ wrong.*You expected an error/);

  await tab.click('Present');
  await tab.shows(/Show of hands/);
  await tab.press('h', '7', 'PageDown');
  await tab.shows(/First vote.*The model says/);
  await tab.press('PageDown', 'PageDown');
  await tab.shows(/Step 1 of .*Memory after step 1/);
  await tab.click('Exit');

  await tab.open('write');
  await tab.shows(/No mistakes/);
  await tab.click('Hand it out');
  await tab.shows(/Open it in a new tab/);
  await tab.page.goto(await tab.page.$eval('dialog textarea', ({ value }) => value));
  await tab.click('7');
  await tab.click('That’s my answer');
  await tab.shows(/Line 2 makes no copy/);
});

test('a link is shared, and the sandbox holds', async ({ tab }) => {
  await tab.open('play?example=remove-in-loop');
  await tab.click('Share');
  await tab.click('Link or embed');
  await tab.shows(/Open it in a new tab/);
  const link = await tab.page.$eval('dialog textarea', ({ value }) => value);
  await tab.click('✕');
  await tab.page.goto(link);
  await tab.shows(/goes wrong on line.*can’t vouch for it/);

  const address = `${tab.host.url}leak`;
  const leak = `import js\nrequest = js.XMLHttpRequest.new()\nrequest.open('GET', '${address}', False)\nrequest.send()`;
  await tab.open(`play?code=${encodeURIComponent(leak)}`);
  await tab.shows(/What will this program do/);
  await tab.click('Run');
  await tab.shows(/Python stopped on line/);
  expect(tab.host.asked).not.toContain('leak');
  expect(tab.failures.splice(0)).toEqual([expect.stringContaining('Content-Security-Policy')]);
});

test('the editor, Python and a model work with the server stopped', async ({ tab }) => {
  tab.host.offer('Tiny-Q8_0.gguf', readFileSync(tinyModel()));
  await tab.open('teach');
  await tab.click('Make available offline');
  await tab.shows(/Ready\./);
  await tab.click('Model:');
  await tab.shows(/Tiny/);
  await tab.click('Download');
  await tab.shows(/Tiny · ready/);
  tab.host.stop();

  await tab.open('play?code=x');
  // Firefox reports an error for each script that a reload cuts off.
  await tab.shows(/What will this program do/);
  await tab.page.reload();
  expect(await tab.page.evaluate(() => crossOriginIsolated)).toBe(true);
  await (await tab.page.waitForSelector('textarea[aria-label="Python program"]')).click();
  await tab.page.waitForSelector('.monaco-editor.focused');
  await tab.press('End');
  await tab.page.keyboard.type(' = 41 + 1');
  await tab.click('How to ask the model');
  await tab.click('Step by step');
  await tab.click('Predict and compare');
  await tab.shows(/Predicted just now by Tiny.*x = 42/);
});

test('the solver finds an input that fails', async ({ tab }) => {
  await tab.open(`play?code=${encodeURIComponent('x = nondet_int()\nprint(1 // (x - 7))')}`);
  await tab.click('Tools');
  await tab.click('Can it fail?');
  await tab.shows(/Yes: a division by zero on line 2\. Python was run with x = 7/);
  await tab.click('Open its trace');
  await tab.shows(/Path condition so far x - 7 == 0/);
});
