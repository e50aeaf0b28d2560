// Draws programs from their families, and has Python or the solver write the reply to each.
import { BUNDLED_NAMES, type BundledName, type DataSet } from '../datasets/data-set.ts';
import type { Bench } from '../experiment/subject.ts';
import type { Message } from '../model/engine.ts';
import { Random } from '../programs/random.ts';
import type { RunOptions } from '../python/runner.ts';
import { fenced } from '../studies/repair/prompts.ts';
import { concrete } from './concrete.ts';
import type { Made, Maker, Making } from './maker.ts';
import { RecipeError, type Kind, type Recipe } from './recipe.ts';
import { repairs } from './repairs.ts';
import { shapeOf } from './shape.ts';
import { symbolic } from './symbolic.ts';

export const MAKERS: Record<Kind, Maker> = { traces: concrete, symbolic, repairs };

/** Every sixth family is for testing, whatever the seed. */
const TEST_EVERY = 6;
const MOST_TESTS = 120;
const MOST_MISSES_IN_A_ROW = 200;
const CODE_ONLY: Message = { role: 'user', content: 'Write a short Python program.' };

export type Part = 'train' | 'test';

export interface Chat {
  readonly kind: Kind;
  readonly family: string;
  readonly code: string;
  readonly messages: readonly Message[];
}

export type TrainingSet = { readonly recipe: Recipe } & Record<Part, readonly Chat[]>;

export interface SetOptions extends RunOptions {
  /** Lockstep's own programs are for measuring, so nothing in the shape of one is drawn. */
  bundled(name: BundledName): Promise<DataSet>;
  onMade?(made: number, wanted: number): void;
}

/** The same recipe gives the same set, and a smaller count gives the start of a larger. */
export async function makeTrainingSet(
  recipe: Recipe,
  bench: Bench,
  { bundled, onMade, ...options }: SetOptions,
): Promise<TrainingSet> {
  const counts = { train: recipe.count, test: Math.min(Math.ceil(recipe.count / 5), MOST_TESTS) };
  const reserved = await Promise.all(BUNDLED_NAMES.map(bundled));
  const shapes = new Set(reserved.flatMap(({ items }) => items.map(({ code }) => shapeOf(code))));
  const set = { recipe, train: [] as Chat[], test: [] as Chat[] };
  for (const part of ['train', 'test'] as const) {
    const making = { ...bench, recipe, options, random: new Random(recipe.seed) };
    const sources = [...new Set(recipe.kinds)].map(
      (kind) => new Source(kind, part, shapes, making),
    );
    while (set[part].length < counts[part]) {
      const furthestBehind = sources.reduce((a, b) => (b.progress < a.progress ? b : a));
      set[part].push(await furthestBehind.next());
      onMade?.(set.train.length + set.test.length, counts.train + counts.test);
    }
  }
  return set;
}

export function familiesIn(part: Part, kind: Kind, recipe: Recipe): string[] {
  const { families, withheld } = MAKERS[kind];
  const kept = new Set(withheld?.(recipe));
  const isForTesting = (name: string, at: number) => kept.has(name) || (at + 1) % TEST_EVERY === 0;
  return Object.keys(families).filter((name, at) => isForTesting(name, at) === (part === 'test'));
}

/** Chats of one kind, each about another program. Every family has a turn before any has two. */
class Source {
  readonly #seen = new Set<string>();
  #turns: string[] = [];

  constructor(
    private readonly kind: Kind,
    private readonly part: Part,
    private readonly reserved: ReadonlySet<string>,
    private readonly making: Making,
  ) {}

  get progress(): number {
    return this.#seen.size / MAKERS[this.kind].share;
  }

  async next(): Promise<Chat> {
    const { kind, part, making } = this;
    const { recipe, random, options } = making;
    const { families, make } = MAKERS[kind];
    for (let misses = 0; misses < MOST_MISSES_IN_A_ROW; misses++) {
      if (this.#turns.length === 0) this.#turns = random.shuffled(familiesIn(part, kind, recipe));
      const family = this.#turns.pop() as string;
      const made = await make(family, families[family] as string, making);
      options.signal?.throwIfAborted();
      if (!made || this.#seen.has(made.code) || this.reserved.has(shapeOf(made.code))) continue;
      this.#seen.add(made.code);
      return { kind, family, code: made.code, messages: messagesOf(made, recipe) };
    }
    throw new RecipeError(
      `After ${this.#seen.size} ${kind}, no more could be found. Ask for fewer, or allow more rows.`,
    );
  }
}

function messagesOf({ code, prompt, reply }: Made, { codeOnly }: Recipe): Message[] {
  return codeOnly
    ? [CODE_ONLY, { role: 'assistant', content: fenced(code) }]
    : [...prompt, { role: 'assistant', content: reply }];
}
