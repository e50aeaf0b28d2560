import { expect } from '@playwright/test';
import { audit } from './audit.ts';
import { test } from './model/fixtures.ts';

test('the results have charts, their intervals, and what they say of each paper', async ({
  page,
}) => {
  await page.goto('./#/lab');
  await page.getByRole('link', { name: 'Results' }).click();
  await page.getByRole('button', { name: 'Its blind spots' }).click();
  const sums = page.getByRole('region', { name: 'Digits in a sum' });
  await expect(sums.getByRole('img')).toBeInViewport();
  await sums.getByText('Intervals and counts').click();
  await expect(sums.getByRole('row', { name: /^3 / })).toContainText(/% \(.+ to .+\)30 programs/);
  const robustness = page.getByRole('region', { name: 'Robustness' });
  await expect(robustness.getByRole('listitem').first()).toContainText(
    /(Agrees|Disagrees|No effect|Can’t tell).*points \(/s,
  );
  await audit(page, 'the results');
});

test('a first experiment takes one click, and draws a chart', async ({ page }) => {
  await page.goto('./#/lab');
  await page.getByRole('button', { name: 'Run a first experiment' }).click();
  const figures = page.getByRole('region', { name: 'Figures' });
  await expect(figures.getByRole('img')).toBeVisible({ timeout: 120_000 });
  await expect(page.getByRole('region', { name: 'Replies' })).toContainText('is corrected');
  await page.getByRole('button', { name: 'Pause' }).click();
  await page.getByRole('link', { name: 'Lab' }).last().click();
  await expect(page.getByRole('region', { name: 'Your experiments' })).toContainText('corrected');
  await expect(page.getByRole('button', { name: 'Run a first experiment' })).toBeHidden();
});
