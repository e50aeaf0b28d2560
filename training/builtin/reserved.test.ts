import { expect, it } from 'vitest';
import { runtime } from '../../src/core/compare/testing/programs.ts';
import { asScript } from '../../src/core/programs/index.ts';
import { generate, generatorSettingsSchema } from '../../src/study/datasets/generate.ts';
import { bundled } from '../../src/study/datasets/node.ts';
import { reservedPrograms } from './reserved.ts';

it('reserves the lessons and a published experiment’s programs, but not other draws', async () => {
  const isReserved = await reservedPrograms(await runtime.parser());
  const reservedIn = ({ items }) => items.filter((it) => isReserved(asScript(it).source)).length;
  const settings = generatorSettingsSchema.parse({ count: 20, steps: 14 });
  const lessons = await bundled('lessons');
  expect([lessons, generate(settings, 0), generate(settings, 1)].map(reservedIn)).toEqual([
    lessons.items.length,
    20,
    0,
  ]);
});
