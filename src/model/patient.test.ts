import { expect, it, onTestFinished, vi } from 'vitest';
import { Transient } from './endpoint-api.ts';
import { endpointEngine } from './endpoint.ts';
import { patient, Retrier } from './patient.ts';
import { finish, piece, sendEvents, sendJson, startServer } from './testing/server.ts';

const REQUEST = { messages: [], maxTokens: 9, temperature: 0, seed: 0, grammar: 'root ::= "a"' };

/** A server that meets each chat request with the next of `turns`. */
async function engineOn(turns, { seconds = 30, key } = {}) {
  const server = await startServer(({ path }, response) =>
    path === '/v1/models'
      ? sendJson(response, { data: [{ id: 'm', owned_by: 'llamacpp' }] })
      : turns.shift()(response),
  );
  onTestFinished(() => server.close());
  const engine = await endpointEngine({ url: server.url, key });
  return [patient(engine, { seconds, retries: 3, backOffMs: 1 }), server];
}
const answer = (response) => sendEvents(response, piece('a'), finish('stop')).end();
const status = (code, error) => (response) => sendJson(response, { error }, code);

it('outlasts a busy server, a broken reply and a silence', async () => {
  const broken = (response) => sendEvents(response, piece('half')).end();
  const silent = (response) => sendEvents(response, piece('half'));
  const [engine] = await engineOn([status(429), broken, silent, answer], { seconds: 2 });
  expect(await engine.complete(REQUEST)).toEqual({ text: 'a', finish: 'stop' });
});

it('gives up in the end, at once on a refusal, and never repeats the key', async () => {
  const turns = [...Array(4).fill(status(500, 'bad token sk-123')), status(400, 'no')];
  const [engine] = await engineOn(turns, { key: 'sk-123' });
  await expect(engine.complete(REQUEST)).rejects.toThrow('answered 500 (bad token …)');
  await expect(engine.complete(REQUEST)).rejects.toThrow('answered 400');
  expect(turns).toEqual([]);
});

it('reads Retry-After, and gives SGLang its grammar in its own way', async () => {
  const server = await startServer(({ path }, response) =>
    path === '/v1/models'
      ? sendJson(response, { data: [{ id: 'm', owned_by: 'sglang' }] })
      : response.writeHead(429, { 'Retry-After': '7' }).end(),
  );
  onTestFinished(() => server.close());
  const engine = await endpointEngine({ url: server.url });
  await expect(engine.complete(REQUEST)).rejects.toMatchObject({ pauseMs: 7000 });
  expect(server.requests.at(-1).body.ebnf).toBe(REQUEST.grammar);
});

it('holds every request back for as long as the server asks', async () => {
  vi.useFakeTimers({ now: 0 });
  onTestFinished(() => vi.useRealTimers());
  const retrier = new Retrier({ seconds: 60, retries: 1 });
  const times = [];
  const work = async () => {
    if (times.push(Date.now()) === 1) throw new Transient('Busy.', 30_000);
  };
  const first = retrier.run(work);
  await vi.advanceTimersByTimeAsync(5000);
  const second = retrier.run(work);
  await vi.runAllTimersAsync();
  await Promise.all([first, second]);
  expect(times).toEqual([0, 30_000, 30_000]);
});
