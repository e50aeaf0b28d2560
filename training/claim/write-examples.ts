// Writes the examples to standard output, one to a line. Its argument is the pairs to train on.
import { nodeRuntime } from '../../src/core/run/node.ts';
import { generated, written } from './examples.ts';

const runtime = nodeRuntime();
for (const examples of [written(runtime), generated(runtime, Number(process.argv[2]))]) {
  for await (const example of examples) console.log(JSON.stringify(example));
}
runtime.close();
