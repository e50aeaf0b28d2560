import { describe, expect, it } from 'vitest';
import { compare, marksOf } from '../../compare/index.ts';
import { run, runtime } from '../../compare/testing/programs.ts';
import { BUILTIN } from '../../model/index.ts';
import { predict } from '../predict.ts';
import { PROGRAM_SETS } from '../testing/programs.ts';
import { scriptedEngine } from '../testing/scripted.ts';
import { compileGrammar } from '../testing/xgrammar.ts';
import { Listing } from './listing.ts';
import { readRow, trueRows } from './rows.ts';

async function prepare(source, stdin = '') {
  const real = await run(source, { stdin });
  const listing = new Listing(real.outline);
  const worked = await run(source, { stdin, expressions: true });
  const rows = trueRows(worked, listing).filter(Boolean);
  async function ask(mode, ...replies) {
    const engine = { ...scriptedEngine(...replies), info: { engine: 'wllama', model: BUILTIN } };
    const prediction = await predict(engine, real, { mode, runtime });
    return { prediction, requests: engine.requests, ...compare(real, prediction) };
  }
  return { real, worked, listing, rows, ask };
}

const pathOf = ({ rows }) => rows.map(({ visit }) => visit.statement.line).join();

describe.each(PROGRAM_SETS)('the true trace of $title', ({ programs }) => {
  it.skipIf(programs.length === 0)(
    'can be written, is allowed by the grammar, and agrees in every mode',
    async () => {
      const faults = [];
      for (const { name, source, stdin } of programs) {
        const { real, worked, rows, ask } = await prepare(source, stdin);
        if (!real.isWhole || rows.length > 60) continue;
        if (pathOf(worked) !== pathOf(real)) faults.push([name, pathOf(worked), pathOf(real)]);
        const fair = real.unknown.visits.size > 0 ? /agrees|unjudged/ : /agrees/;
        const whole = await ask('trace', rows.join(''));
        const allows = await compileGrammar(whole.requests[0].grammar);
        if (!allows(rows.join(''))) faults.push([name, rows.find((row) => !allows(row))]);
        const [steps, output] = [await ask('steps', ...rows), await ask('output', rows.join(''))];
        for (const { mode, verdict, divergences } of [whole, steps, output]) {
          if (!fair.test(verdict)) faults.push([name, mode, verdict, divergences[0]?.differences]);
        }
      }
      expect(faults).toEqual([]);
    },
    600_000,
  );
});

describe('the working', () => {
  async function workingOf(source) {
    const { listing, rows } = await prepare(source);
    return rows.map((row) => readRow(row, listing)[0].working);
  }

  it.each([
    ['total = 4\nprice = 3\ntotal += price * 2', 'price = 3; 3 * 2 → 6; total = 4; 4 + 6 → 10'],
    ['n = 0\nok = n != 0 and 6 / n', 'n = 0; 0 != 0 → False; False and 6 / n → False'],
    ['xs = [4, 9, 2]\nx = xs[1]', 'xs = [4, 9, 2]; {0: 4, 1: 9, 2: 2}; xs[1] → 9'],
    ['def f(k):\n    return k\nx = 1 + f(2)', 'f(2) → 2; 1 + 2 → 3'],
    ["ages = {'Al': 3}\nages['Al'] += 1", "ages = {'Al': 3}; ages['Al'] → 3; 3 + 1 → 4"],
    ["word = 'é😀'; n = int(word)", "word = 'é😀'; int(word) → ValueError"],
    ['for k in range(1, 9, 3):\n    pass', 'items left: range(10, 9, 3)'],
  ])('of the last row of %j', async (source, working) => {
    expect((await workingOf(source)).at(-1)).toBe(working);
  });

  it('may lose its way inside a string, and the effects are still read', async () => {
    const { ask } = await prepare('x = 1 + 2');
    const { divergences } = await ask('trace', '1| x=1+2\t"1⇒ x=3"⇒ x=4\n');
    expect(divergences[0].differences).toMatchObject([{ kind: 'value', predicted: '4' }]);
  });

  it('is not judged', async () => {
    const { ask } = await prepare('x = 1 + 2');
    const { verdict, prediction } = await ask('trace', '1| x=1+2\t1+2→7⇒ x=3\n');
    expect([verdict, prediction.steps[0].working]).toEqual(['agrees', '1 + 2 → 7']);
  });
});

describe('the run gives nothing away', () => {
  const source = 'n = int(input())\nm = n * 7\nprint(m + 1)\n';

  it('for a whole trace, whose grammar allows wrong rows', async () => {
    const { ask } = await prepare(source, '6\n');
    const [{ messages, grammar }] = (await ask('trace', '')).requests;
    expect(JSON.stringify([messages, grammar])).not.toMatch(/4[23]/);
    expect((await compileGrammar(grammar))('3| print( m+1)\t⇒ n=[]; prints"no"\n')).toBe(true);
  });

  it('step by step, until a row has been answered', async () => {
    const { ask, rows, listing } = await prepare(source, '6\n');
    const { requests, divergences } = await ask('steps', '1| n= int( input())\t⇒ n=5\n');
    const told = requests.map(({ messages }) =>
      messages.flatMap(({ role, content }) => (role === 'user' ? content : [])).join(''),
    );
    const prompt = listing.prompt({ stdin: '6\n' });
    expect(told).toEqual([prompt, prompt + rows[0], prompt + rows[0] + rows[1]]);
    expect(divergences.map(({ kind }) => kind)).toEqual(['value', 'path', 'path']);
  });
});

it.each([
  ['x = {\n  1: [2, 3,],\n}', ' x={1:[2,3]}'],
  ['print(1,)', ' print(1)'],
  ['x = (1, 2,)', ' x=(1,2)'],
  ['x = [(1,),]', ' x=[(1,)]'],
  ['x = 1 in (1,)', ' x=1 in(1,)'],
  ['x = {}[1,]', ' x={}[1,]'],
  ['x = 1,', ' x=1,'],
])('keeps a last comma only where it makes a tuple: %j', async (source, code) => {
  expect((await prepare(source)).listing.prompt({})).toContain(`1|${code}\n`);
});

it('is cut off soon after it starts to repeat itself within a row', async () => {
  const { ask } = await prepare('x = 1\ny = [2]');
  const { verdict, prediction } = await ask(
    'trace',
    `1| x=1\t⇒ x=1\n2| y=[2]\t⇒ y=[${'2,'.repeat(2000)}`,
  );
  const { messages, replies } = prediction.transcript;
  expect([verdict, prediction.steps.length, replies[0].finish]).toEqual(['cut-off', 1, 'length']);
  expect(messages.at(-1).content.length).toBeLessThan(1600);
});

it('is cut off when it writes the same rows for ever, but not in a long loop that moves', async () => {
  const { ask } = await prepare('n = 0\nwhile n < 90:\n    n += 1');
  const passes = (value) =>
    Array.from({ length: 90 }, (_, at) => `2| while n<90:\t⇒ True\n3|| n+=1\t⇒ n=${value(at)}\n`);
  const trace = (value) => `1| n=0\t⇒ n=0\n${passes(value).join('')}2| while n<90:\t⇒ False\n`;
  const [stuck, moving] = [() => 1, (at) => at + 1].map(trace);
  const { prediction } = await ask('trace', stuck);
  expect([prediction.ending, prediction.steps.length < 90]).toEqual(['cut-off', true]);
  expect((await ask('trace', moving)).verdict).toBe('agrees');
});

it('has its remarks on the step where a statement of several lines takes effect', async () => {
  const { ask } = await prepare('x = [\n  len("a"),\n  len("b")\n]');
  const { at } = marksOf(await ask('trace', '1| x=[]\t1+1→2⇒ x=[1,1]\n'));
  const remarked = [...at.values()].filter(({ working }) => working);
  expect(remarked).toEqual([at.get(at.size - 1)]);
});

it('shows a program the same way whatever its layout, comments and type hints', async () => {
  const tidy = await prepare("def area(w):\n    return [w, 'a b']\nn = area(2)\n");
  const loose = await prepare(
    '# Sizes\ndef area( w: int | None ) -> list[int]:\n\t"""A size."""\n\n\treturn [w,  # first\n\t  "a b"]\nn: list = area (2)',
  );
  expect(loose.listing.prompt({})).toBe(tidy.listing.prompt({}));
});

it('reads output off the rows that were finished, when the reply is cut off', async () => {
  const { ask } = await prepare("print('a', end='')\nprint('b')\nprint('c')");
  const text = '1|\t⇒ writes"a"\n2|\t⇒ prints"b"\n3|\t⇒ prints"x';
  const { prediction, verdict } = await ask('output', { text, finish: 'length' });
  expect([prediction.stdout, verdict]).toEqual(['ab\n', 'cut-off']);
});
