import type { Outline } from '../trace/outline.ts';

/** Loads the parser when it is first needed. */
export async function outlineOf(source: string): Promise<Outline> {
  try {
    const { outlineInBrowser } = await import('../syntax/browser.ts');
    return await outlineInBrowser(source);
  } catch (cause) {
    throw new Error(
      'Part of Lockstep could not be loaded. Check your connection and reload the page.',
      { cause },
    );
  }
}
