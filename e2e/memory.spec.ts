import { expect, test } from '@playwright/test';
import { packSnapshot } from '../src/ui/share/snapshot.ts';
import { Playground } from './playground.ts';

const PROGRAM = `total = 0
for n in 5, 7:
    total += n
for turn in range(40000):
    pass
numbers = list(range(10000))
person = {'name': 'Ada Lovelace', 'marks': [22.5, None], 'tag': '<img src=x>'}
first = [0]
a = [7, 9]
b = a
first += range(20)
b.append(4)`;

test("at a divergence, the model's value is beside the real one", async ({ page }) => {
  const steps = [{ line: 1, changes: { scores: '[7]' } }];
  const packed = await packSnapshot({
    program: { source: 'scores = [7, 9]', stdin: '', seed: 0, maxSteps: 1000 },
    step: 0,
    model: { mode: 'trace', reasoning: false, model: { model: 'scripted' }, steps },
  });
  await page.goto(`./#/play?share=${packed}`);
  const { memory } = new Playground(page);
  const row = memory.getByRole('listitem').filter({ hasText: 'scores' });
  await expect(row.getByRole('img', { name: 'Predicted:' })).toBeVisible();
});

// Starting Python takes far longer than any of these, so they share one run.
test.describe('after a run', () => {
  let page, playground, memory;

  test.beforeAll(async ({ browser }) => {
    page = await browser.newPage();
    playground = new Playground(page);
    ({ memory } = playground);
    await playground.open(PROGRAM);
    await playground.run();
  });
  test.beforeEach(() => playground.plot.press('End'));
  test.afterAll(() => page.close());

  test('a shared list is one box, which stays put as the steps go back', async () => {
    const list = memory.getByRole('group', { name: /^list 4/ });
    await expect(list).toHaveAccessibleName('list 4, shared by a and b');
    await expect(list.getByRole('listitem')).toHaveText([/0\s*7/, /1\s*9/, /2\s*4\s*\(new\)/]);
    await expect(list.getByRole('listitem').last()).toBeInViewport();
    await expect(memory.locator('.drawing svg path')).toHaveCount(6);

    const corner = () => list.evaluate((box) => [box.offsetLeft, box.offsetTop]);
    const place = await corner();
    for (let step = 0; step < 3; step++) await playground.button('Previous step').click();
    await expect(list).toHaveAccessibleName('list 4');
    expect(await corner()).toEqual(place);
  });

  test('every value fits its cell, and markup in one stays text', async () => {
    await expect(memory.getByText("'<img src=x>'")).toBeVisible();
    await expect(memory.locator('img')).toHaveCount(0);
    const clipped = await memory.locator('li .label, li .value').evaluateAll((texts) => {
      const isClipped = (text) =>
        text.scrollWidth > text.clientWidth || text.scrollHeight > text.clientHeight + 1;
      return texts.filter(isClipped).map((text) => text.textContent);
    });
    expect(clipped).toEqual([]);
  });

  test('a long list unfolds from the keyboard, and folds again', async () => {
    const list = memory.getByRole('group', { name: 'list 1, 10,000 items' });
    await playground.button('9,992 more').press('Enter');
    await expect(list).toBeFocused();
    await expect(playground.button('9,968 more')).toBeVisible();
    await playground.button('Fold again').click();
    await expect(list.getByRole('listitem')).toHaveCount(9);
  });

  test("a variable's history leads to the step that made each value", async () => {
    await playground.button('total').press('Enter');
    const history = page.getByRole('region', { name: 'History of total' });
    const versions = history.getByRole('button', { name: /^step/ });
    await expect(versions).toHaveText([/step 1\s*0/, /step 3\s*5/, /step 5\s*12/]);

    await versions.nth(1).click();
    await expect(memory).toContainText('Memory after step 3');
    await expect(versions.nth(1)).toHaveAttribute('aria-current', 'step');
    await page.keyboard.press('Escape');
    await expect(history).toBeHidden();
    await expect(playground.button('total')).toBeFocused();
  });

  test('a long history comes a page at a time', async () => {
    const versions = memory.getByRole('button', { name: /^step/ });
    await playground.button('turn').click();
    await expect(versions).toHaveCount(20);
    await expect(versions.last()).toContainText('39999');
    await expect(versions.last()).toBeInViewport();
    await playground.button('‹ Earlier').click();
    await expect(versions).toHaveCount(40);
  });
});
