import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { audit } from './audit.ts';
import { LessonPage } from './lesson.ts';
import { saved } from './saved.ts';

const TEXT = readFileSync('e2e/question-kinds.md');

async function openHandout(page) {
  await page.goto('./#/handout');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'a.md', mimeType: 'text/plain', buffer: TEXT });
  const lesson = new LessonPage(page);
  await expect(lesson.stage('Predict')).toBeVisible();
  return lesson;
}

test.describe('on a phone', () => {
  test.use({ viewport: { width: 375, height: 700 }, hasTouch: true, isMobile: true });

  test('every kind of question can be answered, and reaches the class table', async ({ page }) => {
    const lesson = await openHandout(page);
    const press = (name) => lesson.button(name).click();
    async function next(result) {
      await expect(page.getByRole('main')).toContainText(result);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
      await audit(page, result);
      await press(/^Next: /);
    }
    async function answer(result) {
      await press('That’s my answer');
      await next(result);
    }

    await page.getByRole('textbox').first().fill('5');
    await page.getByLabel('total * 2').fill('18');
    await answer('You ✓ right');
    await page.getByLabel('Type your answer').fill('4');
    await answer('You ✕ wrong');
    await press('No other name');
    await next('if assignment copied a list');
    await expect(lesson.stage('Program')).not.toContainText("'aa'");
    await page.getByLabel("'a' * 2").fill("'aa'");
    await page.getByLabel("'a' + 2").fill('Error');
    await answer('You ✓ right');
    await lesson.choices.first().click();
    await answer('A list can change.');

    await page.getByLabel('What goes in the blank').fill('9');
    await press('Check it');
    await expect(page.getByRole('list', { name: 'Tests' })).toContainText(/wanted\s*prints\s*25/);
    await page.getByLabel('What goes in the blank').fill('n ** 2');
    await press('Check it');
    await next('That works');

    const lines = page.getByRole('list', { name: 'The lines' }).getByRole('listitem');
    await press('Move line 1 down');
    await press('Move line 2 down');
    if ((await lines.first().textContent()).includes('*')) await press('Move line 1 down');
    await press('Check it');
    await next('That works');

    await page.getByLabel('The input').fill('12');
    await press('Check it');
    await next('That works');

    await press('Check it');
    await expect(lesson.table).toContainText('total([2, 3])');
    await press('Give me a hint');
    await expect(page.getByRole('main')).not.toContainText('Add them up first');
    const code = 'def total(prices):\n    return sum(prices) + 0';
    await page.getByLabel('Python program').fill(code);
    await page.reload();
    await expect(page.getByLabel('Python program')).toHaveValue(code);
    await expect(page.getByRole('main')).toContainText('Count the passes');
    await press('Check it');
    await next('That works');

    await page.getByRole('link', { name: 'See your progress' }).click();
    await expect(page.getByRole('link', { name: 'Homework' })).toBeVisible();
    const buffer = await saved(page, 'Export');
    await page.goto('./#/class');
    await page
      .getByLabel('Add progress files')
      .setInputFiles({ name: 'a.json', mimeType: 'text/plain', buffer });
    await expect(lesson.stage('Commonest misconceptions')).toContainText('Wrong: [1, 2]');
    await page.getByLabel('Which lessons').selectOption({ label: 'Homework' });
    await press('Questions');
    await expect(page.getByRole('table').getByRole('img')).toHaveText([...'✓✕✕✓✕↗✓✓✓']);
  });
});

test('slides ask every kind, give nothing away early, and run the room’s answers', async ({
  page,
}) => {
  const lesson = await openHandout(page);
  await lesson.button('Present').click();
  const slides = page.getByRole('main', { name: 'Presentation' });
  const question = slides.getByRole('region', { name: 'Question' });
  const room = slides.getByLabel('An answer from the room');
  const ASKED = [
    ['for the 2nd time', '5; 18', 'Python says B'],
    ['How many times', '5', 'Python says B'],
    ['very same object', 'b', 'Python says A'],
    ['shell display', '', 'TypeError'],
    ['Which is right', '', 'The answer is B'],
    ['in the blank', 'n ** 2', 'print(n * n)'],
    ['in order', '1 2 3', '✕'],
    ['Which input', '12', '✓ works'],
    ['Make the program pass its tests', '', 'sum(prices)'],
  ];
  for (const [asks, answer, reveals] of ASKED) {
    await expect(question).toContainText(asks);
    await expect(slides).not.toContainText(reveals);
    if (answer) {
      await room.fill(answer);
      await room.press('Enter');
      await expect(room).toHaveValue('');
    }
    await page.keyboard.press('PageDown');
    await expect(slides).toContainText(reveals);
    await page.keyboard.press('PageDown');
    await page.keyboard.press('s');
  }
});
