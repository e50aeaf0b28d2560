import { expect } from '@playwright/test';

/** The text that the Share dialog gives, with one of its boxes ticked if that is named. */
export async function linkFrom(page, form, tick) {
  await page.getByRole('button', { name: 'Share' }).click();
  await page.getByRole('button', { name: 'Link or embed code' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('button', { name: form, exact: true }).click();
  if (tick) await dialog.getByLabel(tick).check();
  await expect(dialog.getByRole('textbox')).toHaveValue(/#\//);
  const text = await dialog.getByRole('textbox').inputValue();
  await dialog.getByRole('button', { name: 'Close' }).click();
  return text;
}
