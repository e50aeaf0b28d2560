import { afterAll, expect, it } from 'vitest';
import { nodeRuntime } from '../../src/core/run/node.ts';
import { groupBy } from '../../src/study/index.ts';
import { generated } from './examples.ts';
import { SEEN_KINDS, UNSEEN_KINDS } from './pairs.ts';

const runtime = nodeRuntime();
afterAll(() => runtime.close());
const examples = [];
for await (const example of generated(runtime, 20)) examples.push(example);

it('makes pairs that differ in one number, of which the solver fails one', () => {
  const pairs = groupBy(examples, ({ pair }) => pair);
  expect(pairs).toHaveLength(26);
  for (const [a, b] of pairs) {
    const [these, those] = [a, b].map(({ prompt }) => prompt.split(/(\[.*\](?=\[)|\d+)/));
    const differing = these.filter((part, at) => part !== those[at]);
    expect([differing, a.violates]).toEqual([[expect.stringMatching(/\d/)], !b.violates]);
  }
});

it('keeps the withheld property and the unseen kinds out of training', () => {
  const parts = (test) => new Set(examples.filter(test).map(({ part }) => part));
  expect(parts(({ prompt }) => prompt.includes(']['))).toEqual(new Set(['withheld']));
  expect(parts(({ values, constraints }) => values || constraints)).toEqual(new Set(['train']));
  expect(UNSEEN_KINDS.filter((kind) => SEEN_KINDS.map(String).includes(`${kind}`))).toEqual([]);
});

it('ends a trace in an exception only if the program fails, and has constraints in one arm', () => {
  for (const { part, violates, values, constraints } of examples) {
    if (part !== 'train') continue;
    expect([values, constraints].map((it) => it.includes(' raises'))).toEqual([violates, violates]);
    expect([values, constraints].map((it) => /\t[^⇒]/.test(it))).toEqual([false, true]);
  }
});

it('runs each twin on an input in its range, which raises only if the program can fail', () => {
  for (const { part, prompt, violates, run } of examples) {
    if (part !== 'train') continue;
    const [, least, most] = /\((\d)<= \w<=(\d)\)/.exec(prompt).map(Number);
    const input = Number(/⇒ \w=(\d)\n/.exec(run)[1]);
    expect([least <= input, input <= most, run.includes(' raises')]).toEqual([
      true,
      true,
      violates,
    ]);
  }
});
