import { nodeBatchRunner } from '../python/node.ts';
import { nodeVerifier } from '../symbolic/node.ts';
import { nodeParser } from '../syntax/node.ts';
import type { Bench } from './subject.ts';

/** Python and the solver each start when they are first used. */
export async function nodeBench(): Promise<Bench> {
  return { python: nodeBatchRunner(), parser: await nodeParser(), verifier: nodeVerifier() };
}
