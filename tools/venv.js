// Runs a program from a virtual environment, first installing its requirements if they have changed.
// With --training, it is the one for training/, which is too large for everyone to have.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const isTraining = process.argv[2] === '--training';
const folder = isTraining ? '.venv-training' : '.venv';
const lists = ['tools/requirements.txt', ...(isTraining ? ['training/requirements.txt'] : [])];
const wanted = lists.map((list) => readFileSync(list, 'utf8')).join('');
const installed = join(folder, 'requirements.txt');
const windows = process.platform === 'win32';
const inVenv = (name) => join(folder, windows ? 'Scripts' : 'bin', name);
const run = (program, args) => spawnSync(program, args, { stdio: 'inherit' }).status ?? 1;

if (!existsSync(installed) || readFileSync(installed, 'utf8') !== wanted) {
  if (isTraining) console.error(`Installing PyTorch and the rest into ${folder}: about 6 GB.`);
  // One that was never finished may be tied to a Python that is too old.
  const afresh = existsSync(installed) ? [] : ['--clear'];
  const failed =
    run(windows ? 'python' : 'python3', ['-m', 'venv', ...afresh, folder]) ||
    run(inVenv('python'), ['-m', 'pip', 'install', '-q', ...lists.flatMap((list) => ['-r', list])]);
  if (failed) {
    const version = isTraining ? '3.11' : '3.10';
    console.error(
      `${lists.at(-1)} could not be installed. It needs Python ${version} or later, with venv.`,
    );
    process.exit(1);
  }
  writeFileSync(installed, wanted);
}
const [program, ...args] = process.argv.slice(isTraining ? 3 : 2);
process.exit(run(inVenv(program), args));
