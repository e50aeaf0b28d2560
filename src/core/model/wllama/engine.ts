// Assumes @wllama/wllama 3.13.0: the overrides in `createWllama`, and the wording of its errors.
import { CacheManager, LogLevel, Wllama, WllamaError, type LoadModelParams } from '@wllama/wllama';
import { messageOf } from '../../text/format.ts';
import { isBuiltin } from '../builtin.ts';
import {
  NEUTRAL_SAMPLING,
  NO_THINKING,
  parametersIn,
  WITH_PROBABILITIES,
  type CompletionOptions,
  type CompletionRequest,
  type Engine,
  type ModelName,
} from '../engine.ts';
import { engineUnavailable, ModelError, tooLongFor, unloaded } from '../model-error.ts';
import type { LoadOptions } from '../progress.ts';
import { chatRequest, StreamedReply, type Chunk } from '../streamed-reply.ts';
import { TextBatcher } from '../text-batcher.ts';
import { untilAborted } from '../until-aborted.ts';
import { isGguf } from './gguf.ts';
import { threadCount } from './threads.ts';

/** One of wllama's two builds of llama.cpp, and where its files are. */
export type WllamaBuild = ReturnType<Wllama['getWorkerResources']>;

const MAX_FILE_BYTES = 2 ** 31;
const SETTINGS: LoadModelParams = {
  n_ctx: 4096,
  n_gpu_layers: 0,
  log_level: LogLevel.ERROR,
  // With one slot, each request finds the cache that the last one left.
  n_parallel: 1,
  // An abort is noticed between batches, and a batch of 2,048 takes minutes.
  n_batch: 64,
};
/**
 * Most of a tiny model's time goes on attention, where WebAssembly has no instructions for 16-bit
 * floats. A 32-bit cache avoids them, and at this size takes little memory.
 */
const BUILTIN_SETTINGS: LoadModelParams = {
  n_threads: 1,
  flash_attn: false,
  cache_type_k: 'f32',
  cache_type_v: 'f32',
};

/** Runs a GGUF model on the CPU. wllama starts the worker that does the computing. */
export async function wllamaEngine(
  file: Blob,
  name: ModelName,
  build: WllamaBuild,
  { signal, onProgress }: LoadOptions = {},
): Promise<Engine> {
  await checkFile(file, name.model);
  onProgress?.({ phase: 'start' });
  let garbled = false;
  const wllama = createWllama(build, (line) => (garbled ||= /invalid UTF-8/.test(String(line))));
  const own = isBuiltin(name) ? BUILTIN_SETTINGS : { n_threads: threadCount() };
  const loading = wllama.loadModel([file], { ...SETTINGS, ...own });
  try {
    await untilAborted(loading, signal);
    signal?.throwIfAborted();
    if (!wllama.getLoadedContextInfo().n_ctx) throw new Error('llama.cpp could not read it');
  } catch (error) {
    const exit = () => wllama.exit();
    await exit();
    // An abort may come before the worker exists.
    loading.then(exit, exit);
    throw signal?.aborted ? error : notLoaded(name.model, error);
  }

  async function complete(request: CompletionRequest, options: CompletionOptions = {}) {
    // wllama asks for each token from this thread, so the model waits while a listener works.
    const pieces = new TextBatcher(options.onText);
    const reply = new StreamedReply({ ...options, onText: (piece) => pieces.add(piece) });
    garbled = false;
    const body = { ...NEUTRAL_SAMPLING.llamaCpp, ...NO_THINKING, ...chatRequest(request) };
    const parameters = parametersIn(body);
    const generation = wllama.createChatCompletion({
      ...body,
      grammar: request.grammar,
      cache_prompt: true,
      ...(isBuiltin(name) && WITH_PROBABILITIES),
      abortSignal: options.signal,
      onData: (chunk) => reply.add(chunk as Chunk),
    });
    try {
      await untilAborted(generation, options.signal);
    } catch (error) {
      // A grammar lets through bytes that are not text. wllama then fails, but only this request.
      if (garbled) return { text: reply.text, finish: 'length' as const, parameters };
      throw notAnswered(error, name);
    } finally {
      pieces.flush();
    }
    return { ...reply.end(), parameters };
  }

  return { info: { engine: 'wllama', ...name }, complete, close: () => wllama.exit() };
}

async function checkFile(file: Blob, name: string): Promise<void> {
  if (!(await isGguf(file))) {
    throw new ModelError('bad-model', `${name} is not a GGUF file. Choose a model in that format.`);
  }
  if (file.size >= MAX_FILE_BYTES) {
    throw new ModelError(
      'bad-model',
      `${name} is over the CPU engine’s limit of 2 GB. Choose a smaller file, or serve this one ` +
        'with llama-server and connect to that.',
    );
  }
}

function createWllama(build: WllamaBuild, log: (line: unknown) => void): Wllama {
  const logger = { debug: log, log, warn: log, error: log };
  // We hand over the file ourselves. wllama's own store would fail wherever OPFS is missing.
  const cacheManager = new CacheManager([{ isSupported: () => true } as never]);
  const wllama = new Wllama({ default: build.wasmPath }, { logger, cacheManager });
  // By default, wllama fetches its build from a CDN on some browsers.
  wllama.getWorkerResources = () => ({ ...build });
  return wllama;
}

function notLoaded(name: string, cause: unknown): ModelError {
  if (/fetch/i.test(messageOf(cause))) return engineUnavailable(cause);
  return new ModelError(
    'bad-model',
    `${name} could not be loaded. It may be damaged, or too large for the memory that is free. ` +
      'Get the file again, or choose a smaller model.',
    { cause },
  );
}

function notAnswered(cause: unknown, name: ModelName): ModelError {
  const reason = messageOf(cause);
  if (/context size/i.test(reason)) return tooLongFor(name, cause);
  if (cause instanceof WllamaError && cause.type === 'model_not_loaded') return unloaded();
  if (cause instanceof WllamaError && cause.type === 'inference_error') {
    const message = `The model could not answer (${reason}). Try again, or choose another model.`;
    return new ModelError('other', message, { cause });
  }
  return new ModelError(
    'crashed',
    `The CPU engine stopped (${reason.trim()}). Try again to restart it, or choose a smaller model.`,
    { cause },
  );
}
