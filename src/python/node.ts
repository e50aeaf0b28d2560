import { type MessagePort as NodePort, Worker } from 'node:worker_threads';
import { readImage, writeImage } from './image-file.ts';
import type { Thread } from './python-worker.ts';
import type { Runner } from './runner.ts';
import { type Package, Service } from './service.ts';
import { WorkerRunner } from './worker-runner.ts';
import type { Origin } from './worker-supply.ts';

const WORKER = new URL('../../workers/python-node.js', import.meta.url);

const origin: Origin = {
  load: async () => ({ spawn: (port) => spawnThread('Python', WORKER, port) }),
  store: { read: readImage, write: writeImage },
};

/** A fresh worker for each run. There is no sandbox: a program has this process's rights. */
export function nodeRunner(): Runner {
  return new WorkerRunner(origin, 'fresh');
}

/** One worker for many runs, with globals, builtins, modules and files restored between them. */
export function nodeBatchRunner(): Runner {
  return new WorkerRunner(origin, 'shared');
}

/** A worker that answers requests with a Python package of the app's own. */
export function nodeService(code: Package): Service {
  return new Service(origin, code);
}

/** Starts a script that finds the port in `workerData`. What it prints is dropped. */
export function spawnThread(name: string, script: URL, port: MessagePort): Thread {
  const worker = new Worker(script, {
    workerData: port,
    transferList: [port as unknown as NodePort],
    execArgv: [],
    stdout: true,
    stderr: true,
  });
  worker.stdout.resume();
  worker.stderr.resume();
  let killed = false;
  return {
    failure: new Promise((_, reject) => {
      const fail = (cause: string) => {
        if (!killed) reject(new Error(`${name}'s thread ended unexpectedly (${cause}).`));
      };
      worker.on('error', (error) => fail(error.message));
      worker.on('exit', (status) => fail(`status ${status}`));
    }),
    kill() {
      killed = true;
      void worker.terminate();
    },
  };
}
