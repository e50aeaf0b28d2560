import { BUILTIN_SECTIONS } from './builtin-sections.ts';
import { CLAIM_SECTION } from './claim-section.ts';
import { GENERAL_SECTIONS } from './general-sections.ts';
import type { AllPublished } from './published.ts';
import { sectionOf, type Section } from './section.ts';

export const INTRODUCTION =
  'These are Lockstep’s own measurements, each beside what a paper found. Figures are percentages, ' +
  'with 95% intervals. Each model gave one greedy reply, and the prompts are ours, so scores compare ' +
  'only roughly with published ones. Our models are far smaller than the papers’, so a result that ' +
  'disagrees with a paper does not refute it.';

export const sectionsOf = (all: AllPublished): Section[] =>
  [...BUILTIN_SECTIONS, CLAIM_SECTION, ...GENERAL_SECTIONS].map((each) => sectionOf(all, each));
