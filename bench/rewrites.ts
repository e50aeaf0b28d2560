// How many programs each rewrite applies to, and how often it is sound. See docs/benchmarks.md.
import { nodeRuntime } from '../src/core/run/node.ts';
import { nodeParser } from '../src/core/syntax/node.ts';
import { hasConstruct, REWRITE_IDS } from '../src/features/variants/rewrite/rewrites.ts';
import { INPUT_COUNT, inputEnding, variantsOf } from '../src/features/variants/variants.ts';
import { cruxeval, readPaths } from '../src/study/datasets/node.ts';

const paths = process.argv.slice(2);
const { items } = await (paths.length > 0 ? readPaths(paths) : cruxeval());
const [runtime, parser] = [nodeRuntime(), await nodeParser()];
const rows = REWRITE_IDS.map((rewrite) => ({ rewrite, have: 0, tried: 0, passed: 0 }));
const endings = { returns: 0, raises: 0, 'times-out': 0 };

for (const item of items) {
  const options = { runtime, seed: 0, inputs: INPUT_COUNT.usual };
  const { inputs, rewrites, dropped } = await variantsOf(item, options);
  for (const { trace } of inputs) endings[inputEnding(trace)]++;
  for (const { rewrite, call } of dropped) console.log(`${item.id}: ${rewrite} differs on ${call}`);
  for (const row of rows) {
    const isIt = ({ rewrite }: { rewrite: string }) => rewrite === row.rewrite;
    row.have += Number(hasConstruct(parser, item, row.rewrite));
    row.tried += Number([...rewrites, ...dropped].some(isIt));
    row.passed += Number(rewrites.some(isIt));
  }
}
runtime.close();
console.table(
  rows.map((row) => ({ ...row, reach: `${((100 * row.passed) / row.have).toFixed(1)}%` })),
);
console.log('Mutated inputs:', endings);
