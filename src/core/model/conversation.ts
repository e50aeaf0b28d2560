import type { Completion, Engine, Message, SentParameters } from './engine.ts';

interface Sampling {
  readonly temperature: number;
  readonly seed: number;
}

/** Which model to ask, and how to sample its replies. */
export interface ModelContext extends Sampling {
  readonly engine: Engine;
  readonly signal?: AbortSignal;
}

/** Exactly what was said to a model, and by it. */
export interface Transcript extends Sampling {
  /** How many of the first messages are the fixed prompt, with its worked examples. */
  readonly fixed: number;
  readonly messages: readonly Message[];
  readonly grammar: string;
  /** How each of the model's messages after the fixed prompt ended. */
  readonly replies: readonly Pick<Completion, 'finish' | 'usage' | 'lineProbabilities'>[];
  /** How the last reply was sampled. */
  readonly parameters?: SentParameters;
  /** The conversation before this one, where one answer took several. */
  readonly previous?: Transcript;
}

/**
 * The one way to ask a model anything. Messages are only ever appended, and replies are kept word
 * for word, so an engine can keep its cache from one turn to the next.
 */
export class Conversation {
  #transcript: Transcript;

  /** `grammar` is GBNF that every reply must match. */
  constructor(
    private readonly context: ModelContext,
    prompt: readonly Message[],
    grammar: string,
  ) {
    const { temperature, seed } = context;
    const fixed = prompt.length;
    this.#transcript = { temperature, seed, fixed, messages: prompt, grammar, replies: [] };
  }

  get transcript(): Transcript {
    return this.#transcript;
  }

  /** Both functions receive the whole reply so far. One that is too long ends as `length`. */
  async ask(
    question: string,
    maxTokens: number,
    onText?: (text: string) => void,
    isTooLong?: (text: string) => boolean,
  ): Promise<Completion> {
    const { engine, signal: stopped } = this.context;
    const limit = new AbortController();
    const signal = stopped ? AbortSignal.any([stopped, limit.signal]) : limit.signal;
    const { grammar, temperature, seed } = this.#transcript;
    const messages: Message[] = [...this.#transcript.messages, { role: 'user', content: question }];
    const asked = { ...this.#transcript, messages };
    let text = '';
    const update = (soFar: string) => {
      text = soFar;
      this.#transcript = withReply(asked, { text });
      onText?.(text);
      if (isTooLong?.(text)) limit.abort();
    };
    const ended = await engine.complete(
      { messages, grammar, maxTokens, temperature, seed },
      { signal, onText: (piece) => update(text + piece), onRestart: () => update('') },
    );
    const completion: Completion = limit.signal.aborted ? { ...ended, finish: 'length' } : ended;
    this.#transcript = withReply(asked, completion);
    return completion;
  }
}

/** Appends the model's reply. One that is still being written has no `finish`. */
export function withReply(
  transcript: Transcript,
  {
    text,
    finish,
    usage,
    lineProbabilities,
    parameters,
  }: Pick<Completion, 'text'> & Partial<Completion>,
): Transcript {
  const { messages, replies } = transcript;
  const scores = lineProbabilities && { lineProbabilities };
  return {
    ...transcript,
    messages: [...messages, { role: 'assistant', content: text }],
    replies: finish ? [...replies, { finish, usage, ...scores }] : replies,
    ...(parameters && { parameters }),
  };
}

/** The tokens that the engine worked through, and the length of the final conversation. */
export function tokenCounts({
  replies = [],
}: Partial<Transcript>): { processed: number; final: number } | undefined {
  const usages = replies.flatMap(({ usage }) => usage ?? []);
  const last = usages.at(-1);
  if (!last || usages.length < replies.length) return undefined;
  const processed = usages.reduce((sum, each) => sum + each.prompt - each.cached + each.reply, 0);
  return { processed, final: last.prompt + last.reply };
}
