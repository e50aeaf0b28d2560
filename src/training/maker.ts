import type { Bench } from '../experiment/subject.ts';
import type { Message } from '../model/engine.ts';
import type { Random } from '../programs/random.ts';
import type { RunOptions } from '../python/runner.ts';
import type { Recipe } from './recipe.ts';
import type { Families } from './template.ts';

export interface Making extends Bench {
  readonly recipe: Recipe;
  readonly random: Random;
  readonly options: RunOptions;
}

/** A program, what the app would ask about it, and the reply that Python or the solver gives. */
export interface Made {
  readonly code: string;
  readonly prompt: readonly Message[];
  readonly reply: string;
}

/** Makes one kind of chat. */
export interface Maker {
  /** Its part in a mixture, against the other kinds' parts. */
  readonly share: number;
  readonly families: Families;
  /** Those that the recipe keeps out of the training part. */
  withheld?(recipe: Recipe): string[];
  /** Draws one program of a family. Undefined if that one doesn't suit the recipe. */
  make(family: string, template: string, making: Making): Promise<Made | undefined>;
}
