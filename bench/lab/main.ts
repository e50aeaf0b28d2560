// How much of an experiment's time is the model's, and how much is ours. See docs/benchmarks.md.
import { parseArgs } from 'node:util';
import { isBuiltin } from '../../src/core/model/index.ts';
import { openEngine } from '../../src/core/model/node.ts';
import { nodeRuntime } from '../../src/core/run/node.ts';
import { toJsonLine } from '../../src/core/storage/index.ts';
import { readExperiment } from '../../src/research/experiment/experiment.ts';
import { makePlan } from '../../src/research/experiment/plan.ts';
import { report } from '../../src/research/experiment/report.ts';
import { runPlan } from '../../src/research/experiment/run.ts';
import { estimateSeconds, measureSpeed } from '../../src/research/experiment/time-estimate.ts';
import { STUDIES } from '../../src/research/studies.ts';
import { generate } from '../../src/study/datasets/generate.ts';
import type { AnswerRecord } from '../../src/study/index.ts';

const GOAL = 0.9;
const { values } = parseArgs({
  options: { model: { type: 'string' }, programs: { type: 'string', default: '10' } },
});
if (!values.model) throw new Error('Give --model: builtin, a GGUF file, or an endpoint’s URL.');

const engine = await openEngine(values.model);
const runtime = nodeRuntime();
const data = generate(
  { count: Number(values.programs), steps: 6, constructs: ['branch', 'list'] },
  0,
);
// The built-in model is not timed beforehand, and predicts no inputs.
const isGeneral = !isBuiltin(engine.info);
const speed = isGeneral && (await measureSpeed(engine));
// Python starts once, whatever the size of the experiment.
await runtime.run({ source: '' });

for (const id of ['output', ...(isGeneral ? ['input'] : []), 'trace', 'runtime']) {
  const models = [{ model: values.model, concurrency: 1 }];
  const [experiment, study] = readExperiment({ data: 'generated', study: id, models }, STUDIES);
  const start = performance.now();
  const plan = await makePlan(experiment, study, data, runtime);
  const answers: AnswerRecord[] = [];
  await runPlan(plan, {
    runtime,
    earlier: [],
    signal: new AbortController().signal,
    withModel: (_, use) => use(engine),
    save: async (answer) => void answers.push(JSON.parse(toJsonLine(answer))),
  });
  report({ header: plan.header, answers }, study);
  const seconds = (performance.now() - start) / 1000;
  const share = answers.reduce((sum, answer) => sum + answer.seconds, 0) / seconds;
  const estimate = speed && estimateSeconds(experiment, study, data.items, speed);
  console.log(
    `${id}: ${(100 * share).toFixed(1)}% inside the engine (${share >= GOAL ? 'met' : 'missed'}), ` +
      `${seconds.toFixed(0)} s${estimate ? ` against an estimate of ${estimate.toFixed(0)} s` : ''}`,
  );
}
runtime.close();
await engine.close();
