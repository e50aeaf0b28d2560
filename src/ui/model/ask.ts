import { INTERACTIVE_RETRIES, withRetries } from '../../core/model/endpoint/with-retries.ts';
import { isBuiltin, needsGeneralModel, untilAborted, type Engine } from '../../core/model/index.ts';
import {
  generalTaskIn,
  type ModelPrediction,
  type PredictOptions,
} from '../../core/predict/index.ts';
import type { Run } from '../../core/run/index.ts';
import type { Job } from '../jobs.svelte.ts';
import type { ModelSession } from './model-session.svelte.ts';

/**
 * Gets a model, from the user if need be. If they choose none, `use` is not called. `generalTask`
 * names the work, if it is beyond the built-in model.
 */
export async function withEngine(
  session: ModelSession,
  { signal, report, notify }: Job,
  use: (engine: Engine) => Promise<void>,
  generalTask?: string,
): Promise<void> {
  const reason = generalTask && needsGeneralModel(generalTask);
  report({ phase: 'awaiting-model' });
  if (!reason || !session.usesBuiltin) await untilAborted(session.request(), signal);
  // That request may itself have ended with the built-in model.
  if (reason && session.usesBuiltin && !signal.aborted) {
    await untilAborted(session.pickGeneral(reason), signal);
  }
  const { engine } = session;
  if (!engine || signal.aborted || (reason && isBuiltin(engine.info))) return;
  report({ phase: 'reading' });
  try {
    await use(withRetries(engine, { ...INTERACTIVE_RETRIES, onNotice: notify }));
  } catch (error) {
    session.unloadIfCrashed(error);
    throw error;
  }
}

/** Has a model predict a run. `onPrediction` is called each time the prediction grows. */
export function askModel(
  session: ModelSession,
  run: Run,
  options: PredictOptions,
  job: Job,
  onPrediction: (prediction: ModelPrediction) => void,
): Promise<void> {
  const { signal, report } = job;
  let hasBegun = false;
  const onUpdate = (partial: ModelPrediction) => {
    hasBegun = true;
    report({ phase: 'writing' });
    onPrediction(partial);
  };
  const ask = async (engine: Engine) => {
    // Loaded late, since a lesson's predictions are recorded and it seldom needs this code.
    const { predict } = await import('../../core/predict/predict.ts');
    const prediction = await predict(engine, run, { ...options, signal, onUpdate });
    if (hasBegun || !signal.aborted) onPrediction(prediction);
  };
  return withEngine(session, job, ask, generalTaskIn(options));
}
