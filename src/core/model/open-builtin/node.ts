import { BUILTIN } from '../builtin.ts';
import type { Engine } from '../engine.ts';
import { openEngine } from '../node.ts';
import type { LoadOptions } from '../progress.ts';

export const openBuiltin = (options: LoadOptions): Promise<Engine> => openEngine(BUILTIN, options);
