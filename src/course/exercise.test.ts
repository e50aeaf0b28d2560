import { describe, expect, it } from 'vitest';
import { recordRun } from '../programs/recording.ts';
import { run, runner } from '../trace/compare/testing/programs.ts';
import { predictionSchema } from '../trace/prediction.ts';
import { problemsWith } from './check.ts';
import { Exercise } from './exercise.ts';
import { materialOf } from './material.ts';
import { recordMistakes } from './mistakes.ts';
import { parseLesson } from './parse.ts';
import { rightPick } from './review.ts';

const lessonWith = (question = 'output', more = '') =>
  `---\nformat: lockstep.lesson/1\n---\n# T\n\nS\n\n## a.py: ${question}\n\nLead\n\n### Why\n\nW\n\n${more}\n\n## Remember\n\nR\n\n## Try\n\nT\n`;

async function exercise(source, question, more) {
  const [task] = parseLesson(lessonWith(question, more)).tasks;
  const { trace, outline } = await run(source);
  const mistakes = await recordMistakes(runner, task.refutations, { source }, trace);
  const [recorded] = await recordRun(runner, { source });
  return new Exercise(
    task,
    materialOf({ source, outline, run: recorded, mistakes, predictions: {} }),
  );
}

const ALIAS = 'a = [1]\nb = a\nb.append(2)\nprint(a)\n';

describe('lesson.md', () => {
  it.each([
    ['# T', /line 1: Expected “format/],
    [
      lessonWith().replace('---\n#', 'teaches: nope\n---\n#'),
      /line 3: .*misconception called “nope”/,
    ],
    [lessonWith().replace('# T', 'Hi\n\n# T'), /line 4: There can be no text above/],
    [lessonWith('colour'), /line 8: A question is/],
    [lessonWith('output', '### If nope\n\nx'), /line 16: .*“nope”/],
    [lessonWith('output', '### If line two were x\n\nx'), /line 16: Expected/],
    [lessonWith('output', '### Why\n\nx'), /line 16: “Why” is here twice/],
    [lessonWith('output', '#### More\n\nx'), /line 16: There can be no heading under “Why”/],
    [lessonWith('output', '```python\nx = 1'), /line 16: This block is never closed/],
    [lessonWith().replace('lesson/1', 'lesson/2'), /line 2: This version/],
    [lessonWith().replace('## Try', '## Tyr'), /line 22: Expected “Remember”/],
  ])('reports a mistake with its line (%#)', (text, message) => {
    expect(() => parseLesson(text)).toThrow(message);
  });

  it('reads the same with a BOM and CRLF', () => {
    const text = lessonWith();
    expect(parseLesson(`\uFEFF${text.replaceAll('\n', '\r\n')}`)).toEqual(parseLesson(text));
  });

  it('keeps HTML as text, and drops links that run code', () => {
    const { tasks } = parseLesson(lessonWith('output', '<img src=x> [a](javascript:alert(1))'));
    expect(tasks[0].why).not.toMatch(/<img|<a/);
  });

  it('lists its links', () => {
    const lesson = parseLesson(
      lessonWith('output', '[a](#/lessons/one) [b](#/lessons/two) [c](c.md)'),
    );
    expect(lesson.links).toEqual(['#/lessons/one', '#/lessons/two', 'c.md']);
  });
});

describe('a question', () => {
  it('gets its choices from runs, with no heading needed', async () => {
    const texts = (await exercise(ALIAS)).choices.map(({ kind, text }) => text ?? kind);
    expect(texts.sort()).toEqual(['[1, 2]', '[1]', 'error']);
  });

  it.each([
    ['for k in [1, 2]:\n    n = k\n', 'value of `n` after line 2', '', /exactly once/],
    ['import random\nprint(random.random())\n', 'output', '', /depends on chance/],
    ['n = 1\n', 'value of `m` after line 1', '', /no variable called “m”/],
    ['print(1)\n', 'output', '', /too few/],
    [ALIAS, 'output', '### If elif-is-if\n\nx', /no wrong answer/],
    [ALIAS, 'output', '### If line 2 were `b = (`\n\nx', /never closed/],
  ])(
    'is refused if it has no single right answer (%#)',
    async (source, question, more, problem) => {
      const problems = problemsWith(await exercise(source, question, more));
      expect(problems.map(({ message }) => message).join()).toMatch(problem);
    },
  );

  it('finds the answer in a trace that states only the part that changed', async () => {
    const asked = await exercise('a = [1]\na[0] = 2\nprint(a)\n', 'value of `a` after line 2');
    const steps = [
      { line: 1, changes: { a: '[1]' } },
      { line: 2, changes: { 'a[0]': '2' } },
      { line: 3 },
    ];
    expect(asked.markTrace('learner', predictionSchema.parse({ steps })).right).toBe(true);
  });

  it('takes a typed answer by its meaning', async () => {
    const asked = await exercise(ALIAS, 'value of `a` after line 3');
    const mark = (text) => asked.markAnswer({ kind: 'value', text });
    expect(mark('[1,2]').right).toBe(true);
    expect(mark('[ 1 ]')).toMatchObject({ right: false, beliefs: ['assignment-copies'] });
    expect(mark('[7]')).toMatchObject({ right: false, beliefs: [] });
  });
});

describe('the first wrong row of a trace', () => {
  const rows = [
    { line: 1, changes: { a: '[1]' } },
    { line: 2, changes: { b: '[1]' } },
    { line: 3, changes: { a: '[1, 2]', b: '[1, 2]' } },
    { line: 4, output: '[1, 2]' },
  ];

  it.each([
    [{ steps: rows }, 'right'],
    [{ steps: rows.with(2, { line: 3 }) }, 2],
    [{ steps: rows.toSpliced(1, 1) }, 1],
    [{ steps: [...rows, rows[0]] }, 4],
    [{ steps: rows.slice(0, 2) }, 'early'],
    [{ steps: rows.slice(0, 2), ending: 'cut-off' }, undefined],
    [{ steps: [], ending: 'unreadable' }, undefined],
  ])('is found (%#)', async (written, pick) => {
    const marked = (await exercise(ALIAS)).markTrace('model', predictionSchema.parse(written));
    expect(rightPick(marked.opinion)).toBe(pick);
  });
});
