// Measures the speeds in docs/benchmarks.md. Name sections to run only those.
import { cpus, loadavg } from 'node:os';
import { chromium } from '@playwright/test';
import type { PreviewServer } from 'vite';
import { findBrowser } from '../../tools/browsers.js';
import { explaining } from './explaining.ts';
import { Meter } from './meter.ts';
import { playground } from './playground.ts';
import { comparing, heapScaling, lengthScaling } from './scaling.ts';
import { serveApp, serveBenchPage } from './sites.ts';
import { starting } from './start.ts';
import { throughput } from './throughput.ts';

const browser = await chromium.launch({ executablePath: findBrowser('chromium') });
const sites: Partial<Record<'app' | 'page', PreviewServer>> = {};
const addressOf = (site: PreviewServer) => site.resolvedUrls?.local[0] ?? '';

const onBenchPage = (measure: (meter: Meter) => Promise<void>) => async () => {
  const meter = await Meter.open(browser, addressOf((sites.page ??= await serveBenchPage())));
  await measure(meter);
  await meter.page.close();
};

const SECTIONS: Record<string, () => Promise<void>> = {
  throughput: onBenchPage(throughput),
  heap: onBenchPage(heapScaling),
  length: onBenchPage(lengthScaling),
  compare: onBenchPage(comparing),
  playground: async () => playground(browser, addressOf((sites.app ??= await serveApp()))),
  start: async () =>
    starting(
      addressOf((sites.app ??= await serveApp())),
      addressOf((sites.page ??= await serveBenchPage())),
    ),
  explain: async () => explaining(browser, addressOf((sites.app ??= await serveApp()))),
};

try {
  console.log(`Chromium ${browser.version()} on ${cpus().length} cores of ${cpus()[0]?.model}`);
  const chosen = process.argv.slice(2);
  for (const name of chosen.length > 0 ? chosen : Object.keys(SECTIONS)) {
    const section = SECTIONS[name];
    if (!section) throw new Error(`The sections are ${Object.keys(SECTIONS).join(', ')}.`);
    await section();
    console.log(`\nLoad average: ${loadavg()[0]?.toFixed(1)}`);
  }
} finally {
  await browser.close();
  await Promise.all(Object.values(sites).map((site) => site.close()));
}
