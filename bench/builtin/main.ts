// From Predict to the verdict on a 30-row program, on the CPU in the page: the built-in model
// beside SmolLM2-135M. See docs/benchmarks.md.
import { chromium, type Page } from '@playwright/test';
import { runGgufTool } from '../../src/core/model/testing/tiny-model.ts';
import { findBrowser } from '../../tools/browsers.js';
import { median } from '../tracer/figures.ts';
import { serveApp } from '../tracer/sites.ts';
import { PROGRAM } from './program.ts';

const GOAL = 0.1;
const RIVAL = 'SmolLM2-135M-Instruct';
const RUNS = 3;
const MINUTES = 60_000;

interface Timing {
  readonly seconds: number;
  /** What the model wrote, since one that stops early or runs on changes the time. */
  readonly rows: number;
  readonly verdict: string;
}

const rivalFile = runGgufTool('get.py', `HuggingFaceTB/${RIVAL}`);
const server = await serveApp();
const browser = await chromium.launch({ executablePath: findBrowser('chromium') });
try {
  console.log('| Model | Seconds | Rows written | Verdict |\n| --- | --- | --- | --- |');
  const own = await measure('Built-in, with its loading', async () => {});
  const rival = await measure(`${RIVAL}, already loaded`, loadRival);
  const ratio = own / rival;
  console.log(`\nRatio: ${ratio.toFixed(3)} (goal ${GOAL}, ${ratio <= GOAL ? 'met' : 'missed'})`);
} finally {
  await browser.close();
  await server.close();
}

/** The median of several runs. Each has a fresh page, so no prompt is cached. */
async function measure(name: string, prepare: (page: Page) => Promise<void>): Promise<number> {
  const timings: Timing[] = [];
  for (let run = 0; run < RUNS; run++) {
    const page = await browser.newPage({ serviceWorkers: 'block' });
    page.setDefaultTimeout(10 * MINUTES);
    await page.goto(`${server.resolvedUrls?.local[0]}#/play?code=${encodeURIComponent(PROGRAM)}`);
    await prepare(page);
    await secondsToVerdict(page, 'Run');
    const seconds = await secondsToVerdict(page, 'Predict and compare');
    timings.push({ seconds, ...(await outcome(page)) });
    await page.close();
  }
  const seconds = median(timings.map((each) => each.seconds));
  console.log(`| ${name} | ${seconds.toFixed(1)} | ${timings[0]?.rows} | ${timings[0]?.verdict} |`);
  return seconds;
}

async function loadRival(page: Page): Promise<void> {
  await page.getByRole('button', { name: /^Model:/ }).click();
  await page.getByText('On the CPU', { exact: true }).click();
  await page.getByLabel('Open a GGUF file').setInputFiles(rivalFile);
  await page.getByRole('button', { name: /^Model:.*ready/ }).waitFor();
}

function secondsToVerdict(page: Page, button: string): Promise<number> {
  return page
    .getByRole('button', { name: button, exact: true })
    .evaluate(async (element: HTMLElement) => {
      const verdict = document.querySelector('[aria-label=Verdict]');
      const start = performance.now();
      element.click();
      do await new Promise((resolve) => setTimeout(resolve, 20));
      while (verdict?.getAttribute('aria-busy') === 'true');
      return (performance.now() - start) / 1000;
    });
}

async function outcome(page: Page): Promise<Omit<Timing, 'seconds'>> {
  const card = page.getByRole('region', { name: 'Verdict' });
  const [failure] = await card.getByRole('alert').allInnerTexts();
  if (failure) throw new Error(failure);
  const verdict = await card.getByRole('heading').innerText();
  await card.getByRole('button', { name: 'Prompt and raw reply' }).click();
  const reply = await page.getByRole('dialog').locator('.reply pre').innerText();
  return { verdict, rows: reply.split('\n').filter((line) => /^@*\d/.test(line)).length };
}
