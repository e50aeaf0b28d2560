// web-llm on the GPU beside wllama on the CPU, with the same weights in the same browser: a whole
// prediction of a 30-row program, and one token of it. See docs/benchmarks.md.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import type { Plugin } from 'vite';
import { modelFolder } from '../../src/cli/commands/serve/model-folder.ts';
import { runGgufTool } from '../../src/core/model/testing/tiny-model.ts';
import { findBrowser } from '../../tools/browsers.js';
import { packageFiles, sandboxFiles } from '../../tools/sandbox-files.ts';
import { PROGRAM } from '../builtin/program.ts';
import { atLeast, median, printTable } from '../tracer/figures.ts';
import { serve } from '../tracer/sites.ts';
import type { Bench, Processor, Timing } from './page/main.ts';

declare const bench: Bench;

const GENERAL = 'SmolLM2-135M-Instruct';
const GOAL = 2;
const MODELS = '.cache/bench/engine-models';

const { values } = parseArgs({
  options: {
    // Tries the benchmark itself with no GPU: one run, of the built-in model only.
    emulated: { type: 'boolean' },
    headed: { type: 'boolean' },
  },
});
const runs = values.emulated ? 1 : 3;

let models: ReturnType<typeof modelFolder> | undefined;
const servedModels: Plugin = {
  name: 'served-models',
  configurePreviewServer({ middlewares }) {
    middlewares.use((request, response, next) =>
      models ? models.handle(request, response, next) : next(),
    );
  },
};
const server = await serve('engines', {
  configFile: false,
  root: 'bench/engines/page',
  worker: { format: 'es' },
  plugins: [sandboxFiles(), packageFiles(), servedModels],
  // Without these, wllama has one thread.
  preview: {
    headers: {
      'Cross-Origin-Opener-Policy': 'same-origin',
      'Cross-Origin-Embedder-Policy': 'require-corp',
    },
  },
});
const browser = await chromium.launchPersistentContext('', {
  // Playwright's default build for headless runs has no use of the GPU.
  channel: 'chromium',
  executablePath: findBrowser('chromium'),
  headless: !values.headed,
  args: ['--enable-unsafe-webgpu', ...(values.emulated ? [] : realGpuFlags())],
});
const page = await browser.newPage();
try {
  if (values.emulated) {
    // The app refuses a GPU that it knows to be emulated.
    await page.addInitScript(
      "Object.defineProperty(GPUAdapterInfo.prototype, 'isFallbackAdapter', { value: false })",
    );
  }
  await page.goto(server.resolvedUrls?.local[0] ?? '');
  const gpu = await page.evaluate(() => bench.detectGpu());
  if (gpu.usable) {
    await compare('The built-in model', true);
    if (!values.emulated) {
      models = prepareGeneralModel();
      console.log(`\nSpeed-up per token: ${atLeast(await compare(GENERAL, false), GOAL)}`);
    }
  } else {
    console.error(`${gpu.reason} Nothing was measured. If there is a GPU, try --headed.`);
    process.exitCode = 1;
  }
} finally {
  await browser.close();
  await server.close();
}

function realGpuFlags(): string[] {
  return ['--enable-gpu', ...(process.platform === 'linux' ? ['--enable-features=Vulkan'] : [])];
}

function prepareGeneralModel() {
  const downloaded = runGgufTool('get.py', `HuggingFaceTB/${GENERAL}`);
  const file = join(MODELS, basename(downloaded));
  mkdirSync(MODELS, { recursive: true });
  copyFileSync(downloaded, file);
  execFileSync(process.execPath, ['tools/venv.js', 'python', 'tools/webgpu/convert.py', file]);
  return modelFolder(MODELS);
}

/** Prints the medians, and returns the GPU's speed-up per token. The engines take turns. */
async function compare(name: string, isBuiltin: boolean): Promise<number> {
  const timings: Record<Processor, Timing[]> = { cpu: [], gpu: [] };
  for (let run = 0; run < runs; run++) {
    for (const processor of ['cpu', 'gpu'] as const) {
      const args = [PROGRAM, isBuiltin, processor] as const;
      timings[processor].push(await page.evaluate((args) => bench.time(...args), args));
    }
  }
  const row = (label: string, key: keyof Timing) => {
    const cpu = median(timings.cpu.map((timing) => timing[key]));
    const gpu = median(timings.gpu.map((timing) => timing[key]));
    return { ratio: cpu / gpu, cells: [label, cpu, gpu, (cpu / gpu).toFixed(2)] };
  };
  const perToken = row('One token, ms', 'tokenMs');
  const rows = [row('Whole prediction, ms', 'predictionMs'), perToken, row('Tokens', 'tokens')];
  printTable(
    name,
    ['', 'wllama', values.emulated ? 'web-llm, emulated GPU' : 'web-llm', 'Ratio'],
    rows.map(({ cells }) => cells),
  );
  return perToken.ratio;
}
