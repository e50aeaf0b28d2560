// Writes one shard of the built-in model's training data to standard output, as JSON Lines of
// `{prompt, trace}`. With `--tokens`, it writes the tokens that the tokenizer needs instead.
import { parseArgs } from 'node:util';
import { BUNDLED_NAMES } from '../../src/datasets/data-set.ts';
import { bundled } from '../../src/datasets/node.ts';
import { Listing } from '../../src/predict/builtin/listing.ts';
import { trueRows } from '../../src/predict/builtin/rows.ts';
import { TOKENS } from '../../src/predict/builtin/words.ts';
import { generateProgram } from '../../src/programs/generator/index.ts';
import { Random } from '../../src/programs/random.ts';
import { nodeBatchRunner } from '../../src/python/node.ts';
import { nodeParser } from '../../src/syntax/node.ts';
import { outline } from '../../src/syntax/outline.ts';
import { project } from '../../src/trace/projection/project.ts';
import { shapeOf } from '../../src/training/shape.ts';

/** Short programs teach the most for their cost, so this is the share of each length in rows. */
const LENGTHS = [4, 5, 6, 6, 7, 8, 8, 9, 10, 10, 12, 12, 14, 16, 18, 20, 24, 28, 36, 55];
/** Nobody works these out in their head, and they would only be noise to learn from. */
const LONG_NUMBER = /\d{8}/;

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: '0' },
    count: { type: 'string', default: '1000' },
    tokens: { type: 'boolean' },
  },
});
if (values.tokens) console.log(JSON.stringify(TOKENS));
else await writeShard(Number(values.seed), Number(values.count));

async function writeShard(seed: number, count: number): Promise<void> {
  const random = new Random(seed);
  // The first shards have shorter programs, on which a model learns sooner to look things up.
  const longer = Math.min(1, 0.6 + seed / 25);
  const [python, parser] = [nodeBatchRunner(), await nodeParser()];
  // Lockstep's own programs are for measuring, so nothing in the shape of one is kept.
  const sets = await Promise.all(BUNDLED_NAMES.map(bundled));
  const reserved = new Set(sets.flatMap(({ items }) => items.map(({ code }) => shapeOf(code))));
  for (let written = 0; written < count;) {
    const steps = Math.round(random.pick(LENGTHS) * longer);
    const { code, stdin } = generateProgram(random, { steps });
    if (reserved.has(shapeOf(code))) continue;
    const limits = { steps: 400, time: 5 };
    const run = await python.run({ source: code, stdin, expressions: true, limits });
    const real = project(run, outline(parser, code));
    if (!real.isWhole || real.rows.length === 0 || real.unknown.visits.size > 0) continue;
    const listing = new Listing(real.outline);
    const trace = trueRows(real, listing).join('');
    if (LONG_NUMBER.test(trace) && random.between(0, 9) > 0) continue;
    console.log(JSON.stringify({ prompt: listing.prompt(stdin), trace }));
    written++;
  }
  python.close();
}
