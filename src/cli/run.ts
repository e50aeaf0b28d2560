import { writeFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { keyOf, type Answer } from '../experiment/answer.ts';
import {
  ExperimentError,
  isEndpoint,
  readExperiment,
  type Experiment,
  type ModelSpec,
} from '../experiment/experiment.ts';
import { nodeBench } from '../experiment/node.ts';
import { Pace } from '../experiment/pace.ts';
import { makePlan } from '../experiment/plan.ts';
import { report } from '../experiment/report.ts';
import { toResultsCsv } from '../experiment/results.ts';
import { ENDPOINT_DEFAULTS, runPlan } from '../experiment/run.ts';
import type { Study } from '../experiment/study.ts';
import { closeBench } from '../experiment/subject.ts';
import type { Engine } from '../model/engine.ts';
import { isModelId, openEngine } from '../model/node.ts';
import { Retrier } from '../model/patient.ts';
import { STUDIES } from '../studies/studies.ts';
import { formatDuration } from '../text/amounts.ts';
import { loadData } from './data.ts';
import { figuresJson, figuresText } from './figures.ts';
import { readJson } from './files.ts';
import { openJournal } from './journal.ts';
import { printJson, printLines, showDownload, showStatus } from './print.ts';
import { needsConsent, UsageError } from './usage-error.ts';

export interface ExperimentFlags {
  out?: string;
  csv?: string;
  json?: boolean;
  only?: number;
  allowModelCode?: boolean;
  yes?: boolean;
}

export async function run(path: string, flags: ExperimentFlags): Promise<void> {
  const [experiment, study] = await readExperimentFile(path);
  if (study.runsModelCode && !flags.allowModelCode) throw needsConsent();
  const { models } = experiment;
  if (flags.only && flags.only > models.length) {
    throw new UsageError(`--only ${flags.only} is past the end of the list of models in ${path}.`);
  }
  const near = (file: string) => resolve(dirname(path), file);
  const data = await loadData(experiment, near);
  const bench = await nodeBench();
  const out = flags.out ?? `${path.replace(/\.json$/i, '')}.results.jsonl`;
  try {
    const plan = await makePlan(experiment, study, data, bench, {
      onChosen: (chosen, wanted) => showStatus(`Running the programs: ${chosen} of ${wanted}`),
    });
    const { header } = plan;
    const journal = openJournal(out, header);
    const answers = new Map(journal.earlier.map((answer) => [keyOf(answer), answer]));
    let pace = new Pace();

    async function save(answer: Answer) {
      journal.save(answer);
      answers.set(keyOf(answer), answer);
      pace.count();
      const seconds = pace.secondsFor(header.answers - answers.size);
      const left = seconds ? `, ${formatDuration(seconds)} left` : '';
      showStatus(`${answers.size} of ${header.answers} answers${left}`);
    }

    async function withModel(spec: ModelSpec, use: (engine: Engine) => Promise<void>) {
      if (flags.only && spec !== models[flags.only - 1]) return;
      const engine = await openModel(spec, near, flags);
      pace = new Pace();
      await use(engine).finally(() => engine.close());
    }

    const { signal } = new AbortController();
    await runPlan(plan, { ...bench, earlier: journal.earlier, signal, withModel, save }).catch(
      (error: unknown) => {
        console.error(
          `${answers.size} of ${header.answers} answers are in ${out}. Run this again to go on.`,
        );
        throw error;
      },
    );
    showStatus('');
    const results = { header, answers: [...answers.values()] };
    if (flags.csv) {
      await writeFile(flags.csv, toResultsCsv(results)).catch(({ message }: Error) => {
        throw new UsageError(`${flags.csv} can’t be written: ${message}`);
      });
    }
    const figures = report(results, study);
    if (flags.json) await printJson({ results: out, ...figuresJson(header, figures) });
    else
      await printLines([...figuresText(header, study, figures), '', `Every answer is in ${out}`]);
  } finally {
    closeBench(bench);
  }
}

async function readExperimentFile(path: string): Promise<[Experiment, Study]> {
  try {
    return readExperiment(await readJson(path), STUDIES);
  } catch (error) {
    throw error instanceof ExperimentError ? new UsageError(`${path}: ${error.message}`) : error;
  }
}

function openModel(spec: ModelSpec, near: (path: string) => string, { yes }: ExperimentFlags) {
  const { model, name, timeout, retries } = { ...ENDPOINT_DEFAULTS, ...spec };
  if (!isEndpoint(spec)) {
    return openEngine(isModelId(model) ? model : near(model), {
      download: yes,
      onProgress: showDownload,
    });
  }
  const key = process.env.LOCKSTEP_API_KEY;
  // A wrong address should not take a minute to find out.
  const retrier = new Retrier({ seconds: timeout, retries: Math.min(retries, 2) });
  return retrier.run((signal) => openEngine(model, { name, key, signal }));
}
