// Measures the results whose ids are given, and then writes docs/results.md from all of results/.
import { writeFileSync } from 'node:fs';
import { sectionsOf } from '../../src/research/published/index.ts';
import { claimFigures, readClaimAnswers } from './claim.ts';
import { measure } from './experiment.ts';
import { readPublished, writePublished } from './files.ts';
import { resultsMarkdown } from './markdown.ts';

for (const id of process.argv.slice(2)) {
  writePublished(
    id,
    id === 'claim' ? claimFigures(readClaimAnswers('training/runs/claim')) : measure(id),
  );
}
writeFileSync('docs/results.md', resultsMarkdown(sectionsOf(readPublished())));
