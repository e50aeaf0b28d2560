import { type Command, InvalidArgumentError } from 'commander';
import { nodeVerifier } from '../symbolic/node.ts';
import {
  DEFAULTS,
  MAX_SIZE,
  readWhole,
  settingsFor,
  UnusableQuestion,
  type VerifyOptions,
} from '../symbolic/options.ts';
import { summaryOf } from '../symbolic/summary.ts';
import { verificationToJson } from '../symbolic/verification.ts';
import { readProgram } from './files.ts';
import { printJson, printLines } from './print.ts';
import { UsageError } from './usage-error.ts';

type Between = (least: number, most: number) => (text: string) => number;

export function addVerify(program: Command, between: Between): Command {
  return program
    .command('verify')
    .description('find an input that makes a program fail, or prove that there is none')
    .argument('<files...>', 'Python programs')
    .option('--function <name>', 'take this function’s parameters as the inputs')
    .option('--range <least..most>', 'integer inputs lie in it, and so must results', readRange)
    .option('--size <n>', 'the most items in a string or list', between(0, MAX_SIZE), DEFAULTS.size)
    .option('--paths <n>', 'the most paths to explore', between(1, 1_000_000), DEFAULTS.paths)
    .option('--seconds <n>', 'the most time for a program', between(1, 86_400), DEFAULTS.seconds)
    .option('--json', 'print one line of JSON for each program')
    .action(verify);
}

function readRange(text: string): VerifyOptions['range'] {
  const ends = text.split('..');
  const [least, most] = ends.map(readWhole);
  if (ends.length !== 2 || least === undefined || most === undefined) {
    throw new InvalidArgumentError('Give two whole numbers, as in --range=-128..127.');
  }
  try {
    settingsFor({ range: { least, most } });
  } catch (error) {
    throw new InvalidArgumentError((error as Error).message);
  }
  return { least, most };
}

async function verify(paths: string[], flags: VerifyOptions & { json?: boolean }): Promise<void> {
  // All are read first, so that a bad one stops the command before it has printed anything.
  const sources: string[] = [];
  for (const path of paths) sources.push(await readProgram(path));
  const verifier = nodeVerifier();
  try {
    for (const [index, source] of sources.entries()) {
      const result = await verifier.verify(source, flags).catch((error: unknown) => {
        if (!(error instanceof UnusableQuestion)) throw error;
        throw new UsageError(`${paths[index]}: ${error.message}`);
      });
      if (!flags.json && paths.length > 1)
        await printLines([`${index > 0 ? '\n' : ''}== ${paths[index]}`]);
      await (flags.json ? printJson(verificationToJson(result)) : printLines(summaryOf(result)));
    }
  } finally {
    verifier.close();
  }
}
