import { expect, it } from 'vitest';
import { compare } from '../../src/core/compare/index.ts';
import { runtime } from '../../src/core/compare/testing/programs.ts';
import { Listing } from '../../src/core/predict/builtin/listing.ts';
import { readRows, trueRows } from '../../src/core/predict/builtin/rows.ts';
import { generateProgram } from '../../src/core/programs/generator/index.ts';
import { Random } from '../../src/core/programs/index.ts';
import { fileProgram } from './files.ts';
import { practiceProgram } from './practice.ts';
import { asSession } from './session.ts';

function session(random) {
  const { code, stdin } = generateProgram(random, { steps: 10 });
  return { code: asSession(random, code), stdin };
}

it.each([
  ['fileProgram', fileProgram, 'ValueError'],
  ['session', session, 'ValueError'],
  ['practiceProgram', practiceProgram, 'IndexError'],
])('the true rows of a %s read back as right', async (_, make, allowed) => {
  const random = new Random(0);
  for (let count = 0; count < 40; count++) {
    const { code, ...inputs } = make(random);
    const real = await runtime.run({ source: code, ...inputs, expressions: true });
    const { kind, type = allowed } = real.trace.outcome;
    expect(`${kind} ${type}`, code).toMatch(new RegExp(`^(finished|exception) ${allowed}$`));
    const listing = new Listing(real.outline);
    const { divergences } = compare(
      real,
      readRows(trueRows(real, listing).join(''), true, listing),
    );
    expect(divergences[0]?.differences, code).toBeUndefined();
  }
});
