import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { finish, piece, sendEvents, sendJson } from '../src/core/model/testing/server.ts';
import { readCourse, readRecording } from '../src/learn/course/node.ts';
import { isWorthChecking, rightPick } from '../src/learn/exercise/check-model.ts';
import { Exercise } from '../src/learn/exercise/exercise.ts';
import { isPuzzle } from '../src/learn/format/question.ts';
import { LessonPage, writeTrace } from './lesson.ts';
import { test } from './model/fixtures.ts';
import { saved } from './saved.ts';

const FOLDERS = readCourse().flatMap(({ lessons }) => lessons);
const BUDGET = 150_000;

test('the whole course can be taken, with right answers and wrong', async ({ page }) => {
  test.setTimeout(600_000);
  const failures = [];
  page.on('pageerror', (error) => failures.push(error.message));
  const lesson = new LessonPage(page);
  await page.goto('./');
  await page.getByRole('link', { name: 'Start the course' }).click();

  let [asked, right] = [0, 0];
  for (const folder of FOLDERS) {
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(folder.lesson.title);
    for (const task of folder.lesson.tasks) {
      const exercise = Exercise.fromRecording(task, readRecording(folder, task));
      // The course's checks run each puzzle, and question-kinds.spec.ts solves one of each kind.
      if (isPuzzle(task.question)) {
        await lesson.button('Skip for now').click();
        continue;
      }
      const isRight = ++asked % 2 === 0 || exercise.isOpen;
      if (exercise.isOpen) await lesson.type(exercise.right);
      else
        await lesson.answer(exercise.choices.findIndex((it) => exercise.isRight(it) === isRight));
      await expect(lesson.stage('Result')).toContainText(isRight ? 'You ✓ right' : 'You ✕ wrong');
      const { model, untrained } = exercise;
      if (model && !untrained && isWorthChecking(model.judged)) {
        await lesson.review(rightPick(model.judged));
      }
      if (model) await expect(lesson.stage('Step by step')).toContainText('Recorded, unedited');
      await lesson.button(/^Next: /).click();
      right += Number(isRight);
    }
    await lesson
      .stage('Remember')
      .getByRole('link', { name: /^Next lesson|last lesson/ })
      .click();
  }
  await expect(page.getByText('0 mastered')).toBeVisible();
  await expect(lesson.stage('Scores')).toContainText(`You ${right} of ${asked}`);
  await expect(lesson.stage('Scores')).toContainText(/You checked (\d+) of \1 /);
  expect(failures).toEqual([]);
});

test('a lesson needs no Python and no editor, and stays within its budget', async ({ page }) => {
  const responses = [];
  page.on('response', (response) => responses.push(response));
  const lesson = new LessonPage(page);
  await lesson.open('two-names-one-list');
  await expect(page.getByText('Python ')).toHaveCount(0);
  const scripts = responses.filter((each) => each.url().endsWith('.js'));
  await lesson.answer("['Intro']");
  await expect(lesson.stage('Understand')).toContainText('if assignment copied a list');
  await expect(lesson.table).toBeVisible();

  expect(responses.filter((each) => /wasm|zip|monaco|worker/i.test(each.url()))).toEqual([]);
  const sizes = await Promise.all(scripts.map(async (each) => gzipSync(await each.body()).length));
  const total = sizes.reduce((sum, size) => sum + size);
  console.log(`A lesson’s first screen loads ${total} bytes of gzipped JavaScript.`);
  expect(total).toBeLessThanOrEqual(BUDGET);
});

test('the home page is two clicks from the three traces', async ({ page }) => {
  const lesson = new LessonPage(page);
  await page.goto('./');
  await lesson.answer(0);
  await expect(lesson.table.getByRole('columnheader')).toContainText(['Python', 'You', 'Model']);
  await expect(page.getByRole('link', { name: 'Start the course' })).toBeVisible();
});

test('a finished part reopens after Back and after a reload', async ({ page }) => {
  const lesson = new LessonPage(page);
  await lesson.open('two-names-one-list');
  await lesson.answer("['Intro']");
  await lesson.button('Next: question 2').click();
  for (const leave of [() => page.goBack(), () => page.reload()]) {
    await leave();
    await expect(lesson.stage('Understand')).toContainText('if assignment copied a list');
  }
  await lesson.button('Answer it again').click();
  await lesson.answer("['Intro', 'Solo']");
  await expect(page.getByRole('button', { name: 'Missed: Question 1' })).toBeVisible();
});

test('a trace that is filled in is compared, explained, and gently corrected', async ({ page }) => {
  const lesson = new LessonPage(page);
  await lesson.open('three-kinds-of-four');
  await lesson.button('Line by line').click();
  await writeTrace(page, [
    [1, 'adults = 4'],
    [3, 'guests = adults'],
    [4, '', '42'],
  ]);
  await page.reload();
  await lesson.button('Insert a row above row 2').click();
  await page
    .getByRole('group', { name: /just before row 2/ })
    .locator('[value="2"]')
    .click();
  await page.keyboard.type("'2'");
  await lesson.button('The program ends here').click();
  await expect(page.getByRole('alert')).toContainText('Write the value that adults has');
  await page.getByLabel('What row 3 changes').fill('guests: "42"');
  await lesson.button('The program ends here').click();
  await expect(lesson.stage('Result')).toContainText('You have the answer, but a step on the way');
  await expect(lesson.stage('Understand')).toContainText('Right digits, but Python has a string');
  await expect(lesson.stage('Understand')).toContainText('first goes wrong in row 1');
});

test('an empty answer uses no try, and one that fits two ideas shows neither', async ({ page }) => {
  const lesson = new LessonPage(page);
  await lesson.open('mutate-or-rebind');
  await lesson.choices.last().click();
  await expect(lesson.button('That’s my answer')).toBeDisabled();
  await lesson.button('Line by line').click();
  await writeTrace(page, [[1]]);
  await lesson.button('The program ends here').click();
  await expect(page.getByRole('alert')).toContainText('Fill in what each row does');

  await lesson.button('Just the answer').click();
  await lesson.answer("['milk']");
  await expect(lesson.stage('Understand')).toContainText('fits 2 different ideas');
  await expect(lesson.stage('Understand')).toContainText('at step 3, on line 3');
  await page.getByRole('link', { name: 'Lessons', exact: true }).click();
  await expect(lesson.stage('Scores')).toContainText('You 0 of 1');
  await expect(lesson.stage('Wrong ideas')).toContainText('None so far');
});

test('a live model replaces the recording, even with an unreadable reply', async ({
  page,
  menu,
  serve,
}) => {
  const replies = ['I would rather not.', '1 price = 8 # price = 9\nend'];
  const { url } = await serve(({ path }, response) =>
    path === '/v1/models'
      ? sendJson(response, { data: [{ id: 'scripted' }] })
      : sendEvents(response, piece(replies.shift()), finish('stop')).end(),
  );
  const lesson = new LessonPage(page);
  await lesson.open('assignment-happens-once');
  await lesson.answer('16');
  await menu.connect(url);
  await lesson.button('Just show me').click();
  await lesson.button('Ask it live').click();
  await expect(lesson.stage('Step by step')).toContainText('could not be read');
  await lesson.button('Ask it live').click();
  await expect(lesson.table).toContainText('price = 9');
  await expect(lesson.stage('Step by step')).toContainText('Predicted just now by scripted');
});

test('progress outlives a reload and a second tab, and can be moved', async ({ page, context }) => {
  const [lesson, other] = [new LessonPage(page), new LessonPage(await context.newPage())];
  await other.open('two-names-one-list');
  await lesson.open('two-names-one-list');
  await lesson.answer("['Intro']");
  await other.button('Question 3').click();
  await other.answer("{'lives': 2}");

  await page.goto('./');
  await page.reload();
  await page.getByRole('link', { name: 'Continue: Two names, one list' }).click();
  await expect(page.locator('[aria-current=step]')).toContainText('Question 2');
  await page.getByRole('link', { name: 'Lessons', exact: true }).click();
  await expect(lesson.stage('Wrong ideas')).toContainText('Assignment copies ✓ sorted out');

  const buffer = await saved(page, 'Export');
  await lesson.button('Reset…').click();
  await lesson.button('Erase my progress').click();
  await expect(lesson.stage('Scores')).toContainText('You 0 of 0');
  const pick = (buffer) =>
    page
      .getByLabel('Import progress')
      .setInputFiles({ name: 'p.json', mimeType: 'text/plain', buffer });
  await pick(buffer.subarray(0, 99));
  await expect(page.getByRole('status')).toContainText('p.json was not imported');
  await pick(buffer);
  await expect(lesson.stage('Scores')).toContainText('You 1 of 2');
});

test('a learner’s own program passes once it fools the built-in model', async ({ page }) => {
  const lesson = new LessonPage(page);
  const tests = page.getByRole('list', { name: 'Tests' });
  await lesson.open('can-you-fool-it');
  await lesson.button('Write code').click();
  await lesson.button('Check it').click();
  await expect(tests).toContainText('The model follows Python all the way');
  await page.getByLabel('Python program').fill('print(7919 * 6133)');
  await lesson.button('Check it').click();
  await expect(page.getByRole('main')).toContainText('That works');
  await expect(lesson.table).toContainText('48567227');
});

test('the last lesson shows a model’s trace before and after training', async ({ page }) => {
  const lesson = new LessonPage(page);
  const both = page.getByRole('region', { name: 'Before and after training' });
  await lesson.open('can-it-be-taught');
  await expect(both).toHaveCount(0);
  await lesson.answer(0);
  await expect(both.getByRole('heading')).toHaveText([
    /Before training\s+✕ goes wrong in row 1/,
    /After training\s+✕ goes wrong in row 4/,
  ]);
  await expect(both).toContainText('SmolLM2-135M-Instruct-traces');
});

test('blocked storage is announced, and the lesson goes on', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', { get: () => JSON.parse('blocked') }),
  );
  const lesson = new LessonPage(page);
  await lesson.open('assignment-happens-once');
  await lesson.answer('16');
  await expect(page.getByRole('alert')).toContainText('can’t be saved');
  await page.getByRole('link', { name: 'Lessons', exact: true }).click();
  await expect(lesson.stage('Scores')).toContainText('You 1 of 1');
});

test('a wrong address says so, and nothing overflows on a phone', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 700 });
  const width = () => page.evaluate(() => document.documentElement.scrollWidth);
  for (const [hash, text] of [
    ['', 'What does it print?'],
    ['practice', 'Practise a mix'],
    ['lessons', /0 of \d+ seen/],
    ['lessons/x', 'no lesson at'],
  ]) {
    await page.goto(`./#/${hash}`);
    await expect(page.getByText(text).first()).toBeVisible();
    expect(await width()).toBe(375);
  }
  const lesson = new LessonPage(page);
  await lesson.open('lists-inside-lists');
  await lesson.answer(0);
  await expect(lesson.table).toBeVisible();
  expect(await width()).toBe(375);
});
