import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const COMMANDS = {
  chromium: ['chromium', 'chromium-browser', 'google-chrome'],
  firefox: ['firefox-esr', 'firefox'],
};

/**
 * The browser that is named by $CHROMIUM or $FIREFOX, or found on PATH. Undefined leaves
 * Playwright to look for it.
 * @param {keyof typeof COMMANDS} browser
 * @returns {string | undefined}
 */
export function findBrowser(browser) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = COMMANDS[browser].flatMap((name) => folders.map((each) => join(each, name)));
  return process.env[browser.toUpperCase()] ?? candidates.find((path) => existsSync(path));
}
