import { nodeRunner } from '../python/node.ts';
import type { Runner, RunRequest } from '../python/runner.ts';
import { nodeParser } from '../syntax/node.ts';
import { outline } from '../syntax/outline.ts';
import { project, type Projection } from '../trace/projection/project.ts';

/** The options that `trace`, `predict` and `compare` share. */
export interface RunFlags {
  stdin?: string;
  seed?: number;
  json?: boolean;
}

/** Runs a program and projects its trace, ready for comparison. */
export function runProgram(source: string, { stdin, seed }: RunFlags): Promise<Projection> {
  const runner = nodeRunner();
  return projectRun(runner, { source, stdin, seed }).finally(() => runner.close());
}

/** The same, in a runner that the caller goes on using. */
export async function projectRun(runner: Runner, request: RunRequest): Promise<Projection> {
  const [trace, parser] = await Promise.all([runner.run(request), nodeParser()]);
  return project(trace, outline(parser, request.source));
}
