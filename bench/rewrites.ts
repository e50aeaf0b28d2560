// How far each rewrite reaches in a data set, and how often it passes its check. See docs/robustness.md.
import { cruxeval, readPaths } from '../src/datasets/node.ts';
import { hasConstruct, REWRITE_IDS } from '../src/programs/variants/rewrites.ts';
import { INPUTS, variantsOf } from '../src/programs/variants/variants.ts';
import { nodeBatchRunner } from '../src/python/node.ts';
import { nodeParser } from '../src/syntax/node.ts';

const paths = process.argv.slice(2);
const { items } = await (paths.length > 0 ? readPaths(paths) : cruxeval());
const [python, parser] = [nodeBatchRunner(), await nodeParser()];
const rows = REWRITE_IDS.map((rewrite) => ({ rewrite, have: 0, tried: 0, passed: 0 }));
const endings = { returns: 0, raises: 0, 'times-out': 0 };

for (const item of items) {
  const options = { python, parser, seed: 0, inputs: INPUTS.usual };
  const { inputs, programs, dropped } = await variantsOf(item, options);
  for (const { ending } of inputs) endings[ending]++;
  for (const { rewrite, call } of dropped) console.log(`${item.id}: ${rewrite} differs on ${call}`);
  for (const row of rows) {
    const isIt = ({ rewrite }: { rewrite: string }) => rewrite === row.rewrite;
    row.have += Number(hasConstruct(parser, item, row.rewrite));
    row.tried += Number([...programs, ...dropped].some(isIt));
    row.passed += Number(programs.some(isIt));
  }
}
python.close();
console.table(
  rows.map((row) => ({ ...row, reach: `${((100 * row.passed) / row.have).toFixed(1)}%` })),
);
console.log('Mutated inputs:', endings);
