import { EventSourceParserStream } from 'eventsource-parser/stream';
import * as z from 'zod/mini';
import { parseJson } from '../storage/json.ts';
import { ModelError, tooLong } from './model-error.ts';
import { type Chunk, chunkSchema } from './reply.ts';

const modelsSchema = z.object({
  data: z.array(z.object({ id: z.string(), owned_by: z.nullish(z.string()) })),
});
const messageSchema = z.object({ message: z.string() });
const errorSchema = z.union([
  z.pipe(
    z.object({ error: z.union([z.string(), messageSchema]) }),
    z.transform(({ error }) => (typeof error === 'string' ? { message: error } : error)),
  ),
  messageSchema,
]);
const CONTEXT_EXCEEDED = /context (size|length|window)|maximum model length/i;

export type ListedModel = z.infer<typeof modelsSchema>['data'][number];

/** The server understood a request, and would not take it. */
export class Refusal extends ModelError {}

/** A failure that may pass. `pauseMs` is how long a busy server asks for, or 0 if it doesn't say. */
export class Transient extends ModelError {
  constructor(
    message: string,
    readonly pauseMs?: number,
    options?: ErrorOptions,
  ) {
    super('endpoint', message, options);
  }
}

/** The HTTP side of an OpenAI-compatible server. Every failure is a `ModelError`. */
export class EndpointApi {
  readonly base: string;
  readonly #key: string | undefined;

  constructor(url: string, key?: string) {
    this.base = baseUrl(url);
    this.#key = key?.trim() || undefined;
  }

  /** Empty when the server has no list. */
  async models(signal?: AbortSignal): Promise<ListedModel[]> {
    const response = await this.#fetch('models', { signal });
    const text = await response.text().catch(() => '');
    // To take a busy server for one with no list would be to send it the wrong kind of grammar.
    if ([401, 429, 503].includes(response.status)) throw this.#failure(response, text);
    return modelsSchema.safeParse(parseJson(text)).data?.data ?? [];
  }

  /** Yields the reply's chunks, or the whole reply as one if the server does not stream. */
  async *chat(body: object, signal?: AbortSignal): AsyncGenerator<Chunk> {
    const response = await this.#fetch('chat/completions', {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
      signal,
    });
    try {
      if (!response.ok) throw this.#failure(response, await response.text());
      if (response.body && response.headers.get('Content-Type')?.includes('event-stream')) {
        yield* this.#events(response.body);
      } else {
        yield this.#chunk(await response.text());
      }
    } catch (error) {
      throw error instanceof ModelError ? error : this.#brokeOff(error);
    }
  }

  async *#events(body: NonNullable<Response['body']>): AsyncGenerator<Chunk> {
    const events = body
      .pipeThrough(new TextDecoderStream())
      .pipeThrough(new EventSourceParserStream())
      .getReader();
    let whole = false;
    try {
      for (let event = await events.read(); !event.done; event = await events.read()) {
        if (event.value.data === '[DONE]') return;
        const chunk = this.#chunk(event.value.data);
        whole ||= Boolean(chunk.choices[0]?.finish_reason);
        yield chunk;
      }
    } finally {
      await events.cancel();
    }
    if (!whole) throw this.#brokeOff();
  }

  #chunk(text: string): Chunk {
    const json = parseJson(text);
    const chunk = chunkSchema.safeParse(json);
    if (chunk.success) return chunk.data;
    if (errorSchema.safeParse(json).success) throw this.#failure({ status: 500 }, text);
    throw failure(`${this.base} did not answer with a chat completion. Check the address.`);
  }

  async #fetch(route: string, init: RequestInit): Promise<Response> {
    const headers = { ...init.headers, ...(this.#key && { Authorization: `Bearer ${this.#key}` }) };
    try {
      return await fetch(`${this.base}/${route}`, { ...init, headers });
    } catch {
      // A page cannot tell a server that is down from one that refuses its origin.
      const cors = globalThis.location ? `, and that it allows ${location.origin} (CORS)` : '';
      throw new Transient(
        `${this.base} could not be reached. Check that the server is running${cors}.`,
      );
    }
  }

  #failure({ status, headers }: { status: number; headers?: Headers }, body: string): ModelError {
    if (status === 401 || status === 403) {
      const advice = this.#key
        ? 'refused the API key. Check the key'
        : 'needs an API key. Give one';
      return failure(`${this.base} ${advice} and try again.`);
    }
    const said = errorSchema.safeParse(parseJson(body)).data?.message;
    // Some servers repeat the request in their errors, and messages end up in results.
    const reason = (this.#key ? said?.replaceAll(this.#key, '…') : said)?.slice(0, 300);
    if (reason && CONTEXT_EXCEEDED.test(reason)) return tooLong(reason);
    const answer = `${this.base} answered ${status}${reason ? ` (${reason})` : ''}.`;
    if (status === 404) return failure(`${answer} Check the address and the model’s name.`);
    const message = `${answer} Check the server’s log, then try again.`;
    if (status === 429 || status === 503) return new Transient(message, pauseIn(headers));
    if (status === 408 || status >= 500) return new Transient(message);
    return new (status === 400 || status === 422 ? Refusal : ModelError)('endpoint', message);
  }

  #brokeOff(cause?: unknown): ModelError {
    const message = `${this.base} broke off its reply. Check the server, then try again.`;
    return new Transient(message, undefined, { cause });
  }
}

/** The address that `/chat/completions` follows, from any of the ways people write it. */
export function baseUrl(text: string): string {
  const address = text.includes('://') ? text.trim() : `http://${text.trim()}`;
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw failure('That is not a server’s address. Give one like http://localhost:8080.');
  }
  const path = url.pathname.replace(/\/+$/, '');
  const base = path.replace(/\/chat\/completions$/, '');
  return url.origin + (base !== path || /\/v\d/.test(path) ? base : `${path}/v1`);
}

/** Retry-After is in seconds, or is a date. */
function pauseIn(headers: Headers | undefined): number {
  const text = headers?.get('Retry-After')?.trim() ?? '';
  const pause = /^[\d.]+$/.test(text) ? Number(text) * 1000 : Date.parse(text) - Date.now();
  return pause > 0 ? pause : 0;
}

function failure(message: string): ModelError {
  return new ModelError('endpoint', message);
}
