// Fresh programs, which no model can have seen. Each is a function, built from blocks that take
// the same number of steps whichever way their conditions go.
import * as z from 'zod/mini';
import { Random } from '../programs/random.ts';
import { BLOCKS, CONSTRUCTS, Scope, type Block } from './blocks.ts';
import { dataSet, DATA_LIMITS, type DataSet, type Item } from './data-set.ts';

export const STEP_RANGE = { least: 3, most: 150 };

export const dialsSchema = z.strictObject({
  count: z._default(z.int().check(z.gte(1), z.lte(DATA_LIMITS.programs)), 100),
  /** About how many rows its trace table has. */
  steps: z._default(z.int().check(z.gte(STEP_RANGE.least), z.lte(STEP_RANGE.most)), 10),
  /** What is used beside arithmetic. */
  constructs: z._default(z.array(z.enum(CONSTRUCTS)), [...CONSTRUCTS]),
});

export type Dials = z.infer<typeof dialsSchema>;

export function generate(dials: Dials, seed: number): DataSet {
  const random = new Random(seed);
  const items = Array.from({ length: dials.count }, (_, index) =>
    program(`generated-${index + 1}`, dials, random),
  );
  return dataSet('generated', items);
}

function program(id: string, { steps, constructs }: Dials, random: Random): Item {
  const scope = new Scope(random);
  const blocks: Block[] = [];
  // The call and the `return` are two of the steps.
  let room = steps - 2;
  // Every construct has its turn before any has a second.
  let turns: (typeof constructs)[number][] = [];
  while (room > 0) {
    if (turns.length === 0) turns = random.shuffled(constructs);
    const turn = turns.pop();
    const { least, make } = (turn && BLOCKS[turn]) || BLOCKS.arithmetic;
    const block = (least <= room ? make : BLOCKS.arithmetic.make)(scope, room);
    blocks.push(block);
    room -= block.steps;
  }
  const names = [...scope.parameters.keys()];
  const body = [...blocks.flatMap(({ lines }) => lines), `return ${names.join(', ')}`];
  const own = [`def f(${names.join(', ')}):`, ...body.map((line) => `    ${line}`)].join('\n');
  const code = [...scope.helpers, own].join('\n\n');
  return { id, code, call: `f(${[...scope.parameters.values()].join(', ')})` };
}
