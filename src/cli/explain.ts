import { diagnose } from '../diagnose/diagnose.ts';
import type { MisconceptionId } from '../diagnose/misconceptions.ts';
import type { Opinion } from '../diagnose/opinion.ts';
import { nodeBatchRunner } from '../python/node.ts';
import type { Projection } from '../trace/projection/project.ts';
import type { RunFlags } from './run-program.ts';

/** The misconceptions that account for a prediction's first divergence. */
export function explain(
  source: string,
  { stdin, seed }: RunFlags,
  real: Projection,
  { prediction, comparison }: Opinion,
): Promise<MisconceptionId[]> {
  const runner = nodeBatchRunner();
  return diagnose(runner, { source, stdin, seed }, real, prediction, comparison).finally(() =>
    runner.close(),
  );
}
