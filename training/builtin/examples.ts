// Writes one shard of the built-in model's training data to standard output, an example to a line.
// With `--tokens`, it writes the tokens that the tokenizer needs instead.
import { parseArgs } from 'node:util';
import { Listing } from '../../src/core/predict/builtin/listing.ts';
import { trueRows } from '../../src/core/predict/builtin/rows.ts';
import { TOKENS } from '../../src/core/predict/builtin/words.ts';
import { Random } from '../../src/core/programs/index.ts';
import { nodeRuntime } from '../../src/core/run/node.ts';
import { drill } from './drill.ts';
import { reservedPrograms } from './reserved.ts';
import { drawProgram } from './sources.ts';

/** Pieces of text, each with how much it counts to predict its tokens. */
type Example = (readonly [text: string, weight: number])[];

/** A row's code is a copy of the listing's, and the grammar supplies it. */
const COPIED = 0.3;
const GUESSED = 0.1;
const MAX_ROWS = 100;
const DRILL_SHARE = 0.08;
/** Nobody works these out in their head, but a model must be able to copy them. */
const LONG_NUMBER = /\d{8}/;
const FAR_DECIMALS = /(?<=→-?\d+\.\d\d)(\d{6,})/;
const END = '<|end|>';

const { values } = parseArgs({
  options: { seed: { type: 'string' }, count: { type: 'string' }, tokens: { type: 'boolean' } },
});
const seed = Number(values.seed);
const random = new Random(seed);
const runtime = nodeRuntime();
if (values.tokens) console.log(JSON.stringify(TOKENS));
else await writeShard(Number(values.count));
runtime.close();

async function writeShard(count: number): Promise<void> {
  const isReserved = await reservedPrograms(await runtime.parser());
  // The first shards have shorter programs, on which a model learns sooner to look things up.
  const longer = Math.min(1, 0.6 + seed / 25);

  async function traced(): Promise<Example | undefined> {
    const { isVaried, ...program } = drawProgram(random, longer);
    if (isReserved(program.source)) return undefined;
    const real = await runtime.run({ ...program, expressions: true, maxSteps: 400 });
    if (!real.isWhole || real.unknown.visits.size > 0) return undefined;
    // A random change often breaks a written program, and few such runs are worth having.
    const { kind } = real.trace.outcome;
    if (kind === 'syntax-error' || real.rows.length > MAX_ROWS) return undefined;
    if (isVaried && kind === 'exception' && random.chance(0.85)) return undefined;
    const listing = new Listing(real.outline);
    const rows = trueRows(real, listing).filter(Boolean);
    if (rows.some((row) => LONG_NUMBER.test(row)) && random.chance(0.6)) return undefined;
    return [[listing.prompt(real.program), 0], ...rows.flatMap(weighed), [END, 1]];
  }

  for (let written = 0; written < count;) {
    const example = await (random.chance(DRILL_SHARE) ? drilled() : traced());
    if (!example) continue;
    console.log(JSON.stringify(example));
    written++;
  }
}

function weighed(row: string): Example {
  const [code, working] = [row.indexOf('|'), row.indexOf('\t') + 1];
  return [
    [row.slice(0, code), 1],
    [row.slice(code, working), COPIED],
    ...row
      .slice(working)
      .split(FAR_DECIMALS)
      .map((text, at) => [text, at % 2 === 0 ? 1 : GUESSED] as const),
  ];
}

/** Operations as a row's working has them, with Python's results. */
async function drilled(): Promise<Example> {
  const operations = drill(random);
  const { stdout } = await runtime.trace({ source: `print(${operations.join(', ')})` });
  const results = stdout.trim().split(' ');
  return operations.flatMap((operation, at): Example => {
    const result = (results[at] ?? '').replace(/^[TF]/, ' $&');
    if (LONG_NUMBER.test(result)) return [];
    return [
      [`${operation}→`, 0],
      [`${result};`, 1],
    ];
  });
}
