import { expect } from '@playwright/test';
import { writeProgress } from '../src/learn/progress/progress-file.ts';
import { audit } from './audit.ts';
import { LessonPage } from './lesson.ts';
import { test } from './model/fixtures.ts';

/** Opens something by a button, checks it, and closes it. */
async function auditBehind(page, shows, ...buttons) {
  for (const name of buttons) await page.getByRole('button', { name }).click();
  await expect(page.getByText(shows).last()).toBeVisible();
  await audit(page, buttons.join(' › '));
  await page.keyboard.press('Escape');
}

test('axe finds nothing serious on the way through a lesson', async ({ page }) => {
  for (const [hash, text] of [
    ['', 'What does it print?'],
    ['lessons', /0 of \d+ seen/],
    ['nowhere', 'no page at'],
  ]) {
    await page.goto(`./#/${hash}`);
    await expect(page.getByText(text).first()).toBeVisible();
    await audit(page, `#/${hash}`);
  }
  const lesson = new LessonPage(page);
  await lesson.open('passing-a-list');
  await audit(page, 'predict');
  await lesson.answer("['Ali']");
  await expect(lesson.table).toBeVisible();
  await audit(page, 'result');
  await auditBehind(page, 'Who is answering', 'Not me');
  await auditBehind(page, 'Answer key', 'Share', 'Print a trace table');
  await lesson.button('Summary').click();
  await audit(page, 'ending');

  await lesson.button('Present').click();
  await expect(page.getByRole('main', { name: 'Presentation' })).toBeVisible();
  for (const key of ['h', 'PageDown', 'PageDown', 'PageDown', 's']) {
    await page.keyboard.press(key);
    await audit(page, 'slides');
  }
});

test('axe finds nothing serious in the playground, or on the teacher’s pages', async ({
  page,
  playground,
}) => {
  await page.goto('./#/play?example=factorial');
  await expect(playground.table).toBeVisible();
  await audit(page, 'playground');
  await auditBehind(page, 'A GGUF file', /^Model:/);
  await auditBehind(page, 'Exactly what was sent', 'Prompt and raw reply');
  await auditBehind(page, 'Open it in a new tab', 'Share', 'Link or embed');
  await auditBehind(page, 'Add it to', 'Share', 'Turn it into');
  await auditBehind(page, 'Seed for random', /^Input/);
  await playground.paste('x = 1 # changed');
  await audit(page, 'an edited program');

  await page.goto('./#/class');
  const attempts = [false, true].map((right, at) => {
    const traps = [right ? 'call-copies' : 'elif-is-if'];
    return {
      kind: 'prediction',
      id: `${at}`,
      at,
      lesson: 'a',
      file: `${at}`,
      right,
      model: null,
      shown: right ? [] : traps,
      traps,
    };
  });
  const buffer = Buffer.from(writeProgress({ name: 'A', attempts }));
  await page.getByLabel('Add progress files').setInputFiles({ name: 'a', mimeType: '', buffer });
  for (const [hash, text] of [
    ['class', 'Save as CSV'],
    ['teach', 'Work with no network'],
    ['handout', 'Or give its address'],
    ['handout?lesson=x', 'cut off'],
    ['write', 'No mistakes'],
    ['play?embed&example=remove-in-loop', 'first difference'],
  ]) {
    await page.goto(`./#/${hash}`);
    await expect(page.getByText(text)).toBeVisible();
    await audit(page, `#/${hash}`);
  }
});

test('a lesson can be taken by keyboard on a phone, with each step announced', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 700 });
  const lesson = new LessonPage(page);
  async function tabTo(target, key = 'Enter') {
    await expect(async () => {
      await page.keyboard.press('Tab');
      expect(await target.evaluate((element) => element === document.activeElement)).toBe(true);
    }).toPass({ intervals: [0], timeout: 20_000 });
    await page.keyboard.press(key);
  }
  await lesson.open('two-names-one-list');
  await tabTo(page.getByRole('radio').first(), 'Space');
  await tabTo(lesson.button('That’s my answer'));
  await expect(lesson.stage('Result')).toBeFocused();
  await expect(lesson.stage('Result')).toHaveAccessibleDescription(/You were right|Python/);

  await tabTo(lesson.button('First step'));
  await page.keyboard.press('ArrowRight');
  await expect(page.getByTestId('narration')).toContainText("Step 2, line 2: backup = ['Intro'].");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(375);
  await tabTo(lesson.button(/^Next: /));
  await expect(lesson.stage('Predict')).toBeFocused();
});

test('nothing moves by itself for someone who asks for reduced motion', async ({
  page,
  playground,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('./#/play');
  await playground.paste('while True: sum(range(10**9))');
  await expect(page.locator('.monaco-editor .cursors-layer')).toHaveClass(/cursor-solid/);
  await playground.button('Run').click();
  await expect(playground.verdict.locator('progress:indeterminate')).toHaveCSS(
    'visibility',
    'hidden',
  );
});
