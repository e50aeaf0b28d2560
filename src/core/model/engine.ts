export interface Message {
  readonly role: 'system' | 'user' | 'assistant';
  readonly content: string;
}

export const sameMessages = (a: readonly Message[], b: readonly Message[]): boolean =>
  a.length === b.length &&
  a.every(({ role, content }, index) => role === b[index]?.role && content === b[index].content);

export interface CompletionRequest {
  readonly messages: readonly Message[];
  /** GBNF that the reply must match, starting from the rule `root`. */
  readonly grammar?: string;
  /** An engine lowers this to what is left of its context. */
  readonly maxTokens: number;
  readonly temperature: number;
  readonly topP?: number;
  readonly seed: number;
}

const STANDARD = { top_p: 1, frequency_penalty: 0, presence_penalty: 0 } as const;

/**
 * The values that leave sampling to the request's temperature and top-p, as each kind of engine
 * names them. Whatever a request leaves out, an engine fills in from its own or the model's
 * defaults. Those favour variety, and a trace repeats itself.
 */
export const NEUTRAL_SAMPLING = {
  webLlm: { ...STANDARD, repetition_penalty: 1 },
  /** SGLang takes the same, and refuses a `top_k` of 0. */
  vllm: { ...STANDARD, repetition_penalty: 1, top_k: -1, min_p: 0 },
  llamaCpp: {
    ...STANDARD,
    repeat_penalty: 1,
    top_k: 0,
    min_p: 0,
    mirostat: 0,
    dynatemp_range: 0,
    // This leaves out its other samplers, and puts these two in the order that other engines use.
    samplers: ['temperature', 'top_p'],
  },
} as const;

/** Has a chat template leave out the model's thinking. Templates know one name or the other. */
export const NO_THINKING = {
  chat_template_kwargs: { enable_thinking: false, thinking: false },
} as const;

/** Has llama.cpp give each token's probability. It takes them before the grammar's mask. */
export const WITH_PROBABILITIES = { logprobs: true, top_logprobs: 1 } as const;

/** Fields of a request, by the engine's own names. Null marks one that a server refused. */
export type SentParameters = Readonly<Record<string, unknown>>;

/** The part of a request in OpenAI's format that a `Completion` reports. */
export function parametersIn(body: object): SentParameters {
  const others =
    /^(model|messages|seed|stream(_options)?|grammar|ebnf|structured_outputs|response_format)$/;
  const entries = Object.entries(body);
  return Object.fromEntries(
    entries.filter(([name, value]) => value === null || !others.test(name)),
  );
}

export interface CompletionOptions {
  /** Receives each new piece of the reply. A piece of hidden reasoning arrives empty. */
  readonly onText?: (piece: string) => void;
  /** The reply starts again, so discard the pieces so far. */
  readonly onRestart?: () => void;
  readonly signal?: AbortSignal;
}

export interface Usage {
  /** The tokens in all the request's messages. */
  readonly prompt: number;
  /** Those of them that were in the engine's cache, and so were not processed again. */
  readonly cached: number;
  readonly reply: number;
}

export interface Completion {
  /** The model's reply, unedited. */
  readonly text: string;
  /** The model ended it, it ran out of tokens, or the caller's signal stopped it. */
  readonly finish: 'stop' | 'length' | 'abort';
  /** Absent when the engine gave no counts. */
  readonly usage?: Usage;
  /**
   * From the built-in model: for each whole line of the reply, the probability that it gave to just
   * that text, with no grammar.
   */
  readonly lineProbabilities?: readonly number[];
  /** How the reply was sampled: what was sent, but for the messages, the grammar and the seed. */
  readonly parameters?: SentParameters;
}

export interface ModelName {
  readonly model: string;
  readonly quantization?: string;
}

/** What a prediction records about where it came from. It never holds a key or a folder's path. */
export interface EngineInfo extends ModelName {
  /** Such as `web-llm`, `wllama` or `endpoint`. */
  readonly engine: string;
}

/** A language model that is ready to answer, one request at a time. */
export interface Engine {
  readonly info: EngineInfo;
  /** An abort resolves with the text so far. Any other early end rejects with a `ModelError`. */
  complete(request: CompletionRequest, options?: CompletionOptions): Promise<Completion>;
  close(): Promise<void>;
}
