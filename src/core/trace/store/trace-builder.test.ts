import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MalformedLog, Op } from './log.ts';
import { TraceBuilder } from './trace-builder.ts';

const { BIND, CALL, CODE, LEAVE, NEW, OUTPUT, RAISE, RETURN, SPLICE } = Op;

/** The log of `a = [1]`, `f(a)`, where `f` appends to its argument and prints. */
const LOG = [
  [CODE, '<module>', 'module', [], []],
  [CODE, 'f', 'function', [], []],
  [CALL, 1, 0, 0],
  [~4, NEW, 2, 'sequence', 'list', '[*]', SPLICE, 2, 0, 0, ['1'], BIND, 1, 'a', 2],
  [~5, CALL, 3, 1, 1, 'items', 2],
  [~2, SPLICE, 2, 1, 0, [2], OUTPUT, 'done\n'],
  [RETURN, 2, 'None', LEAVE],
  [~6, RAISE, 6, 2, null],
].flat();

function build(log: unknown[]) {
  const builder = new TraceBuilder({ steps: 100, output: 100 });
  builder.append(log);
  return builder.finish('3.14', { kind: 'finished' });
}

test('memory can be seen at any step, with sharing and cycles', () => {
  const trace = build(LOG);
  const inside = trace.stateAt(3);
  expect(inside.frames.map(({ name, line, variables }) => [name, line, [...variables]])).toEqual([
    ['<module>', 5, [['a', 2]]],
    ['f', 2, [['items', 2]]],
  ]);
  expect(inside.object(2)).toEqual({ kind: 'sequence', type: 'list', items: ['1', 2] });
  expect([3, 0].map((step) => trace.valueAt(step, 'a'))).toEqual(['[1, ...]', '[1]']);
  expect([2, 3].map((step) => trace.step(step).output)).toEqual([undefined, 'done\n']);
  expect(trace.step(5)).toMatchObject({ event: 'back', changes: [{ name: 'a', how: 'callee' }] });
});

test('a damaged log is refused, or else gives a trace that can be read throughout', () => {
  const entry = fc.oneof(
    fc.integer({ min: -1, max: 15 }),
    fc.constantFrom('a', null, [], [3], [9], {}, 0.5),
  );
  const damage = fc.array(fc.tuple(fc.nat(LOG.length - 1), entry), { minLength: 1, maxLength: 2 });
  const property = fc.property(damage, (damage) => {
    const log = damage.reduce((log, [place, entry]) => log.with(place, entry), LOG);
    const builder = new TraceBuilder({ steps: 100, output: 100 });
    try {
      builder.append(log);
    } catch (error) {
      expect(error).toBeInstanceOf(MalformedLog);
    }
    const trace = builder.finish('3.14', { kind: 'finished' });
    for (let index = 0; index < trace.length; index++) {
      const state = trace.stateAt(index);
      const values = state.frames.flatMap(({ variables }) => [...variables.values()]);
      expect(values.map(state.text)).toEqual(values.map(() => expect.any(String)));
      expect(trace.step(index).depth).toBe(state.frames.length - 1);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});
