import { startSite } from '../../support/own-server.ts';
import { expect, test } from '../../support/tool-page.ts';

const TRACKED = 'https://example.com/?id=1&utm_source=news';

test('a part that fails to load says so, and a retry loses no input @firefox', async ({ page, tool }) => {
  const [site, uncached] = [await startSite(), await startSite()];
  const failure = page.locator('[data-lazy-failure]');
  try {
    site.drops = /_astro\/answer\./;
    await page.goto(`${site.url}en/url-parser/`);
    await tool.input.fill(TRACKED);
    await expect(failure).toContainText('could not be loaded');
    site.drops = undefined;
    await tool.button('Try again').click();
    await expect(tool.field('cleaned')).toHaveText('https://example.com/?id=1');
    await expect(tool.input).toHaveValue(TRACKED);

    // Input that the tab could not keep must not be reloaded away.
    uncached.drops = /_astro\/answer\./;
    await page.goto(`${uncached.url}de/embed/url-parser/`);
    await page.evaluate(() => (history.replaceState = () => {}));
    await tool.input.fill(TRACKED);
    await failure.getByRole('button').click();
    await expect(failure).toContainText('Kopieren Sie Ihre Eingabe');
    await expect(tool.input).toHaveValue(TRACKED);
  } finally {
    site.close();
    uncached.close();
  }
});

test('Share says so when the part that finds secrets cannot be loaded', async ({ page, tool }) => {
  const site = await startSite();
  try {
    site.drops = /_astro\/without-secrets\./;
    await page.goto(`${site.url}en/link-cleaner/`);
    await tool.input.fill(TRACKED);
    await page.locator('[data-share]').click();
    await expect(page.locator('[data-share]')).toContainText('A part could not be loaded');
  } finally {
    site.close();
  }
});

test('the link table shows its first rows without the rules and the suffix list', async ({ page, tool }) => {
  await page.route(/_astro\/(?:engine|suffix-list)\./, () => {});
  await page.goto('en/link-table/', { waitUntil: 'commit' });
  await tool.input.fill(`${TRACKED}\nSee https://b.example/x.`);
  await expect(page.locator('[data-cell="link"]')).toHaveText([TRACKED, 'https://b.example/x']);
  await expect(page.getByRole('gridcell', { name: 'news', exact: true })).toBeVisible();
  await expect(tool.field('problem-count')).toHaveText('…');
});
