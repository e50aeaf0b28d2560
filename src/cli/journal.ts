// The results file of a run, which is only ever added to.
import { appendFileSync, existsSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import type { Answer } from '../experiment/answer.ts';
import { ExperimentError } from '../experiment/experiment.ts';
import { OTHER_GENERATOR, readResults, whatDiffers, type Header } from '../experiment/results.ts';
import { toLine } from '../storage/json.ts';
import { UsageError } from './usage-error.ts';

/** Returns the answers that are already in it, and a way to add more. */
export function openJournal(path: string, header: Header) {
  const earlier = attempt(path, () => {
    const bytes = existsSync(path) ? readFileSync(path) : Buffer.alloc(0);
    if (bytes.length > 0) return resume(path, bytes, header);
    writeFileSync(path, toLine(header));
    return [];
  });
  const save = (answer: Answer) => attempt(path, () => appendFileSync(path, toLine(answer)));
  return { earlier, save };
}

function resume(path: string, bytes: Buffer, header: Header): readonly Answer[] {
  // A process that is killed may leave half a line, whose question is simply asked again.
  const whole = bytes.subarray(0, bytes.lastIndexOf('\n') + 1);
  const results = readResults(whole.toString('utf8').replace(/^\uFEFF/, ''));
  const differing = whatDiffers(results.header, header);
  if (differing === 'data' && isSameDraw(results.header, header))
    throw new ExperimentError(OTHER_GENERATOR);
  if (differing) throw new ExperimentError(`Its ${differing} would differ.`);
  truncateSync(path, whole.length);
  for (const { where, reason } of results.damaged) console.error(`${path}, ${where}: ${reason}`);
  return results.answers;
}

/** Whether both ask the generator for the same. */
function isSameDraw(...headers: [Header, Header]): boolean {
  const [earlier, later] = headers.map(({ experiment: { data, seed } }) =>
    typeof data === 'object' && 'generate' in data ? { ...data.generate, seed } : undefined,
  );
  return !!earlier && isDeepStrictEqual(earlier, later);
}

function attempt<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const { message } = error as Error;
    throw new UsageError(
      error instanceof ExperimentError
        ? `${path} can’t be continued. ${message} Move it, or name another file with --out.`
        : `${path} can’t be written: ${message}`,
    );
  }
}
