// Brings the recordings of the examples and the lessons up to date. A reply is asked for again only
// if it is missing, or was given to another prompt or by another model, so a run resumes. Given the
// ids of lessons, it records only those.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { relative } from 'node:path';
import { parseArgs } from 'node:util';
import { compare, summarize } from '../src/core/compare/index.ts';
import { RECORDING_FORMAT, type Recording } from '../src/core/diagnose/index.ts';
import { isBuiltin, type Engine } from '../src/core/model/index.ts';
import { openEngine } from '../src/core/model/node.ts';
import {
  ALL_METHODS,
  METHODS,
  predict,
  replayTranscript,
  type ModelPrediction,
  type PredictionMethod,
} from '../src/core/predict/index.ts';
import { EXAMPLES } from '../src/core/programs/index.ts';
import { nodeRuntime } from '../src/core/run/node.ts';
import { readCourse, readProgram, recordingPath } from '../src/learn/course/node.ts';
import { runTask } from '../src/learn/exercise/task-runs.ts';
import { isInTrace } from '../src/learn/format/question.ts';

/** Enough for every program, and an end to a general model that loops. */
const MAX_TOKENS = 400;
/** This lesson's replies are by `--trained` and `--untrained`. All others are by `--model`. */
const ABOUT_TRAINING = 'can-it-be-taught';
/** `--reasoner` gives the replies that reason aloud, which the built-in model can't. */
const ROLES = ['model', 'reasoner', 'trained', 'untrained'] as const;
type Role = (typeof ROLES)[number];

const text = { type: 'string' } as const;
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    model: text,
    reasoner: text,
    trained: text,
    untrained: text,
    jobs: { ...text, default: '1' },
  },
});
const engines = new Map<Role, Engine>();
for (const role of ROLES) if (values[role]) engines.set(role, await openEngine(values[role]));
const main = engines.get('model');
const reasoner = values.reasoner || (main && isBuiltin(main.info)) ? 'reasoner' : 'model';
const runtime = nodeRuntime();

const only = positionals.length > 0 ? positionals : undefined;
const waiting: Parameters<typeof record>[] = [];
for (const { id } of only ? [] : EXAMPLES) {
  const path = `src/core/programs/examples/${id}`;
  const task = { question: { kind: 'output' }, ifSections: [] } as const;
  const source = readFileSync(`${path}.py`, 'utf8');
  waiting.push([`${path}.recording.json`, source, task, ALL_METHODS, 'model']);
}
for (const folder of readCourse(only).flatMap((unit) => unit.lessons)) {
  const role = folder.id === ABOUT_TRAINING ? 'trained' : 'model';
  for (const task of folder.lesson.tasks) {
    const path = relative('.', recordingPath(folder, task));
    const methods = isInTrace(task.question) ? (['trace'] as const) : [];
    waiting.push([path, readProgram(folder, task), task, methods, role]);
  }
}
// A server with several slots writes several replies in little more time than one.
await Promise.all(
  Array.from({ length: Number(values.jobs) }, async () => {
    for (let job; (job = waiting.shift());) await record(...job);
  }),
);
runtime.close();
for (const engine of engines.values()) await engine.close();

async function record(
  path: string,
  source: string,
  task: Parameters<typeof runTask>[2],
  methods: readonly PredictionMethod[],
  role: Role,
): Promise<void> {
  const earlier: Partial<Recording> = existsSync(path)
    ? JSON.parse(readFileSync(path, 'utf8'))
    : {};
  const { real, recorded: run, mistakes: mistaken } = await runTask(runtime, source, task);
  const mistakes = Object.fromEntries(mistaken.map(({ belief, recorded }) => [belief, recorded]));

  async function reply(old: ModelPrediction | undefined, method: PredictionMethod, by: Role) {
    const engine = engines.get(by);
    // A model that is trained again keeps its name.
    const asksBuiltin = !!engine && isBuiltin(engine.info);
    const isSame = by !== 'trained' && !asksBuiltin && engine?.info.model === old?.model.model;
    const canKeep = old && (!engine || isSame);
    const maxTokens = asksBuiltin ? undefined : MAX_TOKENS;
    const prediction =
      (canKeep && (await replayTranscript(old, real, { runtime }))) ||
      (engine && (await predict(engine, real, { ...METHODS[method], runtime, maxTokens })));
    if (prediction) {
      const { headline } = summarize(compare(real, prediction), 'The model', real.trace.length);
      console.log(`${path}, ${method}, --${by}: ${headline}`);
    } else {
      console.error(`${path}, ${method}: needs a new reply. Give --${by}.`);
      process.exitCode = 1;
    }
    return prediction ?? old;
  }

  const predictions = { ...(methods.length > 0 && earlier.predictions) };
  const untrained =
    role === 'trained' && methods.length > 0
      ? await reply(earlier.untrained, 'trace', 'untrained')
      : undefined;
  const known = { format: RECORDING_FORMAT, source, outline: real.outline, run, mistakes } as const;
  if (methods.length === 0) save(path, { ...known, predictions });
  for (const method of methods) {
    predictions[method] = await reply(
      predictions[method],
      method,
      method === 'reasoning' ? reasoner : role,
    );
    save(path, { ...known, predictions, ...(untrained && { untrained }) });
  }
}

/** A field to a line, so that a change shows which part it touched. */
function save(path: string, recording: Recording): void {
  const fields = Object.entries(recording).map(
    ([key, value]) => ` "${key}": ${JSON.stringify(value)}`,
  );
  writeFileSync(path, `{\n${fields.join(',\n')}\n}\n`);
}
