export type Command = 'next' | 'back' | 'skip' | 'restart' | 'hands' | 'blank' | 'fullscreen';

/** Clickers send Page Down and Page Up or the arrows, a full stop or B to blank, and F5 to start. */
const COMMANDS: Record<string, Command> = {
  ArrowRight: 'next',
  ArrowDown: 'next',
  PageDown: 'next',
  ' ': 'next',
  ArrowLeft: 'back',
  ArrowUp: 'back',
  PageUp: 'back',
  Home: 'restart',
  s: 'skip',
  h: 'hands',
  b: 'blank',
  '.': 'blank',
  f: 'fullscreen',
  F5: 'fullscreen',
};

/** What a key asks for, unless it means something where it was pressed. */
export function commandFor({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent) {
  const isIn = (selector: string) => target instanceof Element && target.matches(selector);
  const isTaken =
    (isIn('input[type=text]') &&
      !/^(Page|F5)/.test(key) &&
      !(isIn(':placeholder-shown') && key.startsWith('Arrow'))) ||
    (isIn('input[type=number]') && /^(ArrowUp|ArrowDown|Home)$/.test(key)) ||
    (isIn('button') && key === ' ');
  if (ctrlKey || metaKey || altKey || isTaken) return undefined;
  return COMMANDS[key.length === 1 ? key.toLowerCase() : key];
}
