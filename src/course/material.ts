import type { MistakenRun } from '../diagnose/account.ts';
import type { Opinion } from '../diagnose/opinion.ts';
import type { Attributed } from '../predict/predict.ts';
import { replayMistakes, replayRun, type Recording } from '../programs/recording.ts';
import { project, type Projection } from '../trace/projection/project.ts';

/** The runs that a question's answers come from, whether recorded or made just now. */
export interface Material {
  readonly source: string;
  readonly real: Projection;
  readonly mistakes: readonly MistakenRun[];
  readonly model?: Pick<Opinion<Attributed>, 'prediction' | 'origin'>;
  /** What that model said before it was fine-tuned. */
  readonly untrained?: Attributed;
}

export function materialOf(recording: Recording): Material {
  const { source, run, outline, predictions, untrained } = recording;
  return {
    source,
    real: project(replayRun(run), outline),
    mistakes: replayMistakes(recording),
    model: predictions.trace && { prediction: predictions.trace, origin: 'recorded' },
    untrained,
  };
}
