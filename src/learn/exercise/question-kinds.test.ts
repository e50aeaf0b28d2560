import { describe, expect, it } from 'vitest';
import { runtime } from '../../core/compare/testing/programs.ts';
import { predictionOf } from '../../core/predict/index.ts';
import { LessonCompiler } from '../authoring/compile.ts';
import { emptyLesson } from '../format/compose.ts';
import { headingOf, readQuestion } from '../format/question.ts';
import { answeredProgram, startOf } from './puzzle.ts';
import { runTests, testsOf } from './tests.ts';

const block = (info, text) => `\n\`\`\`${info}\n${text}\n\`\`\`\n`;
const compile = (heading, source, more = '') =>
  new LessonCompiler(runtime).compile(
    `${emptyLesson('T')}\n## a.py: ${heading}\n${block('python', source)}\n${more}`,
  );
async function ask(...parts) {
  const { exercises, problems } = await compile(...parts);
  expect(problems.filter(({ kind }) => kind === 'error')).toEqual([]);
  return exercises[0];
}
const beliefsIn = ({ explanations }) => explanations.map(({ belief }) => belief);

async function results({ task, real }, text) {
  const answer = answeredProgram(task.question, real.program, text);
  return runTests(runtime, testsOf(task), { solution: real.program, answer });
}
const passes = async (...given) => (await results(...given)).map(({ passed }) => passed);

const LOOP = 'total = 0\nfor n in range(3):\n    total += n\nprint(total)';
const FACT = 'def f(n):\n    if n < 2:\n        return 1\n    return n * f(n - 1)\nprint(f(3))';

it.each([
  'value of `xs[0] + 1` after line 3, visit 2',
  'values of `a`, `f(b, c)` after line 3',
  'line after line 3, visit 12',
  'names that share `a` after line 2',
  'times line 4 runs',
  'times `f` is called',
  'blank `n + 1` in line 2',
  'order of lines 2 to 5',
  'order of lines',
  'display',
])('reads and writes the heading %s', (heading) => {
  expect(headingOf(readQuestion(heading))).toBe(heading);
});

it('reads a heading that was pasted with no-break spaces', async () => {
  const heading = '## b.py: times line 3 runs'.replaceAll(' ', '\u00a0');
  const { exercises } = await compile('output', 'print(1)', heading + block('python', LOOP));
  expect(exercises[1].right.text).toBe('3');
});

describe('a question about the run', () => {
  it.each([
    ['value of `total` after line 3, visit 2', LOOP, '1'],
    ['value of `total * 10 + n` after line 3, visit 3', LOOP, '32'],
    ['value of `[n * k for k in (1, 2)]` after line 2, visit 2', FACT, '[2, 4]'],
    ['value of `n + 1` after line 4, visit 1', FACT, '4'],
    ['value of `f(n)` after line 3', FACT, '1'],
    ['value of `total + 1` after line 4', LOOP, '4'],
    ['value of `len(xs)` after line 1', 'xs = [\n    1,\n    2,\n]\nxs.pop()', '2'],
    ['value of `a is b` after line 2', 'a = []\nb = a', 'True'],
    ['times line 2 runs', LOOP, '4'],
    ['times line 3 runs', 'x = 1\nif x > 1:\n    x = 2', '0'],
    ['times `f` is called', FACT, '3'],
    ['times `g` is called', 'def g():\n    yield 1\n    yield 2\nprint(list(g()))', '1'],
  ])('answers %s', async (heading, source, text) => {
    const exercise = await ask(heading, source);
    expect(exercise.right).toEqual({ kind: 'value', text });
    expect([text, '77'].map((each) => exercise.markTyped(each).right)).toEqual([true, false]);
  });

  it('draws wrong values of an expression, and wrong counts, from the mistaken runs', async () => {
    const same = await ask('value of `a is b` after line 2', 'a = []\nb = a');
    expect(beliefsIn(same.markTyped('False'))).toEqual(['assignment-copies']);
    const passes = await ask('times line 3 runs', LOOP);
    expect(beliefsIn(passes.markTyped('4 times'))).toEqual(['range-inclusive']);
    expect(() => passes.markTyped('many')).toThrow('whole number');
  });

  it('needs each of several values, and reads them off a trace', async () => {
    const exercise = await ask('values of `n` and `total` after line 3, visit 3', LOOP);
    const marks = [
      ['2', '3'],
      ['3', '2'],
      ['2', '4'],
    ].map((it) => exercise.markTyped(...it).right);
    expect(marks).toEqual([true, false, false]);
    const { steps } = predictionOf(exercise.real);
    steps.findLast(({ line }) => line === 3).changes.total = '9';
    expect(exercise.markTrace('model', { steps }).answer.texts).toEqual(['2', '9']);
  });

  it('gives a model no credit for what its trace does not say', async () => {
    const exercise = await ask('value of `total + 1` after line 4', LOOP);
    const marked = exercise.markTrace('model', predictionOf(exercise.real));
    expect([marked.answer, marked.right]).toEqual([undefined, false]);
  });

  it('asks which names share an object, in every frame', async () => {
    const source = 'def f(a):\n    c = a[:]\n    print(c)\na = [1]\nb = a\nf(b)';
    const exercise = await ask('names that share `a` after line 2', source);
    expect(exercise.right.names).toEqual(['a (global)', 'b']);
    expect(exercise.markTyped('b', 'a (global)').right).toBe(true);
    expect(exercise.markTyped('b', 'a (global)', 'c').right).toBe(false);
    expect(beliefsIn(exercise.markTyped())).toEqual(['call-copies']);
  });

  it('asks what a shell displays, and hides what was pasted with it', async () => {
    const exercise = await ask('display', ">>> s = 'hi'\n>>> s\n'hi'\n>>> print(s)\nhi\n>>> s + 1");
    expect(exercise.shown.source).toBe(">>> s = 'hi'\n>>> s\n\n>>> print(s)\n\n>>> s + 1");
    expect(exercise.markTyped("'hi'", 'hi', 'Error').right).toBe(true);
    expect(exercise.markTyped('hi', 'hi', 'Error').right).toBe(false);
  });

  it('keeps a teacher’s options in order, with their feedback, and needs no program', async () => {
    const text = `${emptyLesson('T')}\n## keys: choice\nWhich?\n### Wrong: <b>\nNo.\n### Right: \`()\``;
    const { exercises, problems } = await new LessonCompiler(runtime).compile(text);
    const [exercise] = exercises;
    const [wrong, right] = exercise.offered.map((each) => exercise.markAnswer(each));
    expect([problems, wrong.right, right.right]).toEqual([[], false, true]);
    expect(exercise.offered.map(({ html }) => html)).toEqual(['&lt;b&gt;', '<code>()</code>']);
    expect(exercise.evidenceIn(wrong).shown).toEqual(['Wrong: <b>']);
  });
});

describe('a question that is checked by running', () => {
  it('takes anything in a blank that passes the tests', async () => {
    const source = 'n = 3\nnum = n * n + 1\nprint(num)';
    const exercise = await ask('blank `n * n` in line 2', source, block('tests', 'given: n = 5'));
    expect(exercise.shown.source).toContain('num = _____ + 1');
    const tries = ['n ** 2', '9', 'n *'].map((text) => passes(exercise, text));
    expect((await Promise.all(tries)).flat()).toEqual([true, false, false]);
  });

  it('takes any order that prints the same, and moves only the lines named', async () => {
    const exercise = await ask('order of lines 2 to 4', 'n = 0\na = 1\nb = 2\nprint(a + b)');
    expect(exercise.shown.source).toMatch(/^n = 0\nprint/);
    expect(await passes(exercise, 'n = 0\nb = 2\na = 1\nprint(a + b)')).toEqual([true]);
  });

  it('takes any input that gives the output, and never shows the teacher’s', async () => {
    const exercise = await ask('input', "print(int(input('? ')) % 5)", block('input', '7'));
    expect(exercise.shown.stdin).toBe('');
    const tries = ['12', '3', ''].map((text) => passes(exercise, text));
    expect((await Promise.all(tries)).flat()).toEqual([true, false, false]);
  });

  it('tells printing from returning, sees changes in place, and ignores other prints', async () => {
    const solution = 'def f(xs):\n    if not xs:\n        raise ValueError\n    return sorted(xs)';
    const tests = block('tests', "# A comment\nf([';', 'a'])\nxs = [2, 1]; f(xs); xs\nf([])");
    const exercise = await ask(
      'write',
      'def f(xs):\n    pass',
      block('solution', solution) + tests,
    );
    expect(startOf(exercise.task.question, exercise.real.program)).toBe('def f(xs):\n    pass\n');
    expect(await passes(exercise, `${solution}\nprint(f([1]))`)).toEqual([true, true, true]);
    const inPlace = 'def f(xs):\n    xs.sort()\n    return xs';
    expect(await passes(exercise, inPlace)).toEqual([true, false, false]);
    const [{ got }] = await results(exercise, 'def f(xs):\n    print(sorted(xs))');
    expect(got).toMatchObject({ printed: "[';', 'a']", value: 'None' });
    expect(await passes(exercise, 'raise ValueError')).toEqual([false, false, false]);
    const [endless, ...rest] = await results(
      exercise,
      'def f(xs):\n    while True:\n        xs = 1',
    );
    expect([endless.got.fault, rest]).toEqual([expect.stringContaining('was stopped'), []]);
  });

  it('takes its input from the first test, and floats that differ by rounding', async () => {
    const solution = 'def f():\n    return 1 - 0.8\nprint(input())';
    const exercise = await ask(
      'write',
      'x = 1',
      block('solution', solution) + block('tests', 'input: a\nf()'),
    );
    expect(await passes(exercise, solution.replace('1 - 0.8', '0.2'))).toEqual([true, true]);
  });

  it('has a short program that the built-in model gets wrong fool it, and no other', async () => {
    const hard = 'print(7919 * 6133)';
    const more = block('solution', hard) + block('tests', 'Fool the model');
    const exercise = await ask('write', 'print(1 + 1)', more);
    const [fooled] = await results(exercise, 'x = 8191 * 5437');
    expect([fooled.passed, fooled.model.prediction.model.model]).toEqual([true, 'builtin']);
    expect(await passes(exercise, 'x = 2\nprint(x)')).toEqual([false]);
    for (const [source, why] of [
      [`${hard}\n`.repeat(7), 'The limit is 6'],
      [`${hard}\n1 / 0`, 'must run to its end'],
      ['import random\nprint(random.random())', 'chance'],
      ['# nothing', 'no statements'],
    ]) {
      const [{ passed, got }] = await results(exercise, source);
      expect([passed, got.fault]).toEqual([false, expect.stringContaining(why)]);
    }
  });

  it('says so when the line that a test changes is gone', async () => {
    const more = block('solution', 'n = 1\nprint(n + 1)') + block('tests', 'given: n = 2');
    const [{ passed, got }] = await results(await ask('write', 'n = 1', more), 'print(3)');
    expect([passed, got.fault]).toEqual([false, expect.stringContaining('“n =”')]);
  });
});

it.each([
  ['value of `n` after line 3', LOOP, '', /runs 3 times. Say which/],
  ['value of `n` after line 3, visit 4', LOOP, '', /runs 3 times/],
  ['value of `xs.pop()` after line 1', 'xs = [1]\nprint(xs)', '', /changes what the program does/],
  ['value of `m + 1` after line 4', LOOP, '', /NameError/],
  ['names that share `total` after line 4', LOOP, '', /no list, dictionary/],
  ['times line 9 runs', LOOP, '', /No statement/],
  ['times `print` is called', LOOP, '', /one function called/],
  ['display', LOOP, '', /not a shell session/],
  ['choice', LOOP, '### Right: a\n### Right: b', /one “### Right/],
  ['blank `n` in line 1', 'n = n1 = nn = 1; print(n)', '', /exactly once/],
  ['blank `1` in line 1', 'n = 1', '', /prints nothing/],
  ['order of lines', 'print(1)\nprint(1)', '', /already pass/],
  ['write', 'print(1)', '', /“solution”/],
  ['write', 'print(1)', block('solution', 'print(2 - 1)'), /already passes/],
  ['write', '', block('solution', 'x = 1') + block('tests', 'f(1)'), /fails this test.*NameError/],
  ['write', '', block('solution', 'x = 1') + block('tests', 'fool the model'), /no mistake/],
  ['write', '', `${block('solution', 'x = 1')}### If assignment-copies`, /“Why” or “Hint”/],
])('tells the author what is wrong with %s (%#)', async (heading, source, more, message) => {
  const { problems } = await compile(heading, source, more);
  expect(problems).toEqual([
    expect.objectContaining({ kind: 'error', message: expect.stringMatching(message) }),
  ]);
});
