import { distinct, sameAnswer, type Answer } from './answer.ts';
import type { Exercise } from './exercise.ts';
import type { Phase } from './slides.ts';

/** One answer on the screen, with whose it is as far as that has been revealed. */
export interface Candidate {
  readonly answer: Answer;
  /** Its place among those that the room can vote for. Absent if nobody there thought of it. */
  readonly place?: number;
  readonly isModels: boolean;
  readonly isRight: boolean;
}

/** `called` are answers that someone in the room has called out. */
export function ballotOf(exercise: Exercise, called: readonly Answer[], phase: Phase): Candidate[] {
  const models = phase === 'question' ? undefined : exercise.model?.answer;
  const right = phase === 'question' || phase === 'model' ? undefined : exercise.right;
  const standing = distinct([...exercise.offered, ...called]);
  return distinct([...standing, models, right]).map((answer, index) => ({
    answer,
    place: index < standing.length ? index : undefined,
    isModels: sameAnswer(answer, models),
    isRight: right !== undefined && exercise.isRight(answer),
  }));
}
