import { diagnose, judge } from '../../core/diagnose/index.ts';
import { INTERACTIVE_RETRIES, withRetries } from '../../core/model/endpoint/with-retries.ts';
import { DEFAULT_MODEL, isBuiltin, modelTitle, needsGeneralModel } from '../../core/model/index.ts';
import { openEngine } from '../../core/model/node.ts';
import { generalTaskIn, predict as ask, whyNotPredictable } from '../../core/predict/index.ts';
import type { Run, Runtime } from '../../core/run/index.ts';
import type { Mode } from '../../core/trace/index.ts';
import type { ProgramFlags } from '../input/flags.ts';
import { checkFolder, openProgram } from '../input/program.ts';
import { printJson, printLines } from '../output/print.ts';
import { comparisonReport, predictionReport } from '../output/report.ts';
import { showDownload, showNotice } from '../output/status.ts';
import { UsageError } from '../usage-error.ts';
import { withRuntime } from '../with-runtime.ts';

export interface PredictFlags extends ProgramFlags {
  model: string;
  modelName?: string;
  mode: Mode;
  reasoning?: boolean;
  maxTokens?: number;
  timeout: number;
  retries: number;
  yes?: boolean;
}

export async function predict(path: string, flags: PredictFlags): Promise<void> {
  const { mode, reasoning } = flags;
  if (reasoning && mode !== 'output') throw new UsageError('--reasoning goes with --mode output.');
  const program = await openProgram(path, flags);
  await withRuntime(async (runtime) => {
    const real = await runtime.run(program);
    checkFolder(path, program);
    const obstacle = whyNotPredictable(real);
    if (obstacle) throw new UsageError(`${path}: ${obstacle}`);
    const task = isBuiltin(flags) && generalTaskIn(flags);
    if (task) {
      throw new UsageError(
        `${needsGeneralModel(task)} Give one, such as --model ${DEFAULT_MODEL.cpu}.`,
      );
    }
    const prediction = await askModel(real, runtime, flags);
    if (flags.json) return printJson(prediction);
    const judged = judge('model', real, prediction);
    const explanations = await diagnose(runtime, real, judged);
    return printLines([
      ...predictionReport(program.source, judged),
      '',
      ...comparisonReport(judged, modelTitle(prediction.model), real.trace, explanations),
    ]);
  });
}

async function askModel(real: Run, runtime: Runtime, flags: PredictFlags) {
  const { mode, reasoning, seed, maxTokens, timeout: seconds, retries } = flags;
  const retryPolicy = { ...INTERACTIVE_RETRIES, seconds, retries, onNotice: showNotice };
  const engine = await openEngine(flags.model, {
    name: flags.modelName,
    key: process.env.LOCKSTEP_API_KEY,
    retryPolicy,
    download: flags.yes,
    onProgress: showDownload,
  });
  const options = { mode, reasoning, seed, maxTokens, runtime };
  return ask(withRetries(engine, retryPolicy), real, options).finally(() => engine.close());
}
