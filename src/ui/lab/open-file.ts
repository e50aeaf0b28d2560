import { ExperimentError, readExperiment } from '../../experiment/experiment.ts';
import { MOST_RESULT_MEGABYTES, readResults } from '../../experiment/results.ts';
import { decodeDocument } from '../../programs/text-file.ts';
import { STUDIES } from '../../studies/studies.ts';
import { design } from './design.svelte.ts';
import { lab } from './lab.svelte.ts';

/** Results get a page of their own, and an experiment goes into the form. */
export async function openFile(file: File): Promise<void> {
  try {
    if (file.size > MOST_RESULT_MEGABYTES * 1e6) {
      throw new ExperimentError(`It is over the limit of ${MOST_RESULT_MEGABYTES} MB.`);
    }
    const text = decodeDocument(new Uint8Array(await file.arrayBuffer())) ?? '';
    if (text.includes('lockstep.results/') || !/^\s*\{/.test(text)) {
      const { damaged, ...results } = readResults(text);
      const { id } = (await lab.add(results)).entry;
      lab.damaged = { id, omissions: damaged };
      location.hash = `#/lab/${id}`;
    } else design.fill(readExperiment(JSON.parse(text), STUDIES)[0]);
  } catch (cause) {
    const reason =
      cause instanceof SyntaxError ? `It is not JSON: ${cause.message}` : (cause as Error).message;
    throw new ExperimentError(`${file.name} was not opened. ${reason}`, { cause });
  }
}
