import { expect, it, vi } from 'vitest';
import { withCache } from './with-cache.ts';

const request = { messages: [], temperature: 0 };
const reply = { text: 'a', finish: 'stop' };

it('sends one request for two that are asked at once', async () => {
  const complete = vi.fn(async () => reply);
  const engine = withCache({ complete });
  const replies = await Promise.all([engine.complete(request), engine.complete(request)]);
  expect([replies, complete.mock.calls.length]).toEqual([[reply, reply], 1]);
});

it('shares neither a failure nor a reply that was stopped', async () => {
  const complete = vi
    .fn(async () => reply)
    .mockRejectedValueOnce(new Error('Busy.'))
    .mockResolvedValueOnce({ text: '', finish: 'abort' });
  const engine = withCache({ complete });
  await expect(engine.complete(request)).rejects.toThrow('Busy.');
  expect((await engine.complete(request)).finish).toBe('abort');
  expect(await engine.complete(request)).toBe(reply);
});
