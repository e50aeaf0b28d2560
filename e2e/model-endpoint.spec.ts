import { expect } from '@playwright/test';
import { finish, type Handler, piece, sendEvents, sendJson } from '../src/model/testing/server.ts';
import { PROGRAM, test } from './model/fixtures.ts';

const KEY = 'a-secret-key';

const server: Handler = ({ path, headers }, response) => {
  if (headers.authorization !== `Bearer ${KEY}`) return sendJson(response, { error: 'No' }, 401);
  if (path === '/v1/models') return sendJson(response, { data: [{ id: '<b>coder</b>' }] });
  sendEvents(response, piece('1 total = 2 # total = 3\n'), finish('stop')).end();
};

test('a server predicts, and its key is never stored @slow', async ({
  page,
  playground,
  menu,
  serve,
}) => {
  const { url } = await serve(server);
  await playground.open(PROGRAM);
  await menu.connect(url);
  await expect(menu.alert).toContainText('needs an API key');
  await menu.connect(url, KEY);
  await playground.predict();
  await expect(playground.verdict).toContainText('Predicted just now by <b>coder</b>');

  const stored = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
  expect(stored).toContain(url);
  expect(stored).not.toContain(KEY);
  await page.reload();
  await playground.predict();
  await expect(menu.dialog.getByLabel('Address')).toHaveValue(url);
  await expect(menu.dialog.getByLabel('API key')).toBeEmpty();
});

test('a server that does not allow the page is explained', async ({ page, menu, serve }) => {
  const { url } = await serve(server, { cors: false });
  await page.goto('./#/play');
  await menu.connect(url, KEY);
  await expect(menu.alert).toContainText(`allows ${new URL(page.url()).origin} (CORS)`);
});
