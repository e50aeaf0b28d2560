import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { runtime } from '../../core/compare/testing/programs.ts';
import { MISCONCEPTION_IDS, replayMistakes } from '../../core/diagnose/index.ts';
import { predictionOf, replayTranscript } from '../../core/predict/index.ts';
import { replay } from '../../core/run/index.ts';
import { traceToJson } from '../../core/trace/index.ts';
import { isWorthChecking, rightPick } from '../exercise/check-model.ts';
import { Exercise } from '../exercise/exercise.ts';
import { problemsWith } from '../exercise/problems.ts';
import { runTask } from '../exercise/task-runs.ts';
import { isInTrace, isPuzzle } from '../format/question.ts';
import { readCourse, readProgram, readRecording } from './node.ts';

// LESSONS=recursion,truthiness checks only those.
const ONLY = process.env.LESSONS?.split(',');
const UNITS = readCourse(ONLY);
const FOLDERS = UNITS.flatMap(({ lessons }) => lessons);
const IDS = FOLDERS.map(({ id }) => id);
const PAGES = [
  '#/',
  '#/play',
  '#/practice',
  '#/lab/results',
  '#/lab/training',
  '#/lessons',
  ...readCourse().flatMap(({ lessons }) => lessons.map(({ id }) => `#/lessons/${id}`)),
];
const asJson = (value) => value && JSON.parse(JSON.stringify(value));
const traces = (mistakes) => mistakes.map(({ belief, run }) => [belief, traceToJson(run.trace)]);

describe.skipIf(ONLY)('the course', () => {
  it('gives each lesson an id of its own, and each misconception one lesson', () => {
    const taught = FOLDERS.flatMap(({ lesson }) => lesson.teaches);
    expect([IDS, taught.toSorted()]).toEqual([[...new Set(IDS)], MISCONCEPTION_IDS.toSorted()]);
  });

  it('offers to check traces of the model’s that are right, and traces that are wrong', () => {
    const picks = FOLDERS.flatMap((folder) =>
      folder.lesson.tasks
        .map((task) => Exercise.fromRecording(task, readRecording(folder, task)).model?.judged)
        .filter((judged) => judged && isWorthChecking(judged))
        .map(rightPick),
    );
    const right = picks.filter((pick) => pick === 'right').length;
    expect(Math.min(right, picks.length - right)).toBeGreaterThan(picks.length / 5);
  });

  it('has the recorded replies that the lesson on fooling the model describes', () => {
    const folder = FOLDERS.find(({ id }) => id === 'can-you-fool-it');
    const verdicts = folder.lesson.tasks.map(
      (task) =>
        Exercise.fromRecording(task, readRecording(folder, task)).model?.judged.comparison.verdict,
    );
    expect(verdicts).toEqual(['agrees', 'diverges', 'diverges', undefined]);
  });
});

describe.each(FOLDERS)('$id', (folder) => {
  const { lesson, path } = folder;
  const exerciseOf = (task) => Exercise.fromRecording(task, readRecording(folder, task));

  it('uses all its programs, teaches what it says, and has no broken link', () => {
    const programs = readdirSync(path).filter((name) => name.endsWith('.py'));
    const named = lesson.tasks.flatMap(({ file, program }) => (program ? [] : file));
    expect(named.sort()).toEqual(programs.sort());
    expect(lesson.tasks.length).toBeGreaterThanOrEqual(3);
    const { question, hints } = lesson.tasks.at(-1);
    if (!UNITS.find(({ lessons }) => lessons.includes(folder)).isOptional) {
      expect([question.kind, hints.length > 1]).toEqual(['write', true]);
    }
    // An answer that fits two beliefs shows neither, so each needs a choice that is its alone.
    const shown = lesson.tasks
      .map(exerciseOf)
      .flatMap((each) =>
        each.offered.flatMap((choice) => each.evidenceIn(each.markAnswer(choice)).shown),
      );
    expect(shown).toEqual(expect.arrayContaining(lesson.teaches));
    const prose = lesson.tasks.flatMap(({ why, ifSections }) => [
      why,
      ...ifSections.map(({ text }) => text),
    ]);
    expect([lesson.remember, ...prose]).not.toContain('');
    const leadsNowhere = (link) => !PAGES.includes(link) && !/^(https:|#\/play\?code=)/.test(link);
    const links = JSON.stringify(lesson).match(/(?<=<a href=\\")[^\\]*/g) ?? [];
    expect(links.filter(leadsNowhere)).toEqual([]);
  });

  describe.each(lesson.tasks)('$file', (task) => {
    it('has a fresh recording (if not, run `npm run record`)', async () => {
      const recording = readRecording(folder, task);
      const source = readProgram(folder, task);
      const { real, mistakes } = await runTask(runtime, source, task);
      expect(recording.source).toBe(source);
      expect(recording.outline).toEqual(asJson(real.outline));
      expect(traceToJson(replay(recording).trace)).toEqual(traceToJson(real.trace));
      expect(traces(replayMistakes(recording))).toEqual(traces(mistakes));
      const { predictions, untrained } = recording;
      expect(!!predictions.trace).toBe(isInTrace(task.question));
      for (const reply of [predictions.trace, untrained].filter(Boolean)) {
        expect(asJson(await replayTranscript(reply, real))).toEqual(reply);
      }
    });

    it(`has no problem${isPuzzle(task.question) ? ': its solution passes, and its start fails' : ''}`, async () => {
      expect(await problemsWith(runtime, exerciseOf(task))).toEqual([]);
    });

    if (!isInTrace(task.question) || task.question.kind === 'runs') return;

    it('has choices that the comparison agrees about', () => {
      const exercise = exerciseOf(task);
      for (const choice of exercise.choices) {
        const { right, judged } = exercise.markAnswer(choice);
        const { marks, comparison } = judged;
        const isMarked = [...marks.at.values()].some(({ status }) =>
          /differs|skipped/.test(status),
        );
        expect(comparison.verdict === 'diverges', JSON.stringify(choice)).toBe(!right);
        expect(isMarked || marks.extras.size > 0, JSON.stringify(choice)).toBe(!right);
      }
    });

    it('marks whole traces too, and finds the belief behind each wrong one', () => {
      const exercise = exerciseOf(task);
      const truth = exercise.markTrace('learner', predictionOf(exercise.real));
      expect(truth).toMatchObject({ right: true, explanations: [] });
      expect(rightPick(truth.judged)).toBe('right');
      for (const { belief } of task.ifSections.filter(({ edits }) => !edits)) {
        const { run } = exercise.mistakes.find((each) => each.belief === belief);
        const marked = exercise.markTrace('learner', predictionOf(run));
        expect(marked.right).toBe(false);
        expect(marked.explanations.map((each) => each.belief)).toContain(belief);
      }
    });
  });
});
