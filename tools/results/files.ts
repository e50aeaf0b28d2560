import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { AllPublished, Published } from '../../src/research/published/published.ts';

export const readPublished = (): AllPublished =>
  Object.fromEntries(
    readdirSync('results').map((name) => [
      basename(name, '.json'),
      JSON.parse(readFileSync(`results/${name}`, 'utf8')),
    ]),
  );

/** A figure to a line, so that a change shows which ones it moved. */
export function writePublished(id: string, published: Published): void {
  const rounded = (_: string, value: unknown) =>
    typeof value === 'number' ? Number(value.toFixed(5)) : value;
  const text = JSON.stringify(published, rounded).replaceAll('{"measure"', '\n$&');
  writeFileSync(`results/${id}.json`, `${text}\n`);
}
