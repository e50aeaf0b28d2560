import * as z from 'zod/mini';
import type { Completion, CompletionOptions, CompletionRequest, Usage } from './engine.ts';

const content = z.nullish(z.object({ content: z.nullish(z.string()) }));

/** What we read of an OpenAI chat completion, or of one streamed chunk of it. */
export const chunkSchema = z.object({
  choices: z.array(
    z.object({ delta: content, message: content, finish_reason: z.nullish(z.string()) }),
  ),
  usage: z.nullish(
    z.object({
      prompt_tokens: z.optional(z.number()),
      completion_tokens: z.optional(z.number()),
      prompt_tokens_details: z.nullish(z.object({ cached_tokens: z.nullish(z.number()) })),
    }),
  ),
  /** Older builds of llama-server count their cache only here. */
  timings: z.nullish(z.object({ cache_n: z.optional(z.number()) })),
});

export type Chunk = z.infer<typeof chunkSchema>;

/** A streaming request in OpenAI's terms, which every engine speaks. Grammars have no such term. */
export function chatRequest({ messages, maxTokens, temperature, topP, seed }: CompletionRequest) {
  return {
    messages: messages.map(({ role, content }) => ({ role, content })),
    max_tokens: maxTokens,
    temperature,
    ...(topP !== undefined && { top_p: topP }),
    seed,
    stream: true as const,
    stream_options: { include_usage: true },
  };
}

/** Gathers chunks into a completion. Chunks that come after an abort are dropped. */
export class Reply {
  readonly #options: CompletionOptions;
  #text = '';
  #reason: string | undefined;
  #usage: Usage | undefined;

  constructor(options: CompletionOptions) {
    this.#options = options;
  }

  add({ choices: [choice], usage, timings }: Chunk): void {
    if (this.#options.signal?.aborted) return;
    this.#reason = choice?.finish_reason ?? this.#reason;
    if (usage?.prompt_tokens !== undefined && usage.completion_tokens !== undefined) {
      this.#usage = {
        prompt: usage.prompt_tokens,
        cached: usage.prompt_tokens_details?.cached_tokens ?? timings?.cache_n ?? 0,
        reply: usage.completion_tokens,
      };
    }
    const piece = (choice?.delta ?? choice?.message)?.content;
    if (piece) {
      this.#text += piece;
      this.#options.onText?.(piece);
    }
  }

  get completion(): Completion {
    return { text: this.#text, finish: this.#finish(), ...(this.#usage && { usage: this.#usage }) };
  }

  #finish(): Completion['finish'] {
    if (this.#reason === undefined) return this.#options.signal?.aborted ? 'abort' : 'stop';
    return this.#reason === 'length' || this.#reason === 'abort' ? this.#reason : 'stop';
  }
}
