import { readValue, straightenQuotes } from '../../../core/predict/index.ts';
import { distinct, sameAnswer, type ExerciseAnswer } from '../../exercise/answer.ts';
import type { Exercise } from '../../exercise/exercise.ts';
import { valuesAnswer } from '../../exercise/read-answer.ts';
import { typedAnswer } from '../../exercise/typed-answer.ts';
import { namesIn } from '../../format/question.ts';
import type { SlidePhase } from './slides.ts';

/** One answer on a slide. `isModels` and `isRight` stay false until they are revealed. */
export interface BallotOption {
  readonly answer: ExerciseAnswer;
  /** Its index among the answers that were voted on. Absent if it was revealed after the vote. */
  readonly place?: number;
  readonly isModels: boolean;
  readonly isRight: boolean;
}

/** An answer from the room, as typed. Its `meaning` is hidden, as it may give the result away. */
export type RoomAnswer = ExerciseAnswer & { readonly meaning?: ExerciseAnswer };

/** Throws `UnclearInput` if a value can't be read. */
export function readRoomAnswer({ task: { question }, real }: Exercise, typed: string): RoomAnswer {
  const parts = question.kind === 'sharing' ? /,/ : question.kind === 'values' ? /;/ : undefined;
  const texts = parts ? typed.split(parts).map((text) => text.trim()) : [typed];
  const meaning = typedAnswer(question, texts, real);
  if (question.kind === 'output') {
    return { kind: 'output', text: straightenQuotes(typed, real.outline), meaning };
  }
  if (question.kind !== 'value' && question.kind !== 'values') return meaning;
  const asTyped = namesIn(question).map((_, at) => readValue(texts[at] ?? '', real.outline));
  return { ...(valuesAnswer(question, asTyped) ?? meaning), meaning };
}

export function ballotOf(
  exercise: Exercise,
  called: readonly RoomAnswer[],
  phase: SlidePhase,
): BallotOption[] {
  const models = phase === 'question' ? undefined : exercise.model?.answer;
  const right = phase === 'question' || phase === 'model' ? undefined : exercise.right;
  const votable = distinct([...exercise.offered, ...called]);
  return distinct([...votable, models, right]).map((answer: RoomAnswer, index) => ({
    answer,
    place: index < votable.length ? index : undefined,
    isModels: sameAnswer(answer, models),
    isRight: right !== undefined && exercise.isRight(answer.meaning ?? answer),
  }));
}

const MAX_LINES = 4;
const MAX_JOINED = 72;

/** An output of many lines is put on one, if it is short or was added after the vote. */
export function shownAnswer({ answer, place, isRight }: BallotOption): ExerciseAnswer {
  if (answer.kind !== 'output') return answer;
  const lines = answer.text.trimEnd().split('\n');
  const text = lines.join(' ⏎ ');
  const isJoined = lines.length > MAX_LINES && (place === undefined || text.length <= MAX_JOINED);
  if (!isJoined) return answer;
  // A model that loses its way may print without end, which would shrink every other answer.
  const isCut = !isRight && text.length > MAX_JOINED;
  return { ...answer, text: isCut ? `${text.slice(0, MAX_JOINED)}…` : text };
}

export function linesIn(answer: ExerciseAnswer): number {
  if ('text' in answer) return answer.text.trimEnd().split('\n').length;
  if (answer.kind !== 'displays') return 1;
  return [...answer.labels, ...answer.texts].join('\n').split('\n').length;
}
