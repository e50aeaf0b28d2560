import { closeBench, type Bench } from '../experiment/subject.ts';
import { browserBatchRunner } from '../python/browser.ts';
import { browserVerifier } from '../symbolic/browser.ts';
import { parserInPage } from './outline.ts';

/** Lends Python, the parser and the solver for as long as `use` takes. */
export async function withBench<T>(use: (bench: Bench) => Promise<T>): Promise<T> {
  const parser = await parserInPage();
  const bench = { python: browserBatchRunner(), parser, verifier: browserVerifier() };
  return use(bench).finally(() => closeBench(bench));
}
