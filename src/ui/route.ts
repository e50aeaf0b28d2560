import type { ProgramInputs } from '../core/python/index.ts';

const PAGES_BY_PATH = {
  '': 'home',
  lessons: 'course',
  practice: 'practice',
  play: 'play',
  teach: 'teach',
  write: 'write',
  handout: 'handout',
  class: 'class',
  'lab/results': 'results',
  'lab/training': 'training',
} as const;

export type Page =
  | { kind: (typeof PAGES_BY_PATH)[keyof typeof PAGES_BY_PATH] | 'missing' }
  | { kind: 'lesson' | 'lab'; id: string };

export function parsePage(hash: string): Page {
  const path = hash.replace(/^#\/?|\/?\?.*$|\/$/gs, '');
  if (Object.hasOwn(PAGES_BY_PATH, path))
    return { kind: PAGES_BY_PATH[path as keyof typeof PAGES_BY_PATH] };
  const lab = /^lab(?:\/([^/]+))?$/.exec(path);
  if (lab) return { kind: 'lab', id: lab[1] ?? '' };
  const id = /^lessons\/([^/]+)$/.exec(path)?.[1];
  return id ? { kind: 'lesson', id } : { kind: 'missing' };
}

/**
 * A field of the address, still encoded. URLSearchParams would turn the `+` in `a+b` into a space,
 * and hide a link that was cut off.
 */
export const fieldOf = (hash: string, name: string): string | undefined => fieldsOf(hash, name)[0];

function fieldsOf(hash: string, name: string): string[] {
  const parts = /\?(.*)$/s.exec(hash)?.[1]?.split('&') ?? [];
  return parts
    .filter((part) => part === name || part.startsWith(`${name}=`))
    .map((part) => part.slice(name.length + 1));
}

/** `embed` leaves out the header and stores nothing. `present` opens as slides. */
export type View = 'embed' | 'present';

export const hasView = (hash: string, view: View): boolean => fieldOf(hash, view) !== undefined;

/** The view goes first, where it survives a link that is cut off. */
export function withView(hash: string, view: View | undefined): string {
  const [, path, query = ''] = /^([^?]*)\??(.*)$/s.exec(hash) ?? [];
  const fields = [view, ...query.split('&').filter((part) => !/^(embed|present)(=|$)/.test(part))];
  return [path, fields.filter(Boolean).join('&')].filter(Boolean).join('?');
}

/** A `file` field holds a path, a line break and the file's text. */
export function playLink({
  source,
  stdin,
  args = [],
  files = [],
}: ProgramInputs & { source: string }): string {
  const fields = [
    ['code', source],
    ...(stdin ? [['stdin', stdin]] : []),
    ...args.map((word) => ['arg', word]),
    ...files.map(({ path, content }) => ['file', `${path}\n${content}`]),
  ];
  return `#/play?${fields.map((pair) => pair.map(encodeURIComponent).join('=')).join('&')}`;
}

/** What the address asks the playground to open. */
export type PlaygroundRoute =
  | { kind: 'draft' }
  | ({ kind: 'code'; source: string } & ProgramInputs)
  | { kind: 'share'; packed: string }
  | { kind: 'example'; id: string }
  | { kind: 'damaged' };

export function parsePlaygroundRoute(hash: string): PlaygroundRoute {
  const [code, stdin, packed, id] = ['code', 'stdin', 'share', 'example'].map((name) =>
    fieldOf(hash, name),
  );
  if (packed !== undefined) return { kind: 'share', packed };
  if (code === undefined) return id === undefined ? { kind: 'draft' } : { kind: 'example', id };
  try {
    const args = fieldsOf(hash, 'arg').map(decodeURIComponent);
    const files = fieldsOf(hash, 'file').map((field) => {
      const [path = '', ...lines] = decodeURIComponent(field).split('\n');
      return { path, content: lines.join('\n') };
    });
    return {
      kind: 'code',
      source: decodeURIComponent(isFormEncoded(code) ? code.replaceAll('+', ' ') : code),
      stdin: stdin && decodeURIComponent(stdin),
      ...(args.length > 0 && { args }),
      ...(files.length > 0 && { files }),
    };
  } catch {
    return { kind: 'damaged' };
  }
}

/** Forms write a space as `+` and never as `%20`, and they escape a program's `=` and brackets. */
const isFormEncoded = (code: string): boolean => code.includes('%') && !/%20|[ =()]/.test(code);

/** Changes the address without adding to the history or opening anything. */
export function replaceAddress(hash: string): void {
  if (location.hash !== hash) history.replaceState(null, '', hash);
}
