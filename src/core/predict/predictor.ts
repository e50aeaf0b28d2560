import type { Conversation, Message } from '../model/index.ts';
import type { Prediction } from '../trace/index.ts';

/** Gets a prediction of one program from a model. Each mode makes its own. */
export interface Predictor {
  /** The fixed prompt, which is the same for every program. */
  readonly prompt: readonly Message[];
  readonly grammar: string;
  /** `report` receives the prediction so far, as it grows. */
  run(conversation: Conversation, report: (partial: Prediction) => void): Promise<Prediction>;
}

/** The `run` of a predictor that asks one question. `read` is also given unfinished replies. */
export function askOnce(
  question: string,
  maxTokens: number,
  read: (reply: string, finished: boolean, lineProbabilities?: readonly number[]) => Prediction,
  isTooLong?: (reply: string) => boolean,
): Predictor['run'] {
  return async (conversation, report) => {
    const onText = (soFar: string) => report(read(soFar, false));
    const { text, finish, lineProbabilities } = await conversation.ask(
      question,
      maxTokens,
      onText,
      isTooLong,
    );
    return read(text, finish === 'stop', lineProbabilities);
  };
}
