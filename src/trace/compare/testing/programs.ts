import { existsSync, readFileSync } from 'node:fs';
import { afterAll } from 'vitest';
import { nodeBatchRunner } from '../../../python/node.ts';
import { nodeParser } from '../../../syntax/node.ts';
import { outline } from '../../../syntax/outline.ts';
import { project } from '../../projection/project.ts';

export const runner = nodeBatchRunner();
const parser = await nodeParser();
afterAll(() => runner.close());

/** Really runs a program, and projects its trace. */
export async function run(source, request = {}) {
  return project(await runner.run({ source, ...request }), outline(parser, source));
}

/** The programs in a file, each under a line `--- name`. */
export function split(url) {
  const [, ...parts] = readFileSync(url, 'utf8').split(/^--- (.*)\n/m);
  return parts.flatMap((name, index) => (index % 2 ? [] : [{ name, source: parts[index + 1] }]));
}

/** Beginners' programs, and one for each construct that has bookkeeping of its own. */
export const PROGRAMS = [
  ...split(new URL('constructs.txt', import.meta.url)),
  ...split(new URL('../../../../bench/notations/programs.txt', import.meta.url)),
];

const CRUXEVAL = new URL('../../../../../shared/data/cruxeval/cruxeval.jsonl', import.meta.url);

/** Empty where the data set is absent. */
export function cruxeval() {
  if (!existsSync(CRUXEVAL)) return [];
  const records = readFileSync(CRUXEVAL, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  return records.map(({ id, code, input }) => ({
    name: id,
    source: `${code}\nresult = f(${input})\n`,
  }));
}
