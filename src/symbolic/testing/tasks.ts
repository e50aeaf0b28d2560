import { readdirSync, readFileSync } from 'node:fs';
import type { Property } from '../messages.ts';
import type { VerifyOptions } from '../options.ts';

const FOLDER = new URL('../../../datasets/safety/', import.meta.url);

interface Labels {
  property: Property;
  range?: [number, number];
  verdicts: Record<string, 'holds' | 'violates'>;
}

/** The labelled programs of datasets/safety. */
export function safetyTasks() {
  const pairs = readdirSync(FOLDER, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return pairs.flatMap(({ name }) => {
    const read = (file: string) => readFileSync(new URL(`${name}/${file}`, FOLDER), 'utf8');
    const { property, range, verdicts }: Labels = JSON.parse(read('labels.json'));
    const options: VerifyOptions = range ? { range: { least: range[0], most: range[1] } } : {};
    return Object.entries(verdicts).map(([file, verdict]) => {
      return { id: `${name}/${file}`, source: read(file), options, property, verdict };
    });
  });
}
