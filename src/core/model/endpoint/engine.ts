import {
  parametersIn,
  type Completion,
  type CompletionOptions,
  type CompletionRequest,
  type Engine,
  type SentParameters,
} from '../engine.ts';
import { modelName } from '../model-name.ts';
import { chatRequest, pieceIn, StreamedReply } from '../streamed-reply.ts';
import { EndpointApi, type ListedModel } from './api.ts';
import { dialectOf } from './dialects.ts';
import { RefusalError } from './errors.ts';
import { nextChanges, NO_CHANGES, withChanges } from './refusals.ts';
import { INTERACTIVE_RETRIES, Retrier, TransientError, type RetryPolicy } from './with-retries.ts';

export interface EndpointOptions {
  /** With or without `/v1`. */
  readonly url: string;
  /** By default, the first that the server lists. */
  readonly model?: string;
  readonly key?: string;
  /** If the server lists no models, greet it, so that a wrong address fails now. */
  readonly probe?: boolean;
  /** How long to go on trying to connect. For the replies, see `withRetries`. */
  readonly retryPolicy?: RetryPolicy;
  /** Fields to add to every request. */
  readonly parameters?: SentParameters;
  /** Gives up on connecting. */
  readonly signal?: AbortSignal;
  readonly fetch?: typeof fetch;
}

const UNNAMED = 'default';
/** Listing models needs no computing, so it gets a shorter time limit. */
const LISTING_SECONDS = 60;

/** Connects to an OpenAI-compatible server. */
export async function endpointEngine(options: EndpointOptions): Promise<Engine> {
  const { parameters: added } = options;
  const api = new EndpointApi(options.url, options.key, options.fetch);
  const listed = await listModels(api, options);
  const model = options.model || listed[0]?.id || UNNAMED;
  const dialect = dialectOf((listed.find(({ id }) => id === model) ?? listed[0])?.owned_by);
  const required = ['model', 'messages', 'stream'];
  if (dialect.isKnown) required.push(...Object.keys(dialect.grammar('')));
  /** The changes after which the server last took a request that it had refused. */
  let remembered = NO_CHANGES;

  async function complete(request: CompletionRequest, options: CompletionOptions = {}) {
    const { maxTokens, grammar } = request;
    const wanted = {
      model,
      ...dialect.parameters,
      ...added,
      ...chatRequest(request),
      ...(grammar && dialect.grammar(grammar)),
    };
    async function probe(parameters: SentParameters) {
      try {
        await greet(api, { model, ...parameters }, options.signal);
      } catch (error) {
        if (error instanceof RefusalError) return error;
        if (!options.signal?.aborted) throw error;
      }
    }

    for (let changes = remembered, wasRefused = false; ; wasRefused = true) {
      const body = withChanges(wanted, changes);
      const onAccepted = () => wasRefused && (remembered = changes);
      const isUnlimited = body[changes.limitName] === null;
      try {
        const completion = await ask(api, { body, maxTokens, isUnlimited, onAccepted }, options);
        return { ...completion, parameters: parametersIn(body) };
      } catch (error) {
        const refused = { error, body, changes, required };
        const next = await nextChanges(refused, dialect.isKnown ? undefined : probe);
        if (options.signal?.aborted) return { text: '', finish: 'abort' as const };
        if (!next) throw error;
        changes = next;
        options.onRestart?.();
      }
    }
  }

  return { info: { engine: 'endpoint', ...modelName(model) }, complete, close: async () => {} };
}

interface Attempt {
  readonly body: SentParameters;
  readonly maxTokens: number;
  /** The server has not been told `maxTokens`, so we stop it after that many pieces. */
  readonly isUnlimited: boolean;
  readonly onAccepted: () => void;
}

async function ask(
  api: EndpointApi,
  { body, maxTokens, isUnlimited, onAccepted }: Attempt,
  options: CompletionOptions,
): Promise<Completion> {
  const reply = new StreamedReply(options);
  const sent = Object.fromEntries(Object.entries(body).filter(([, value]) => value !== null));
  let pieces = 0;
  try {
    for await (const chunk of api.chat(sent, maxTokens, options.signal)) {
      onAccepted();
      if (isUnlimited && pieceIn(chunk.choices[0]) !== undefined && ++pieces > maxTokens) {
        reply.markCutOff();
        break;
      }
      reply.add(chunk);
    }
    reply.markWhole();
  } catch (error) {
    if (!options.signal?.aborted) throw error;
  }
  return reply.end((reason) => api.errors.unfinished(reason));
}

/** Hangs up as soon as the reply begins. It sends no limit, as servers differ on that one's name. */
async function greet(api: EndpointApi, fields: object, signal?: AbortSignal): Promise<void> {
  const messages = [{ role: 'user', content: 'Hello' }];
  const chunks = api.chat({ ...fields, messages, stream: true }, 1, signal);
  await chunks.next();
  await chunks.return(undefined);
}

async function listModels(api: EndpointApi, options: EndpointOptions): Promise<ListedModel[]> {
  const { probe, model, retryPolicy = INTERACTIVE_RETRIES } = options;
  const list = (signal: AbortSignal) =>
    api.models(signal).catch((error: unknown) => {
      const isBusy = error instanceof TransientError && error.pauseMs !== undefined;
      // To a page, a missing route that lacks CORS headers looks like a server that is down.
      if (probe && !isBusy) return [];
      throw error;
    });
  const sayHello = (signal: AbortSignal) => greet(api, { model: model || UNNAMED }, signal);

  const seconds = Math.min(retryPolicy.seconds, LISTING_SECONDS);
  const listed = await new Retrier({ ...retryPolicy, seconds }).run(list, options.signal);
  if (probe && listed.length === 0) await new Retrier(retryPolicy).run(sayHello, options.signal);
  return listed;
}
