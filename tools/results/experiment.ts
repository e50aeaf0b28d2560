// Runs one of experiments/, or resumes it, and makes its figures.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { isBuiltin } from '../../src/core/model/index.ts';
import { toJsonLine } from '../../src/core/storage/index.ts';
import { count } from '../../src/core/text/format.ts';
import { readExperiment } from '../../src/research/experiment/experiment.ts';
import { progressOf, stateOf } from '../../src/research/experiment/progress.ts';
import { figuresOf, report } from '../../src/research/experiment/report.ts';
import { readResults } from '../../src/research/experiment/results-file.ts';
import type { Results } from '../../src/research/experiment/results.ts';
import type { Published } from '../../src/research/published/published.ts';
import { STUDIES } from '../../src/research/studies.ts';
import { mark } from '../../src/study/index.ts';
import { probePrograms, PROBES } from './probes.ts';

const BLIND_SPOTS = 'blind-spots';
/** What follows "166 programs", by the name of their data set. */
const SOURCES: Record<string, string> = {
  lessons: 'from the lessons',
  'beginners.jsonl': 'like a beginner’s',
  generated: 'from the generator',
  cruxeval: 'from CRUXEval',
  [`${BLIND_SPOTS}.jsonl`]: 'from templates',
};

export const shippedWeights = (): string =>
  createHash('sha256').update(readFileSync('model/builtin.gguf')).digest('hex').slice(0, 12);

export function measure(id: string): Published {
  const path = `experiments/${id}.json`;
  const [experiment, study] = readExperiment(JSON.parse(readFileSync(path, 'utf8')), STUDIES);
  // New weights keep the old name, so their answers must not resume the old weights' file.
  const weights = experiment.models.some(isBuiltin) ? shippedWeights() : undefined;
  const out = `.cache/results/${[id, weights].filter(Boolean).join('-')}.jsonl`;
  for (const folder of ['.cache/results', '.cache/data']) mkdirSync(folder, { recursive: true });
  if (id === BLIND_SPOTS) {
    writeFileSync(`.cache/data/${id}.jsonl`, probePrograms().map(toJsonLine).join(''));
  }
  const command = ['bin/lockstep.js', 'run', path, '--allow-model-code', '--out', out];
  execFileSync(process.execPath, command, { stdio: 'inherit' });

  const results = readResults(readFileSync(out, 'utf8'));
  const state = stateOf(progressOf(results));
  if (state !== 'finished') console.error(`${id} is ${state}. Failed requests count neither way.`);
  const { programs, data } = results.header;
  const source = SOURCES[data.name] ?? `from the data set ${data.name}`;
  return {
    sample: `${count(programs, 'program')} ${source}`,
    weights,
    ...report(results, study),
    ...(id === BLIND_SPOTS && { figures: bySize(results) }),
  };
}

/** A reply that is cut off or unreadable counts as wrong. */
function bySize({ answers }: Results) {
  const measures = Object.entries(PROBES).flatMap(([name, { sizes }]) =>
    sizes.map((size) => ({ id: `${name}/${size}`, title: `${size}`, of: 'programs' })),
  );
  const scored = answers.map((answer) => ({
    ...answer,
    score: { [answer.item.replace(/\/\d+$/, '')]: mark(answer.status === 'right') },
    baseline: {},
  }));
  return figuresOf(measures, [{ entrant: 0, condition: 'direct' }], [scored]);
}
