import { BUILTIN } from './builtin.ts';
import { findModel } from './catalogue.ts';
import { openServedBuiltin, openServer, type ServerOptions } from './endpoint/node.ts';
import type { Engine } from './engine.ts';
import { openGguf, type GgufOptions } from './wllama/node.ts';

type OpenOptions = ServerOptions & GgufOptions;

/** Node's engines. Each gives undefined for a model that is not its own. The fallback is wllama. */
const ENGINES: readonly ((model: string, options: OpenOptions) => Promise<Engine | undefined>)[] = [
  openServer,
  openServedBuiltin,
];

/** Whether `model` is an id that `openEngine` knows, and so not a file's path. */
export const isModelId = (model: string): boolean => model === BUILTIN || !!findModel(model);

/** Opens `builtin`, a catalogue id, a server's URL or a GGUF file. Closing it lets Node exit. */
export async function openEngine(model: string, options: OpenOptions = {}): Promise<Engine> {
  for (const open of ENGINES) {
    const engine = await open(model, options);
    if (engine) return engine;
  }
  return openGguf(model, options);
}
