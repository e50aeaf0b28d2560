import { judge } from '../diagnose/opinion.ts';
import { openEngine } from '../model/node.ts';
import { predict as ask, whyNotPredictable } from '../predict/predict.ts';
import type { Mode } from '../trace/prediction.ts';
import { explain } from './explain.ts';
import { readProgram } from './files.ts';
import { printJson, printLines, showDownload } from './print.ts';
import { comparisonReport, predictionReport } from './report.ts';
import { runProgram, type RunFlags } from './run-program.ts';
import { UsageError } from './usage-error.ts';

export interface PredictFlags extends RunFlags {
  model: string;
  modelName?: string;
  mode: Mode;
  reasoning?: boolean;
  maxTokens: number;
  yes?: boolean;
}

export async function predict(path: string, flags: PredictFlags): Promise<void> {
  const { mode, reasoning, stdin, seed, maxTokens } = flags;
  if (reasoning && mode !== 'output') throw new UsageError('--reasoning goes with --mode output.');
  const source = await readProgram(path);
  const projection = await runProgram(source, flags);
  const obstacle = whyNotPredictable(projection);
  if (obstacle) throw new UsageError(`${path}: ${obstacle}`);

  const engine = await openEngine(flags.model, {
    name: flags.modelName,
    key: process.env.LOCKSTEP_API_KEY,
    download: flags.yes,
    onProgress: showDownload,
  });
  const prediction = await ask(engine, projection, {
    mode,
    reasoning,
    stdin,
    seed,
    maxTokens,
  }).finally(() => engine.close());
  if (flags.json) return printJson(prediction);
  const opinion = judge('model', projection, prediction);
  const explanations = await explain(source, flags, projection, opinion);
  return printLines([
    ...predictionReport(source, prediction),
    '',
    ...comparisonReport(opinion, engine.info.model, projection.trace, explanations),
  ]);
}
