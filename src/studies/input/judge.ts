import type { Status } from '../../experiment/answer.ts';
import type { Runner } from '../../python/runner.ts';
import { MAX_STEPS } from '../../python/limits.ts';

const SECONDS = 3;

export interface Target {
  readonly code: string;
  /** The function's name. */
  readonly name: string;
  readonly output: string;
  readonly stdin?: string;
}

/** The function that a call such as `f(1)` names, if the code defines it. */
export function functionIn(code: string, call = ''): string | undefined {
  const [, name] = /^(\p{ID_Continue}+)\(.*\)$/su.exec(call) ?? [];
  return name && new RegExp(String.raw`^(def ${name}\b|${name} *=)`, 'm').test(code)
    ? name
    : undefined;
}

/** Whether `assert output == answer` holds. This executes `answer`. */
export async function judgeInput(
  python: Runner,
  { code, name, output, stdin }: Target,
  answer: string,
  signal?: AbortSignal,
): Promise<Status> {
  if (!answer.includes(`${name}(`)) return 'unreadable';
  const source = `${code}\nassert ${output} == ${answer}\n`;
  const limits = { time: SECONDS, steps: MAX_STEPS };
  const { outcome } = await python.run({ source, stdin, limits, interactive: false }, { signal });
  if (outcome.kind === 'syntax-error') return 'unreadable';
  return outcome.kind === 'finished' ? 'right' : 'wrong';
}
