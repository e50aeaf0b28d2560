import type { Study } from '../experiment/study.ts';
import { inputStudy } from './input/study.ts';
import { outputStudy } from './output/study.ts';
import { probesStudy } from './repair/probes.ts';
import { repairStudy } from './repair/study.ts';
import { robustnessStudy } from './robustness/study.ts';
import { runtimeStudy } from './runtime/study.ts';
import { traceStudy } from './trace/study.ts';
import { triageStudy } from './triage/study.ts';
import { verdictStudy } from './verdict/study.ts';

export const STUDIES: readonly Study[] = [
  outputStudy,
  inputStudy,
  traceStudy,
  runtimeStudy,
  robustnessStudy,
  repairStudy,
  probesStudy,
  verdictStudy,
  triageStudy,
];
