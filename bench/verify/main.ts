// How many of the labelled tasks the verifier decides, and how fast. See docs/benchmarks.md.
import { openVerifier } from '../../src/features/verify/node.ts';
import { safetyTasks } from '../../src/features/verify/testing/tasks.ts';

const GOALS = { decided: 0.9, medianSeconds: 1 };

const verifier = openVerifier();
const start = performance.now();
await verifier.verify('pass');
console.log(`Python and the solver start in ${((performance.now() - start) / 1000).toFixed(1)} s.`);

const results = [];
for (const { id, source, options, verdict: label } of await safetyTasks()) {
  const result = await verifier.verify(source, options);
  const { verdict, seconds, paths, queries } = result;
  results.push({ id, label, verdict, seconds, paths, queries });
  if (result.verdict === 'unknown') console.log(`${id}: ${result.gap.reason}`);
  else if (verdict !== label) console.log(`${id}: ${verdict}, and is labelled ${label}`);
}
verifier.close();

const decided = results.filter(({ verdict }) => verdict !== 'unknown');
const wrong = decided.filter(({ verdict, label }) => verdict !== label);
const sorted = results.toSorted((a, b) => a.seconds - b.seconds);
const quantile = (share: number) => sorted[Math.ceil(share * sorted.length) - 1]?.seconds ?? NaN;
console.log(
  `Decided ${decided.length} of ${results.length}, and ${wrong.length} against the label.`,
);
console.log(
  `Seconds a task: median ${quantile(0.5).toFixed(2)}, nine in ten within ${quantile(0.9).toFixed(2)}. The slowest:`,
);
for (const { id, seconds, paths, queries } of sorted.slice(-3).reverse()) {
  console.log(`  ${id}: ${seconds.toFixed(1)} s, ${paths} paths, ${queries} queries`);
}
const isMet =
  decided.length >= GOALS.decided * results.length && quantile(0.5) < GOALS.medianSeconds;
process.exitCode = isMet && wrong.length === 0 ? 0 : 1;
