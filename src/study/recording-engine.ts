import {
  sameMessages,
  withReply,
  type CompletionOptions,
  type CompletionRequest,
  type Engine,
  type Transcript,
} from '../core/model/index.ts';

const EMPTY = { temperature: 0, seed: 0, fixed: 0, messages: [], grammar: '', replies: [] };

/** Wraps a model for one question of a study, and records all that is said to it and by it. */
export class RecordingEngine implements Engine {
  #transcript: Transcript = EMPTY;
  #milliseconds = 0;

  constructor(
    private readonly engine: Engine,
    private readonly topP: number,
  ) {}

  get info(): Engine['info'] {
    return this.engine.info;
  }

  get transcript(): Transcript {
    return this.#transcript;
  }

  /** The model, and the time spent inside its engine. */
  get madeBy() {
    const { model, quantization = '', engine } = this.info;
    return { model, quantization, engine, seconds: Math.round(this.#milliseconds) / 1000 };
  }

  /** The transcript and the model, as an answer in a results file stores them. */
  get answerFields() {
    const { seconds, ...model } = this.madeBy;
    const { messages, grammar, parameters } = this.#transcript;
    // A request that failed has no reply after it.
    const prompt = messages.slice(0, messages.findLastIndex(({ role }) => role === 'user') + 1);
    const reply = repliesIn(this.#transcript).join('\n');
    return { ...model, prompt, grammar, reply, seconds, parameters };
  }

  async complete(request: CompletionRequest, options?: CompletionOptions) {
    this.#transcript = withRequest(this.#transcript, request);
    const start = performance.now();
    try {
      const completion = await this.engine.complete({ ...request, topP: this.topP }, options);
      this.#transcript = withReply(this.#transcript, completion);
      return completion;
    } finally {
      this.#milliseconds += performance.now() - start;
    }
  }

  async close(): Promise<void> {}
}

/** A request either adds one message to the conversation so far, or starts a new conversation. */
function withRequest(soFar: Transcript, request: CompletionRequest): Transcript {
  const { messages, grammar = '', temperature, seed } = request;
  if (sameMessages(soFar.messages, messages.slice(0, -1))) {
    return { ...soFar, temperature, seed, messages, grammar };
  }
  const previous = soFar === EMPTY ? undefined : soFar;
  const fixed = messages.length - 1;
  return { temperature, seed, fixed, messages, grammar, replies: [], previous };
}

function repliesIn({ messages, fixed, previous }: Transcript): string[] {
  const replies = messages.slice(fixed).filter(({ role }) => role === 'assistant');
  return [...(previous ? repliesIn(previous) : []), ...replies.map(({ content }) => content)];
}
