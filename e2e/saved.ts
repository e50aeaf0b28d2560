import { readFileSync } from 'node:fs';

/** The bytes of the file that is saved by pressing these buttons in turn. */
export async function saved(page, ...buttons) {
  const saving = page.waitForEvent('download');
  for (const name of buttons) await page.getByRole('button', { name }).click();
  return readFileSync(await (await saving).path());
}
