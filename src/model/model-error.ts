export type ModelFailure =
  | 'download'
  | 'storage-full'
  | 'no-gpu'
  | 'gpu-lost'
  | 'too-long'
  | 'bad-model'
  | 'crashed'
  | 'endpoint'
  | 'other';

/** A failure whose message is fit for the user: it names the cause and a way forward. */
export class ModelError extends Error {
  override readonly name = 'ModelError';

  constructor(
    readonly failure: ModelFailure,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

export function tooLong(cause?: unknown): ModelError {
  return new ModelError(
    'too-long',
    'This program is too long for the model’s context. Shorten it, ask for the output only, ' +
      'or use a server with a larger context.',
    { cause },
  );
}

/** Asking it for the output only would not help, since it writes a whole trace for that too. */
export function tooLongForBuiltin(cause?: unknown): ModelError {
  return new ModelError(
    'too-long',
    'This program is too long for the built-in model. Shorten it, or use a larger model.',
    { cause },
  );
}

export function unloaded(): ModelError {
  return new ModelError('other', 'The model was unloaded before it finished. Predict again.');
}

/** Our own code for an engine is fetched on first use. */
export function engineUnavailable(cause?: unknown): ModelError {
  return new ModelError(
    'download',
    'The engine could not be downloaded. Check your connection and try again, or reload the page.',
    { cause },
  );
}
