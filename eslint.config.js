import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';

/** A folder of src/ imports only from those before it. */
const LAYERS = [
  'text',
  'trace',
  'syntax',
  'storage',
  'python',
  'model',
  'predict',
  'diagnose',
  'symbolic',
  'programs',
  'course',
  'share',
  'offline',
  'datasets',
  'experiment',
  'studies',
  'training',
];
/** Entry points may import any layer, and never one another. */
const ENTRIES = ['ui', 'cli', 'workers'];

function forbid(folder, others) {
  const pattern = {
    // A `?worker` import yields a worker's address or its script, and runs none of its code.
    regex: `^(\\.\\./)+(src/)?(${others.join('|')})/(?!.*\\?worker)`,
    message: `${folder}/ must not depend on this folder: see docs/architecture.md.`,
  };
  return {
    files: [folder === 'workers' ? 'workers/**' : `src/${folder}/**`],
    ignores: ['**/*.test.ts', '**/testing/**'],
    rules: { 'no-restricted-imports': ['error', { patterns: [pattern] }] },
  };
}

export default defineConfig(
  { ignores: ['dist', 'dist-*', '.venv*', '.cache', 'test-results'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    // The type checker knows the globals that ESLint doesn't.
    rules: { 'no-undef': 'off' },
  },
  {
    files: ['**/*.test.ts', '**/testing/**', 'e2e/**'],
    // No type checker reads these.
    rules: { 'no-undef': 'error' },
  },
  LAYERS.map((layer, index) => forbid(layer, [...LAYERS.slice(index + 1), ...ENTRIES])),
  ENTRIES.map((entry) =>
    forbid(
      entry,
      ENTRIES.filter((other) => other !== entry),
    ),
  ),
);
