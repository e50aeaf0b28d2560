// Brings the recordings of the examples and the lessons up to date. A reply is asked for again only
// if it is missing, or was given to another prompt or by another model, so a run resumes.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { parseArgs } from 'node:util';
import { readCourse } from '../src/course/files.ts';
import type { Task } from '../src/course/lesson.ts';
import { recordMistakes } from '../src/course/mistakes.ts';
import { openEngine } from '../src/model/node.ts';
import { predict } from '../src/predict/predict.ts';
import { reread } from '../src/predict/reread.ts';
import { ALL_WAYS, WAYS, type Way } from '../src/predict/ways.ts';
import { EXAMPLES } from '../src/programs/examples.ts';
import { RECORDING_FORMAT, recordRun, type Recording } from '../src/programs/recording.ts';
import { nodeBatchRunner } from '../src/python/node.ts';
import { nodeParser } from '../src/syntax/node.ts';
import { outline } from '../src/syntax/outline.ts';
import { compare } from '../src/trace/compare/compare.ts';
import { summarize } from '../src/trace/compare/summary.ts';
import { project } from '../src/trace/projection/project.ts';

/** Enough for every program, and an end to a model that loops. */
const MAX_TOKENS = 400;

const { values } = parseArgs({
  options: { model: { type: 'string' }, jobs: { type: 'string', default: '1' } },
});
const engine = values.model === undefined ? undefined : await openEngine(values.model);
const [runner, parser] = [nodeBatchRunner(), await nodeParser()];

const lessons = readCourse().flatMap((unit) => unit.lessons);
const waiting = [
  ...EXAMPLES.map(
    ({ id }) =>
      () =>
        record(`src/programs/examples/${id}.py`, ALL_WAYS, { refutations: [] }),
  ),
  ...lessons.flatMap(({ path, lesson }) =>
    lesson.tasks.map((task) => () => record(relative('.', join(path, task.file)), ['trace'], task)),
  ),
];
// A server with several slots writes several replies in little more time than one.
await Promise.all(
  Array.from({ length: Number(values.jobs) }, async () => {
    for (let job; (job = waiting.shift());) await job();
  }),
);
runner.close();
await engine?.close();

async function record(
  program: string,
  ways: readonly Way[],
  { refutations, stdin }: Pick<Task, 'refutations' | 'stdin'>,
): Promise<void> {
  const source = readFileSync(program, 'utf8');
  const path = program.replace(/\.py$/, '.recording.json');
  const earlier = existsSync(path) && (JSON.parse(readFileSync(path, 'utf8')) as Recording);
  const [run, trace] = await recordRun(runner, { source, stdin });
  const projection = project(trace, outline(parser, source));
  const mistakes = await recordMistakes(runner, refutations, { source, stdin }, trace);
  const predictions = earlier ? { ...earlier.predictions } : {};

  for (const way of ways) {
    const old = predictions[way];
    const keeps = old && (!engine || engine.info.model === old.model.model);
    const prediction =
      (keeps && (await reread(old, projection, { stdin }))) ||
      (engine &&
        (await predict(engine, projection, { ...WAYS[way], stdin, maxTokens: MAX_TOKENS })));
    if (prediction) {
      predictions[way] = prediction;
      const { headline } = summarize(compare(projection, prediction), 'The model', trace.length);
      console.log(`${program}, ${way}: ${headline}`);
    } else {
      console.error(`${program}, ${way}: needs a new reply. Give --model.`);
      process.exitCode = 1;
    }
    const { outline } = projection;
    save(path, { format: RECORDING_FORMAT, source, outline, run, mistakes, predictions });
  }
}

/** A field to a line, so that a change shows which part it touched. */
function save(path: string, recording: Recording): void {
  const fields = Object.entries(recording).map(
    ([key, value]) => ` "${key}": ${JSON.stringify(value)}`,
  );
  writeFileSync(path, `{\n${fields.join(',\n')}\n}\n`);
}
