import { type Choice, type ChoiceOf, choiceSlot, withChoice } from '../../model/choice.ts';
import type { Engine } from '../../model/engine.ts';
import { detectGpu } from '../../model/gpu.ts';
import { ModelError } from '../../model/model-error.ts';
import type { Progress } from '../../model/progress.ts';
import { type Downloadable, readySource, type Source } from '../../model/source.ts';
import { messageOf } from '../../text/message-of.ts';

export type ModelState =
  | { readonly kind: 'idle' }
  | { readonly kind: 'loading'; readonly source: Source; readonly progress?: Progress }
  | { readonly kind: 'ready'; readonly source: Source; readonly engine: Engine }
  | { readonly kind: 'failed'; readonly source: Source; readonly message: string };

/** The page's one model: which it is, how far it has loaded, and whether its dialog is open. */
export class ModelSession {
  readonly #slot = choiceSlot();
  #state = $state.raw<ModelState>({ kind: 'idle' });
  #choices = $state.raw<readonly Choice[]>([]);
  #shown = $state(false);
  #reason = $state('');
  #loading: AbortController | undefined;
  /** The source of an engine that died. It has all it needs, its key or file included. */
  #fallen: Source | undefined;
  #waiting: ((engine: Engine | undefined) => void)[] = [];

  constructor() {
    const reading = this.#slot.read();
    if (reading.kind === 'found') this.#choices = reading.value;
  }

  get state(): ModelState {
    return this.#state;
  }

  get engine(): Engine | undefined {
    return this.#state.kind === 'ready' ? this.#state.engine : undefined;
  }

  /** The latest choice of each kind, newest first. */
  get choices(): readonly Choice[] {
    return this.#choices;
  }

  get shown(): boolean {
    return this.#shown;
  }

  /** Why the dialog is open, if the user didn't open it. */
  get reason(): string {
    return this.#reason;
  }

  /** The state, if it concerns the source with this id. */
  stateOf(id: string): Exclude<ModelState, { kind: 'idle' }> | undefined {
    return this.#state.kind !== 'idle' && this.#state.source.id === id ? this.#state : undefined;
  }

  lastChoice<Kind extends Choice['kind']>(kind: Kind): ChoiceOf<Kind> | undefined {
    return this.#choices.find((choice): choice is ChoiceOf<Kind> => choice.kind === kind);
  }

  /**
   * The ready engine; else the remembered one, if that needs no download; else whichever the user
   * picks in the dialog. Undefined if they close it with nothing ready or on its way.
   */
  request(): Promise<Engine | undefined> {
    if (this.engine) return Promise.resolve(this.engine);
    const answer = new Promise<Engine | undefined>((resolve) => this.#waiting.push(resolve));
    if (this.#state.kind !== 'loading' && this.#waiting.length === 1) void this.#resume();
    return answer;
  }

  /** Opens the dialog even if a model is ready, and gives whichever is ready when it closes. */
  pick(reason: string): Promise<Engine | undefined> {
    [this.#reason, this.#shown] = [reason, true];
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  /** Takes any failure of `complete`, and drops the engine if that was its last. */
  report(error: unknown): void {
    const fatal = error instanceof ModelError && ['gpu-lost', 'crashed'].includes(error.failure);
    if (!fatal || this.#state.kind !== 'ready') return;
    const { source } = this.#state;
    this.#release();
    this.#fallen = source;
    this.#state = { kind: 'failed', source, message: error.message };
  }

  show(): void {
    this.#shown = true;
  }

  /** A load goes on behind a closed dialog. */
  hide(): void {
    [this.#shown, this.#reason] = [false, ''];
    if (this.#state.kind !== 'loading') this.#answer();
  }

  /** Replaces the model, downloading the new one if need be. */
  async use(source: Source): Promise<void> {
    this.#release();
    const { signal } = (this.#loading = new AbortController());
    this.#state = { kind: 'loading', source };
    const onProgress = (progress: Progress) => {
      if (!signal.aborted) this.#state = { kind: 'loading', source, progress };
    };
    try {
      const engine = await source.open({ signal, onProgress });
      if (signal.aborted) return await engine.close();
      this.#state = { kind: 'ready', source, engine };
      this.remember(source.choice);
      this.hide();
    } catch (error) {
      if (signal.aborted) return;
      this.#state = { kind: 'failed', source, message: messageOf(error) };
      this.show();
    }
  }

  /** Stops a load, or unloads the model. */
  cancel(): void {
    this.#release();
    this.#state = { kind: 'idle' };
    if (!this.#shown) this.#answer();
  }

  async remove(source: Downloadable): Promise<void> {
    if (this.stateOf(source.id)) this.cancel();
    await source.files.remove();
  }

  remember(choice: Choice): void {
    this.#choices = withChoice(this.#choices, choice);
    this.#slot.write([...this.#choices]);
  }

  async #resume(): Promise<void> {
    const before = this.#state;
    const [choice] = this.#choices;
    const source = this.#fallen ?? (choice && (await readySource(choice, await detectGpu())));
    if (this.#state !== before) return;
    if (source) await this.use(source);
    else this.show();
  }

  #release(): void {
    this.#loading?.abort();
    this.#fallen = undefined;
    void this.engine?.close();
  }

  #answer(): void {
    for (const resolve of this.#waiting.splice(0)) resolve(this.engine);
  }
}
