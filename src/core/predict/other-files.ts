// What a model is told of a program's other files and its arguments.
import { isBuiltin, type ModelName } from '../model/index.ts';
import { isModule, standsAlone, type Program, type ProgramFile } from '../python/index.ts';
import { cleanText } from '../storage/index.ts';
import type { Shown } from '../trace/index.ts';
import { quote } from '../values/index.ts';
import { escapeControlTokens } from './listing.ts';

/** For the program and its files. The smallest context has 4,096, with the example and the reply. */
const MAX_TOKENS = 2200;
const MAX_NAMES = 20;
/** The built-in model was trained on short data files, and on no modules or arguments. */
const [BUILTIN_MAX_FILES, BUILTIN_MAX_CHARACTERS] = [3, 400];

/** An estimate that errs on the high side. A digit or a sign is often a token by itself. */
const tokensIn = (text: string): number =>
  text.replace(/ ?[a-z]{1,4}| {2,4}/gi, '.').replace(/\P{ASCII}/gu, '..').length;

/** Undefined if there is nothing besides the main file. */
export function shownTo(model: Pick<ModelName, 'model'>, program: Program): Shown | undefined {
  if (standsAlone(program)) return undefined;
  const { source, files = [] } = program;
  const isNamed = ({ path }: ProgramFile) => source.includes(path.replace(/\.py$|\/.*/, ''));
  if (isBuiltin(model)) {
    const isLikeTraining = ({ path, encoding, content }: ProgramFile) =>
      !isModule(path) && !encoding && content.length <= BUILTIN_MAX_CHARACTERS;
    const shown = files.filter((file) => isNamed(file) && isLikeTraining(file));
    return { files: shown.slice(0, BUILTIN_MAX_FILES).map(({ path }) => path), args: false };
  }
  const candidates = files
    .filter(({ encoding, content }) => !encoding && content.length < 5 * MAX_TOKENS)
    .sort((a, b) => Number(isNamed(b)) - Number(isNamed(a)) || a.content.length - b.content.length);
  let room = MAX_TOKENS - tokensIn(source);
  const fitting = candidates.filter((file) => {
    const tokens = tokensIn(describe(file));
    if (tokens > room) return false;
    room -= tokens;
    return true;
  });
  return { files: fitting.map(({ path }) => path), args: true };
}

/** Data is written as a string, so that its line ends and any byte order mark show. */
const describe = ({ path, content }: ProgramFile): string =>
  isModule(path)
    ? `The module ${quote(path)}:\n${cleanText(content).trimEnd()}`
    : `The file ${quote(path)} holds ${quote(content).replaceAll('\uFEFF', '\\ufeff')}`;

/** What goes before the main file's listing. Empty for a program that stands alone. */
export function preamble({ files = [], args }: Program, shown: Shown | undefined): string {
  if (!shown) return '';
  const isShown = ({ path }: ProgramFile) => shown.files.includes(path);
  const others = files.filter((file) => !isShown(file)).map(({ path }) => quote(path));
  const names = [...others.slice(0, MAX_NAMES), ...(others.length > MAX_NAMES ? ['…'] : [])];
  const parts = [
    ...files.filter(isShown).map(describe),
    others.length > 0 && `These files exist too, but are not shown: ${names.join(', ')}`,
    args && `sys.argv[1:] is [${args.map(quote).join(', ')}]`,
    files.some(({ path }) => isModule(path))
      ? 'The program follows. What a module does counts as part of the line that imports or calls it.'
      : 'The program follows.',
  ];
  return `${escapeControlTokens(parts.filter(Boolean).join('\n\n'))}\n\n`;
}
