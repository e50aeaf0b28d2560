import { expect } from '@playwright/test';
import { finish, piece, sendEvents, sendJson } from '../src/core/model/testing/server.ts';
import { test } from './model/fixtures.ts';

/** A server whose replies the test writes as it goes. */
async function scriptedServer(serve) {
  const waiting = [];
  const { url } = await serve(({ path }, response) =>
    path === '/v1/models'
      ? sendJson(response, { data: [{ id: 'scripted' }] })
      : waiting.push(response),
  );
  async function nextReply() {
    await expect.poll(() => waiting.length).toBeGreaterThan(0);
    return waiting.shift();
  }
  return { url, nextReply };
}

test('a first visit shows a recorded divergence, and waits for no Python', async ({
  page,
  playground,
  baseURL,
}) => {
  const requested = [];
  page.on('request', (request) => requested.push(request.url()));
  await page.route('**/*pyodide*.wasm', () => {});
  await page.goto('./#/play');
  await expect(playground.headline).toHaveText(
    /follows Python for \d+ steps, then goes wrong on line \d/,
  );
  await expect(playground.verdict).toContainText(/Recorded, unedited reply of \S+/);
  await expect(playground.table.getByText('first difference')).toBeInViewport();
  await expect(playground.program.locator('.gutter-first')).toHaveCount(1);

  await playground.ask('Step by step');
  await playground.button('Prompt and raw reply').click();
  await expect(page.getByRole('dialog')).toContainText('1| q=[2,4,5]');
  // The true row, which the model is told once it has answered.
  await expect(page.getByRole('dialog')).toContainText('t=2⇒ q=[4,5]');
  await page.keyboard.press('Escape');
  await playground.ask('Output only');
  await expect(page.getByRole('region', { name: 'The two outputs' })).toContainText('[4, 5]');

  expect(
    requested.filter((url) => !url.startsWith(baseURL) || /gguf|numpy|turtle|monaco/i.test(url)),
  ).toEqual([]);
});

test('one current step drives the editor, the table, memory, output and the plot', async ({
  page,
  playground,
}) => {
  await playground.open('def twice(n):\n    return n * 2\nfor k in [1, 2]:\n    print(twice(k))\n');
  await playground.run();
  const markedLine = playground.program.locator('.line-current');
  const press = async (key, step) => {
    await page.keyboard.press(key);
    await expect(playground.position).toHaveText(`Step ${step} of 14`);
    await expect(playground.plot).toHaveAttribute('aria-valuenow', `${step}`);
  };
  await press('ArrowRight', 2);
  await expect(playground.currentRow).toContainText('k = 1');
  await press('ArrowRight', 3);
  await press('o', 7);
  await expect(playground.output).toHaveText('2');
  await press('v', 9);
  await press('ArrowRight', 10);
  await expect(markedLine).toContainText('def twice');
  await press('u', 13);
  await press('End', 14);
  await expect(playground.output).toHaveText('2\n4');
  await press('Home', 1);
  await expect(page.getByRole('region', { name: 'Console' })).toContainText('nothing yet');

  const { width } = await playground.plot.boundingBox();
  await playground.plot.click({ position: { x: width - 16, y: 40 } });
  await expect(playground.position).toHaveText('Step 14 of 14');
  await playground.table.getByRole('row').nth(5).click();
  await expect(markedLine).toContainText('return n * 2');
  await page.keyboard.press('k');
  await expect(playground.position).toHaveText('Step 14 of 14');
});

test('editing marks the result stale, and the draft outlives a reload, a link and an example', async ({
  page,
  playground,
}) => {
  await page.goto('./#/play');
  await playground.paste('mine = 41\nprint(mine + 1)');
  await expect(playground.headline).toHaveText('The program has changed since this run.');
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(playground.headline).toHaveText('Python finished in 2 steps.');
  await page.keyboard.press('Escape');
  await expect(playground.button('Run')).toBeFocused();

  await playground.open('theirs = 1');
  await page.goto('./#/play?example=swap');
  await expect(playground.verdict).toContainText('Recorded');
  await page.goto('./#/play');
  await page.reload();
  await expect(page.getByLabel('Python program')).toHaveValue('mine = 41\nprint(mine + 1)');
});

for (const [editor, hasTouch] of [
  ['Monaco', false],
  ['the text area', true],
]) {
  test.describe(editor, () => {
    test.use({ hasTouch });

    test('undo stays within one draft', async ({ page, playground }) => {
      const write = (text) =>
        hasTouch ? page.getByLabel('Python program').fill(text) : playground.paste(text);
      const choose = async (name) => {
        await playground.button('Examples').click();
        await playground.button(name).click();
      };
      const drafts = () =>
        page.evaluate(() =>
          JSON.parse(localStorage.getItem('lockstep.drafts')).value.map(({ source }) => source),
        );
      await page.goto('./#/play');
      await write('a = 1');
      await choose('New empty program');
      await write('b = 2');
      await choose('a = 1');
      await write('a = 3');
      for (let times = 0; times < 4; times++) await page.keyboard.press('ControlOrMeta+z');
      await expect.poll(drafts).toEqual(['a = 1', 'b = 2']);
    });
  });
}

test('a syntax error is marked in both editors, and no model is asked for', async ({
  page,
  playground,
}) => {
  await playground.open('x = 1\nif x > 0\n    print(x)\n');
  await playground.predict();
  await expect(playground.headline).toContainText("Line 2 has a syntax error: expected ':'");
  await expect(playground.program.locator('.line-error')).toContainText('if x > 0');
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.getByLabel('Python program').click();
  await expect(playground.program.locator('.squiggly-error')).toBeVisible();
});

test('an endless loop names the limit, and its trace folds', async ({ page, playground }) => {
  await playground.open('n = 0\nwhile True:\n    n += 1\n');
  await playground.run();
  await expect(playground.headline).toContainText('the limit of 100,000 steps');
  await expect(playground.position).toHaveText('Step 100,000 of 100,000');
  await page.getByRole('button', { name: /steps 5 to 99,9/ }).click();
  await expect(page.getByRole('button', { name: /steps 45 to 99,9/ })).toBeVisible();
});

test('input() asks in the page, and earlier random numbers stay as they were', async ({
  page,
  playground,
}) => {
  await playground.open(
    'import random\nn = random.random()\nname = input("Who? ")\nprint("hi", name)\n',
  );
  await playground.run();
  const drawn = playground.table.getByRole('row').nth(2).locator('td.python');
  const before = await drawn.textContent();
  await page.getByLabel('Who?').fill('<b>Ada</b>');
  await page.keyboard.press('Enter');
  await expect(playground.headline).toHaveText('Python finished in 4 steps.');
  await expect(playground.table).toContainText('prints hi <b>Ada</b>');
  await expect(drawn).toHaveText(before);

  await page.getByRole('button', { name: 'Input' }).click();
  await page.getByLabel('Seed').fill('7');
  await page.getByLabel(/reads, a line at a time/).fill('Bo');
  await playground.run();
  await expect(playground.table).toContainText('prints hi Bo');
  await expect(drawn).not.toHaveText(before);
});

test('rows appear as the model writes them, and Stop keeps them', async ({
  playground,
  menu,
  serve,
}) => {
  const { url, nextReply } = await scriptedServer(serve);
  await playground.open('a = [1, 2]\nb = a + [3]\nc = 0\n');
  await menu.connect(url);
  await playground.predict();
  const reply = await nextReply();
  sendEvents(reply, piece('1 a = [1, 2] # a = [1,2]\n2 b = a'));
  await expect(playground.table.getByText('✓ same')).toHaveCount(1);
  await playground.button('Stop').click();
  await expect(playground.headline).toHaveText('The model’s reply was cut off.');

  await playground.predict();
  sendEvents(
    await nextReply(),
    piece('1 a = [1, 2] # a = [1, 2]\n2 b = a + [3] # b = [1, 2, 4]\n'),
  );
  await expect(playground.headline).toHaveText(
    'The model follows Python for 1 step, then goes wrong on line 2.',
  );
  await expect(playground.currentRow.locator('mark')).toHaveText(['3', '4']);
  await expect(playground.button('Stop')).toBeVisible();
});

test('step by step, every step gets a verdict', async ({ page, playground, menu, serve }) => {
  const { url, nextReply } = await scriptedServer(serve);
  await playground.open('a = 1\nb = 2\nc = 3\n');
  await playground.ask('Step by step');
  await menu.connect(url);
  await playground.predict();
  for (const text of ['3 c = 3', '2 b = 2 # b = 2', '3 c = 3 # c = 4']) {
    sendEvents(await nextReply(), piece(text), finish('stop')).end();
  }
  await playground.idle();
  await expect(playground.table.locator('td.prediction')).toHaveText([
    /goes to line 3/,
    '✓ same',
    'c = 4',
  ]);
  await page.keyboard.press('n');
  await expect(playground.position).toHaveText('Step 3 of 3');
});

test('nothing overflows on a phone', async ({ page, playground }) => {
  await page.setViewportSize({ width: 375, height: 700 });
  await page.goto('./#/play?example=factorial');
  await expect(playground.currentRow).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
});
