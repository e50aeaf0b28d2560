// Installs Lockstep outside the checkout, from npm pack's file and from a git URL, and uses it.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';

const scratch = mkdtempSync(join(tmpdir(), 'lockstep-'));
after(() => rmSync(scratch, { recursive: true }));

// npm hands its own settings down to a script, and this checkout's are not a user's.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|config_(local_)?prefix)/.test(name),
  ),
);
const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 2] });

async function installAndUse(name, origin) {
  const cwd = join(scratch, name);
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'package.json'), '{}');
  writeFileSync(join(cwd, 'a.py'), 'print(6 * 7)\n');
  writeFileSync(join(cwd, 'b.py'), 'x = 2\ny = x + 3\nprint(y)\n');
  run(cwd, 'npm', 'install', '--no-audit', '--no-fund', '--loglevel=error', origin);
  const lockstep = join(cwd, 'node_modules/.bin/lockstep');
  assert.equal(JSON.parse(run(cwd, lockstep, 'trace', 'a.py', '--json')).stdout, '42\n');
  const { model, stdout } = JSON.parse(
    run(cwd, lockstep, 'predict', 'b.py', '--mode', 'output', '--json'),
  );
  assert.deepEqual([model.model, stdout], ['builtin', '5\n']);

  const server = spawn(lockstep, ['serve', '--port', '0'], { cwd, stdio: ['ignore', 'pipe', 2] });
  try {
    const [said] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
    const [url] = /http:\/\/127\.0\.0\.1:\d+\//.exec(said) ?? assert.fail('serve did not start');
    const { files } = await (await fetch(`${url}offline.json`)).json();
    assert.ok(
      files.some(({ part }) => part === 'builtin'),
      'the build has no built-in model',
    );
    for (const file of files) {
      assert.equal((await fetch(url + file.url, { method: 'HEAD' })).status, 200, file.url);
    }
  } finally {
    server.kill();
  }
}

test('from npm pack’s file', () => {
  const packed = run('.', 'npm', 'pack', '--loglevel=error', '--pack-destination', scratch);
  return installAndUse('packed', join(scratch, packed.trim().split('\n').at(-1)));
});

test('from a git URL, at the last commit', () =>
  installAndUse('cloned', `git+${pathToFileURL('.').href}`));
