import { expect, test } from '@playwright/test';
import { pathTo, ROUTES } from './built-site.ts';

test('each guide has its answer on the first screen of a phone, before its widget', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  for (const { path } of ROUTES.filter(({ kind, locale }) => kind === 'guides' && locale === 'en')) {
    await page.goto(path);
    await expect(page.locator('article > .prose:first-child > p:first-child'), path).toBeInViewport();
    await expect(page.locator('article [data-tool]'), path).toHaveCount(1);
  }
});

test('a list of contents keeps code left to right', async ({ page }) => {
  await page.goto(pathTo('ar', 'query-strings'));
  await expect(page.locator('.contents code', { hasText: '%20' })).toHaveCSS('direction', 'ltr');
});

for (const [id, anchor, there] of [
  ['query-strings', 'length-limits', 'حدود الطول'],
  ['parameters', 'gclid', 'gclid'],
]) {
  test(`switching language keeps #${anchor}`, async ({ page }) => {
    await page.goto(`${pathTo('en', id)}#${anchor}`);
    await page.getByRole('button', { name: 'Language' }).click();
    await page.getByRole('link', { name: 'العربية' }).click();
    await expect(page.locator('html')).toHaveAttribute('lang', 'ar');
    await expect(page.locator(':target')).toHaveText(there);
    await expect(page.locator(':target')).toBeInViewport();
  });
}

test('the parameter reference filters by name, prefix and site, and an anchor wins over the filter', async ({
  page,
}) => {
  await page.goto('en/parameters/');
  const box = page.getByRole('searchbox', { name: 'Filter' });
  const shown = page.locator('.parameters > div:not([hidden])');
  for (const [typed, text] of [
    ['GCLID', 'Google Ads'],
    ['utm_reader', 'utm_*'],
    ['code_challenge', 'PKCE'],
    ['https://example.com/?relaystate=abc', 'RelayState'],
  ]) {
    await box.fill(typed);
    await expect(shown).toHaveCount(1);
    await expect(shown).toContainText(text);
  }
  await box.fill('https://www.youtube.com/watch?v=x&t=30&si=abc');
  await expect(shown).toHaveCount(1);
  await expect(shown.locator('dd:visible')).toContainText(['YouTube']);
  await box.fill('youtu.be');
  await expect(shown.locator('#si')).toBeVisible();
  await box.fill('no such name');
  await expect(page.getByRole('status')).toContainText('Nothing here matches');
  await page.goto('en/parameters/#mc_eid');
  await expect(page.locator('#mc_eid')).toBeInViewport();
});

for (const id of ['url-parser', 'link-cleaner', 'link-table', 'base64']) {
  test(`an address with a section of ${id} opens at that section`, async ({ page }) => {
    await page.goto(`en/${id}/#faq`, { waitUntil: 'networkidle' });
    await expect(page.locator('#faq')).toBeInViewport();
  });
}
