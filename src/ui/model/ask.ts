import { untilAborted } from '../../model/abort.ts';
import type { Engine } from '../../model/engine.ts';
import { predict, type ModelPrediction, type PredictOptions } from '../../predict/predict.ts';
import type { Projection } from '../../trace/projection/project.ts';
import type { Job } from '../jobs.svelte.ts';
import type { ModelSession } from './model-session.svelte.ts';

/** Gets a model, from the user if need be. If they choose none, `use` is not called. */
export async function withEngine(
  session: ModelSession,
  { signal, report }: Job,
  use: (engine: Engine) => Promise<void>,
): Promise<void> {
  report({ phase: 'awaiting-model' });
  await untilAborted(session.request(), signal);
  const { engine } = session;
  if (!engine || signal.aborted) return;
  report({ phase: 'reading' });
  await use(engine).catch((error: unknown) => {
    session.report(error);
    throw error;
  });
}

/** Hands `take` the model's prediction as that grows. */
export function askModel(
  session: ModelSession,
  projection: Projection,
  options: PredictOptions,
  job: Job,
  take: (prediction: ModelPrediction) => void,
): Promise<void> {
  const { signal, report } = job;
  let hasBegun = false;
  const onUpdate = (partial: ModelPrediction) => {
    hasBegun = true;
    report({ phase: 'writing' });
    take(partial);
  };
  return withEngine(session, job, async (engine) => {
    const prediction = await predict(engine, projection, { ...options, signal, onUpdate });
    if (hasBegun || !signal.aborted) take(prediction);
  });
}
