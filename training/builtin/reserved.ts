// The programs that Lockstep reports on. Training keeps none that is in the shape of one.
import { readdirSync, readFileSync } from 'node:fs';
import type { Parser } from 'web-tree-sitter';
import { asScript } from '../../src/core/programs/index.ts';
import { shapeOf } from '../../src/research/training/shape.ts';
import { BUNDLED_NAMES } from '../../src/study/datasets/data-set.ts';
import { generate, generatorSettingsSchema } from '../../src/study/datasets/generate.ts';
import { bundled, readPaths } from '../../src/study/datasets/node.ts';

const BEGINNERS = 'experiments/beginners.jsonl';

function generatedSets() {
  const names = readdirSync('experiments').filter((name) => name.endsWith('.json'));
  return names.flatMap((name) => {
    const { data, seed = 0 } = JSON.parse(readFileSync(`experiments/${name}`, 'utf8'));
    return data.generate ? [generate(generatorSettingsSchema.parse(data.generate), seed)] : [];
  });
}

/** Gives a test of whether a program is one of them, but for its names and literals. */
export async function reservedPrograms(parser: Parser): Promise<(source: string) => boolean> {
  const written = await Promise.all([...BUNDLED_NAMES.map(bundled), readPaths([BEGINNERS])]);
  const items = [...written, ...generatedSets()].flatMap((set) => set.items);
  const sources = items.flatMap((item) => [item.code, asScript(item).source]);
  const shapes = new Set(Array.from(new Set(sources), (source) => shapeOf(parser, source)));
  return (source) => shapes.has(shapeOf(parser, source));
}
