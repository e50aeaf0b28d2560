import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { run, runtime } from '../../core/compare/testing/programs.ts';
import { startServer } from '../../core/model/testing/server.ts';
import { ballotOf } from '../classroom/slides/ballot.ts';
import { slideGroupsOf } from '../classroom/slides/slides.ts';
import { readCourse, readRecording } from '../course/node.ts';
import { questionsAt, usualQuestion } from '../exercise/questions.ts';
import { emptyLesson, withReply, withTask } from '../format/compose.ts';
import { handoutId } from '../format/lesson.ts';
import { isUsable, LessonCompiler } from './compile.ts';
import { fetchLesson, readLessonFiles } from './lesson-file.ts';

const compile = (text) => new LessonCompiler(runtime).compile(text);
const EXAMPLE = readFileSync('src/learn/authoring/example.md', 'utf8');
const OUTPUT = { kind: 'output' };
const lessonOf = (source, question = OUTPUT, more) =>
  withTask(emptyLesson('T'), { source, stdin: '', question, ...more });

const folder = readCourse(['two-names-one-list']).flatMap(({ lessons }) => lessons)[0];
const recording = readRecording(folder, folder.lesson.tasks[0]);
const prediction = recording.predictions.trace;

describe('a lesson from outside', () => {
  it('is right in the guide, and gets its answers by running', async () => {
    expect(readFileSync('docs/teachers/writing-lessons.md', 'utf8')).toContain(EXAMPLE);
    const { exercises, problems } = await compile(EXAMPLE);
    expect(problems).toEqual([]);
    expect(exercises.map(({ right }) => right.text)).toEqual(['3', 'None']);
    expect(exercises[1].choices).toContainEqual({ kind: 'value', text: "['Al', 'Mo']" });
  });

  it('holds a program’s other files and its arguments', async () => {
    const source = 'import sys, marks\nprint(marks.total(sys.argv[1]))';
    const files = [
      { path: 'marks.py', content: 'def total(name):\n    return sum(map(int, open(name)))\n' },
      { path: 'week 1.txt', content: '7\n8\n' },
    ];
    const text = lessonOf(source, OUTPUT, { files, args: ['week 1.txt'] });
    const { lesson, exercises } = await compile(text);
    expect([exercises[0].right.text, lesson.tasks[0].lead]).toEqual(['15', '']);
    expect(handoutId((await compile(text.replace('7', '9'))).lesson)).not.toBe(handoutId(lesson));
  });

  it.each([
    [lessonOf('x = 1\nprint(x +)'), 11, /Line 2 of program1.py has a syntax error/],
    [lessonOf('print(input())'), 7, /runs out of input/],
    [lessonOf('while True:\n    pass'), 7, /limit of 2,000 steps/],
    [lessonOf('x = 1', { kind: 'next-line', line: 9 }), 7, /runs 0 times/],
    [`${emptyLesson('T')}\n## a.py: output\n`, 7, /a.py has no code/],
    [lessonOf('x = 1') + '.'.repeat(100_000), 1, /limit of 100,000 characters/],
  ])('has a mistake reported with its line (%#)', async (text, line, message) => {
    const compiled = await compile(text);
    expect(isUsable(compiled)).toBe(false);
    expect(compiled.problems).toEqual([
      { kind: 'error', line, message: expect.stringMatching(message) },
    ]);
  });

  it('offers no choice that gives the answer away, and says so', async () => {
    const { exercises, problems } = await compile(
      `${lessonOf('print(2)')}\n### If line 7 were \`x\`\n`,
    );
    expect(exercises[0].offered).toEqual([{ kind: 'error' }]);
    expect(problems.map(({ kind, line }) => [kind, line])).toEqual([
      ['note', 7],
      ['note', 15],
    ]);
  });

  it('runs nothing again, and keeps its id, when only its prose changes', async () => {
    let runs = 0;
    const compiler = new LessonCompiler({
      runFrom: (...args) => runtime.runFrom(...args),
      trace: (...args) => (runs++, runtime.trace(...args)),
    });
    const [first, before] = [await compiler.compile(lessonOf('print(1)')), runs];
    const reworded = await compiler.compile(`${lessonOf('print(1)')}\nBecause.`);
    expect([runs, handoutId(reworded.lesson)]).toEqual([before, handoutId(first.lesson)]);
    const changed = await compiler.compile(lessonOf('print(2)'));
    expect(handoutId(changed.lesson)).not.toBe(handoutId(first.lesson));
  });

  it('carries a reply word for word, as shared, until its program changes', async () => {
    const bare = lessonOf(recording.source);
    const text = lessonOf(recording.source, OUTPUT, { prediction });
    const { lesson, exercises } = await compile(text);
    // A lesson holds the reply's text alone.
    const steps = prediction.steps.map((step) => ({ ...step, probability: undefined }));
    expect(exercises[0].model.judged).toMatchObject({
      origin: 'shared',
      prediction: { steps: JSON.parse(JSON.stringify(steps)), ending: prediction.ending },
    });
    expect(withReply(text, lesson.tasks[0], prediction)).toBe(text);
    expect(withReply(bare, (await compile(bare)).lesson.tasks[0], prediction)).toBe(text);

    const edited = await compile(text.replace('Intro', 'Outro'));
    expect(edited.exercises[0].model).toBeUndefined();
    expect(edited.problems[0].message).toContain('has changed since');
  });

  it('takes another question before its ending, whatever the program holds', async () => {
    const source = 'print("""\n```\n## Remember\n""")';
    const once = withTask(EXAMPLE, { source, stdin: '', question: OUTPUT });
    const { lesson, exercises } = await compile(
      withTask(once, { source, stdin: '', question: OUTPUT }),
    );
    expect(exercises.slice(2).map((each) => each.source)).toEqual([`${source}\n`, `${source}\n`]);
    expect(lesson.remember).toContain('leaves it alone');
  });
});

describe('a lesson in the course’s own files', () => {
  const names = [
    'lesson.md',
    ...folder.lesson.tasks.flatMap(({ file, program }) => (program ? [] : file)),
  ];
  const read = (name) => readFileSync(join(folder.path, name));

  it('is put together from files, or from an address', async () => {
    const text = await readLessonFiles(names.map((name) => new File([read(name)], name)));
    const { exercises, problems } = await compile(text);
    expect([exercises[0].source, problems]).toEqual([recording.source, []]);
    const server = await startServer(({ path }, response) => response.end(read(path)));
    onTestFinished(() => server.close());
    expect(await fetchLesson(`${server.url}/lesson.md`)).toBe(text);
  });

  it('is refused with the cause when it is something else', async () => {
    const bodies = {
      '/page': '<!DOCTYPE html>',
      '/big': 'x'.repeat(500_000),
      '/zip': 'PK\x03\x04\0',
    };
    const server = await startServer(({ path }, response) =>
      response.writeHead(path in bodies ? 200 : 404).end(bodies[path]),
    );
    onTestFinished(() => server.close());
    const causes = {
      page: 'a web page',
      big: 'over the limit',
      zip: 'not plain UTF-8 text',
      no: 'no file',
    };
    for (const [path, cause] of Object.entries(causes)) {
      await expect(fetchLesson(`${server.url}/${path}`)).rejects.toThrow(cause);
    }
    await expect(fetchLesson('data:,x')).rejects.toThrow('must start with');
    await expect(readLessonFiles([new File([''], 'a.py')])).rejects.toThrow('Choose one lesson');
  });
});

describe('slides', () => {
  it('go from the question to the model, to Python, and then step by step', async () => {
    const { exercises } = await compile(lessonOf(recording.source, OUTPUT, { prediction }));
    const parts = slideGroupsOf({ title: '', exercises, remember: 'R' });
    expect(parts.map(({ phase, first }) => `${first} ${phase}`).join()).toBe(
      '0 question,1 model,2 python,3 steps,7 remember',
    );
  });

  it('show no answer before its turn', async () => {
    const [exercise] = (await compile(lessonOf('print(2)'))).exercises;
    const called = [{ kind: 'output', text: '3' }];
    const shown = (phase) =>
      ballotOf(exercise, called, phase).map((c) => [c.answer.text, c.isRight]);
    expect(shown('question')).toEqual([
      [undefined, false],
      ['3', false],
    ]);
    expect(shown('model')).toEqual(shown('question'));
    expect(shown('python')).toEqual([...shown('question'), ['2', true]]);
  });

  it('ask only what has one answer', async () => {
    const real = await run('total = 0\nfor k in [1, 2]:\n    total += k\nhalf = total / 2\n');
    expect(usualQuestion(real)).toEqual({ kind: 'value', name: 'half', line: 4 });
    expect(questionsAt(real, 4)).toContainEqual({
      kind: 'value',
      name: 'total',
      line: 3,
      visit: 2,
    });
    expect(questionsAt(real, 0)).toContainEqual({ kind: 'next-line', line: 1 });
  });
});
