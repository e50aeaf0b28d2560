import { expect } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { audit } from './audit.ts';
import { test } from './model/fixtures.ts';
import { saved } from './saved.ts';

test('the lab makes a training set, and hands it over as a zip', async ({ page, playground }) => {
  await page.goto('./#/lab');
  await page.getByRole('link', { name: 'Train a model' }).click();
  const kinds = page.getByRole('group', { name: 'What to teach' }).getByRole('checkbox');
  await expect(kinds).toHaveCount(3);
  for (const kind of await kinds.all()) await kind.uncheck();
  await playground.button('Make the set').click();
  await expect(page.getByRole('alert')).toHaveText('Choose at least one thing to teach.');

  await page.getByLabel('Concrete traces').check();
  await page.getByLabel('Repairs').check();
  await page.getByLabel('Chats').fill('10');
  const file = (name, code) => ({ name, mimeType: 'text/x-python', buffer: Buffer.from(code) });
  await page
    .getByLabel('Add your own programs')
    .setInputFiles([
      file('mine.py', 'mine = 6\nprint(mine, mine * 7, sep="")\n'),
      file('long.py', 'for i in range(9):\n    print(i, i, i)\n'),
    ]);
  await expect(page.getByText('2 programs from mine.py, long.py')).toBeVisible();
  await playground.button('Make the set').click();
  await expect(page.getByRole('region', { name: 'Your training set' })).toContainText('10 chats');
  await expect(page.getByText('Allow more rows.')).toContainText('long');
  await audit(page, 'a training set');

  const files = unzipSync(await saved(page, /^Download traces\.zip$/));
  const chats = strFromU8(files['traces/train.jsonl']).trim().split('\n').map(JSON.parse);
  expect(chats).toHaveLength(10);
  expect(chats[0].messages.at(-1).content).toContain('mine = 6');
  expect(chats.map(({ messages }) => messages[0].content.split(' ')[0])).toEqual(
    expect.arrayContaining(['Trace', 'You']),
  );
});
