import { BUILTIN, BUILTIN_NAME } from '../builtin.ts';
import { WITH_PROBABILITIES, type Engine } from '../engine.ts';
import { ModelError } from '../model-error.ts';
import { avoidBuiltinName } from '../model-name.ts';
import type { LoadOptions } from '../progress.ts';
import { endpointEngine, type EndpointOptions } from './engine.ts';

export interface ServerOptions extends LoadOptions, Pick<EndpointOptions, 'key' | 'retryPolicy'> {
  /** Which of the server's models to ask. */
  readonly name?: string;
}

/** Undefined if `url` is not a URL. */
export async function openServer(url: string, options: ServerOptions): Promise<Engine | undefined> {
  if (!/^https?:\/\//i.test(url)) return undefined;
  const { name, key, retryPolicy, signal } = options;
  const fetch = await fetchWithNoTimeLimit();
  return endpointEngine({ url, model: name, key, retryPolicy, signal, fetch });
}

/** The built-in model, if the environment names a llama-server that has its file. */
export async function openServedBuiltin(model: string): Promise<Engine | undefined> {
  const url = process.env.LOCKSTEP_BUILTIN_SERVER;
  if (model !== BUILTIN || !url) return undefined;
  const fetch = await fetchWithNoTimeLimit();
  const engine = await endpointEngine({ url, parameters: WITH_PROBABILITIES, fetch });
  if (engine.info.model === avoidBuiltinName(BUILTIN)) {
    return { ...engine, info: { ...engine.info, ...BUILTIN_NAME } };
  }
  throw new ModelError(
    'endpoint',
    `LOCKSTEP_BUILTIN_SERVER names a server that has ${engine.info.model}. ` +
      'Start it with model/builtin.gguf.',
  );
}

/** Node's `fetch` gives up after 300 seconds of silence, whatever time limit the user set. */
async function fetchWithNoTimeLimit(): Promise<typeof fetch> {
  const undici = await import('undici');
  const dispatcher = new undici.Agent({ headersTimeout: 0, bodyTimeout: 0 });
  const send: typeof undici.fetch = (url, init) => undici.fetch(url, { ...init, dispatcher });
  // undici declares its own copy of the standard types.
  return send as unknown as typeof fetch;
}
