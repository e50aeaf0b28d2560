import { readdirSync, readFileSync } from 'node:fs';
import { nodeService, spawnThread } from '../python/node.ts';
import { Solver } from './solver.ts';
import { Verifier } from './verifier.ts';

const FOLDER = new URL('verifier/', import.meta.url);
const WORKER = new URL('../../workers/solver-node.js', import.meta.url);

/** Nothing is loaded until it is first used. */
export function nodeVerifier(): Verifier {
  const names = readdirSync(FOLDER).filter((name) => name.endsWith('.py'));
  const files = names.map((name) => [name, readFileSync(new URL(name, FOLDER), 'utf8')]);
  return new Verifier(
    nodeService({ name: 'verifier', files: Object.fromEntries(files) }),
    new Solver({
      load: async () => ({}),
      spawn: (port) => spawnThread('The solver', WORKER, port),
    }),
  );
}
