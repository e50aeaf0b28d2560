import { describe, expect, it } from 'vitest';
import { memoryShelf } from '../storage/shelf.ts';
import { readProgress, writeProgress } from './progress-file.ts';
import { ProgressStore } from './progress-store.ts';
import { Progress } from './progress.ts';

let clock = 0;
function tried(file, right, more) {
  const [at, traps] = [++clock, ['call-copies']];
  const shown = right ? [] : traps;
  return {
    kind: 'prediction',
    id: `#${at}`,
    at,
    lesson: 'l',
    file,
    right,
    model: false,
    shown,
    traps,
    ...more,
  };
}

describe('progress', () => {
  it('scores only first tries, and the model only where it answered', () => {
    const attempts = [tried('a', false), tried('a', true), tried('b', true, { model: null })];
    expect(new Progress(attempts).scores).toMatchObject({
      learner: { right: 1, of: 2 },
      model: { right: 0, of: 1 },
    });
  });

  it.each([
    [[tried('a', true)], undefined],
    [[tried('a', false), tried('a', true)], 'shown'],
    [[tried('a', false), tried('b', true, { traps: [] })], 'shown'],
    [[tried('a', false), tried('b', true)], 'overcome'],
    [[tried('a', false), tried('b', true), tried('c', false)], 'shown'],
  ])('has a misconception overcome only by the same trap elsewhere (%#)', (attempts, standing) => {
    expect(new Progress(attempts).standings.get('call-copies')).toBe(standing);
  });

  it('continues from the latest lesson, and then goes back for any that was skipped', () => {
    const lessons = ['k', 'l', 'm'].map((id) => ({ id, files: ['a'] }));
    const next = (...ids) =>
      new Progress(ids.map((lesson) => tried('a', true, { lesson }))).next(lessons)?.id;
    expect([next(), next('l'), next('l', 'm'), next('l', 'm', 'k')]).toEqual([
      'k',
      'm',
      'k',
      undefined,
    ]);
  });
});

describe('the store', () => {
  const [a, b, c] = [tried('a', true), tried('b', false), tried('c', true)];

  it('keeps what two tabs write in turn, and does not undo a reset', () => {
    const shelf = memoryShelf();
    const [one, two] = [new ProgressStore(() => shelf), new ProgressStore(() => shelf)];
    one.add([a]);
    two.add([b]);
    expect(one.list()).toEqual([a, b]);
    one.reset();
    two.add([c]);
    expect(one.list()).toEqual([c]);
  });

  it('holds answers while storage is full, and saves them once it can', () => {
    const shelf = memoryShelf();
    let full = true;
    const setItem = (key, text) => (full ? JSON.parse('quota') : shelf.setItem(key, text));
    const store = new ProgressStore(() => ({ ...shelf, setItem }));
    store.add([a]);
    expect([store.hasUnsaved, store.list()]).toEqual([true, [a]]);
    full = false;
    store.add([b]);
    expect([store.hasUnsaved, new ProgressStore(() => shelf).list()]).toEqual([false, [a, b]]);
  });

  it('saves what is whole in a damaged record, and keeps the original', () => {
    const text = JSON.stringify({ format: 'lockstep.progress/1', value: [a, b] }).slice(0, -20);
    const shelf = memoryShelf({ 'lockstep.progress': text });
    const store = new ProgressStore(() => shelf);
    expect([store.list(), store.damaged]).toEqual([[a], text]);
    store.add([c]);
    expect([store.list(), store.damaged]).toEqual([[a, c], text]);
    store.forgetDamaged();
    expect([store.list(), store.damaged]).toEqual([[a, c], undefined]);
  });

  it('merges an import, and counts nothing twice', () => {
    const [here, there] = [memoryShelf(), memoryShelf()].map(
      (shelf) => new ProgressStore(() => shelf),
    );
    here.add([a, c]);
    there.add([a, b]);
    expect([here.import(there.list()), here.import(there.list())]).toEqual([1, 0]);
    expect(here.list()).toEqual([a, b, c]);
  });

  it.each([
    ['{"format": "lockstep.prog', /not a whole file/],
    ['null', /not a whole file/],
    ['{"format": "lockstep.progress/2", "value": []}', /later version/],
    [JSON.stringify({ format: 'lockstep.progress/1', value: [b, { id: 1 }] }), /entry 2/],
  ])('refuses to import %s', async (text, message) => {
    await expect(readProgress(new Blob([text]))).rejects.toThrow(message);
  });

  it.each(['utf8', 'utf16le'])('reads an export that was saved again in %s', async (encoding) => {
    const file = { name: 'Zoë', attempts: [a, b] };
    const text = `\uFEFF${writeProgress(file).replaceAll('\n', '\r\n')}`;
    expect(await readProgress(new Blob([Buffer.from(text, encoding)]))).toEqual(file);
  });
});
