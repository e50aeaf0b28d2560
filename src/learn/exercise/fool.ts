// The test `fool the model`, which a short program passes if the built-in model traces it wrongly.
import { openBuiltin } from '#builtin';
import { judge, type JudgedPrediction } from '../../core/diagnose/index.ts';
import { predict, whyNotPredictable } from '../../core/predict/index.ts';
import type { Run } from '../../core/run/index.ts';
import { describeOutcome, splitLines } from '../../core/trace/index.ts';

/** A long program would fool it by its length alone. */
const MAX_LINES = 6;

/** The model's trace, or why it was not asked for one. */
export async function askToBeFooled(
  run: Run,
  signal?: AbortSignal,
): Promise<JudgedPrediction | string> {
  const lines = splitLines(run.program.source).filter((line) => !/^\s*(#|$)/.test(line));
  if (run.trace.outcome.kind === 'exception') {
    return `Your program must run to its end. ${describeOutcome(run.trace)}`;
  }
  if (lines.length > MAX_LINES)
    return `It has ${lines.length} lines of code. The limit is ${MAX_LINES}.`;
  if (!run.trace.isKnowable) {
    return 'Nobody could predict this: it depends on chance, the clock, an address or a set’s order.';
  }
  const obstacle = whyNotPredictable(run);
  if (obstacle) return obstacle;
  const engine = await openBuiltin({ signal });
  try {
    const prediction = await predict(engine, run, { mode: 'trace', signal });
    signal?.throwIfAborted();
    return judge('model', run, prediction);
  } finally {
    await engine.close();
  }
}
