// Where the built-in model's training programs come from, and in what shares.
import {
  generateFunction,
  generateProgram,
  type Topic,
} from '../../src/core/programs/generator/index.ts';
import { asScript, type Random } from '../../src/core/programs/index.ts';
import type { ProgramFile } from '../../src/core/python/index.ts';
import { CONSTRUCTS } from '../../src/study/datasets/generate.ts';
import { fileProgram } from './files.ts';
import { practiceProgram } from './practice.ts';
import { respell } from './respell.ts';
import { asSession } from './session.ts';
import { variedProgram } from './written.ts';

export interface Drawn {
  readonly source: string;
  readonly stdin: string;
  readonly files?: readonly ProgramFile[];
  /** It is a random change of a program that was written whole. */
  readonly isVaried: boolean;
}

/** Short programs teach the most for their cost, so this is the share of each length in rows. */
const LENGTHS = [5, 6, 7, 8, 8, 10, 10, 12, 12, 14, 16, 18, 20, 22, 25, 28, 32, 38, 46, 70];
const RESPELLED_SHARES = [0, 0.3, 0.6];

/** `scale` shortens the generator's programs. */
export function drawProgram(random: Random, scale: number): Drawn {
  const generated = (longest = Infinity, topic?: Topic) =>
    generateProgram(random, {
      steps: Math.min(Math.round(random.pick(LENGTHS) * scale), longest),
      topic,
    });
  const typedIn = ({ code, stdin } = generated(10)) => ({ code: asSession(random, code), stdin });
  const called = () => {
    const steps = random.between(4, random.pick([8, 12, 18]));
    return { code: asScript(generateFunction(random, { steps, constructs: CONSTRUCTS })).source };
  };
  const {
    code,
    stdin = '',
    files,
    isVaried = false,
  } = random.weighted<() => Partial<Drawn> & { code: string }>([
    [36, generated],
    [30, () => ({ ...variedProgram(random), isVaried: true })],
    [60, called],
    // A model misses these most, since few rows of an ordinary program have them.
    [20, () => generated(12, 'alias')],
    [7, () => generated(8, 'comprehension')],
    [14, () => generated(10, 'exception')],
    [5, () => fileProgram(random)],
    [5, typedIn],
    [30, () => practiceProgram(random)],
  ])();
  // Respelling would also change the names of a file's methods.
  const share = files ? 0 : random.pick(RESPELLED_SHARES);
  const [source = '', input = ''] = respell(random, [code, stdin], share);
  return { source, stdin: input, files, isVaried };
}
