/** The id and the name of the model that ships with Lockstep. No other model is given this name. */
export const BUILTIN = 'builtin';

/** The built-in model knows one notation for traces, and understands no other prompt. */
export function isBuiltin(info: { readonly model: string }): boolean {
  return info.model === BUILTIN;
}
