import * as z from 'zod/mini';

const MOST_FAULTS = 5;

/** Parses what a user wrote. If that fails, `refuse` gets the first few faults, each with its place. */
export function parseOr<T>(
  schema: z.ZodMiniType<T>,
  given: unknown,
  refuse: (faults: string[]) => Error,
): T {
  const parsed = schema.safeParse(given, { error: z.locales.en().localeError });
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues
    .slice(0, MOST_FAULTS)
    .map(({ path, message }) => [z.core.toDotPath(path), message].filter(Boolean).join(': '));
  throw refuse(faults);
}
