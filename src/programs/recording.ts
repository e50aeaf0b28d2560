import type { MistakenRun } from '../diagnose/account.ts';
import type { ModelPrediction } from '../predict/predict.ts';
import type { Way } from '../predict/ways.ts';
import { resolveLimits } from '../python/limits.ts';
import { Recording as Receiver } from '../python/recording.ts';
import type { Runner, RunRequest } from '../python/runner.ts';
import type { Outline } from '../trace/outline.ts';
import { project } from '../trace/projection/project.ts';
import type { Trace } from '../trace/trace.ts';

export const RECORDING_FORMAT = 'lockstep.recording/1';

/** What the tracer sent while a program ran. */
export interface RecordedRun {
  readonly python: string;
  readonly messages: readonly string[];
}

/** All that it takes to show a comparison with no Python, no parser and no model at hand. */
export interface Recording {
  readonly format: typeof RECORDING_FORMAT;
  readonly source: string;
  readonly outline: Outline;
  readonly run: RecordedRun;
  /** How it runs under each wrong belief that changes it. */
  readonly mistakes: Readonly<Record<string, RecordedRun>>;
  /** A real model's replies, unedited, with what was read from them. */
  readonly predictions: Partial<Record<Way, ModelPrediction>>;
  /** If those are a fine-tuned model's, the trace that it gave before it was trained. */
  readonly untrained?: ModelPrediction;
}

export async function recordRun(
  runner: Runner,
  request: RunRequest,
  signal?: AbortSignal,
): Promise<[RecordedRun, Trace]> {
  const messages: string[] = [];
  const trace = await runner.run(request, {
    signal,
    onMessage: (message) => messages.push(message),
  });
  return [{ python: trace.python, messages }, trace];
}

export function replayRun({ python, messages }: RecordedRun): Trace {
  const receiver = new Receiver(resolveLimits());
  for (const message of messages) {
    const outcome = receiver.receive(message);
    if (outcome) return receiver.finish(python, outcome);
  }
  throw new Error('The recorded run has no outcome.');
}

export function replayMistakes({
  mistakes,
  outline,
}: Pick<Recording, 'mistakes' | 'outline'>): MistakenRun[] {
  return Object.entries(mistakes).map(([belief, run]) => ({
    belief,
    run: project(replayRun(run), outline),
  }));
}
