import { expect, test } from '../../support/tool-page.ts';

const RULES = /_astro\/answer\./;
const LINK = 'https://example.com/?id=1';
const PARSER = 'en/url-parser/';

/** With no frame after the box's, only what waits for no further paint can happen. */
test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    window.requestAnimationFrame = (first) => {
      window.requestAnimationFrame = () => 0;
      first();
    };
  }),
);

/** The lazy files that a visit asks for until its answer is whole, and those that the head asked for. */
async function visit(page, address) {
  const requested = [];
  const record = (request) => /_astro\/|messages\//.test(request.url()) && requested.push(request.url());
  await page.goto('about:blank');
  page.on('request', record);
  await page.goto(address);
  await page.locator('[data-field="registrable"]').waitFor();
  page.off('request', record);
  const fromHead = await page.evaluate(() =>
    // The head's script adds its links before the styles have been read.
    Array.from(document.querySelectorAll('link[rel$=preload]:has(~ style)'), ({ href }) => href),
  );
  return { requested: requested.sort(), fromHead: fromHead.sort() };
}

test('a deep link is answered without a further paint, from the same files whatever its host, once each', async ({
  page,
}) => {
  const { requested, fromHead } = await visit(page, `${PARSER}#url=${encodeURIComponent(`${LINK}&gclid=1`)}`);
  await expect(page.locator('[data-field="cleaned"]')).toHaveText(LINK);
  expect(fromHead.join()).toMatch(RULES);
  expect(requested).toEqual([...new Set(requested)]);

  const other = await visit(page, `${PARSER}?url=${encodeURIComponent('https://пример.co.jp/')}`);
  expect(other.requested).toEqual(requested);
  const fromTab = await visit(page, PARSER);
  expect(fromTab.fromHead).toEqual(fromHead);
});

test('a plain visit to the parser fetches nothing before its first result is painted', async ({ page }) => {
  await page.goto(`${PARSER}#faq`, { waitUntil: 'networkidle' });
  const fetched = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  expect(fetched.filter((url) => /_astro\/|messages\//.test(url))).toEqual([]);
});

test('the cleaner always fetches its rules from the head, and uses them without a further paint', async ({ page }) => {
  await page.goto('en/link-cleaner/');
  await expect(page.locator('link[rel=modulepreload][href*="/engine."]:has(~ style)')).toHaveCount(1);
  await page.locator('[data-input]').fill(`${LINK}&gclid=1`);
  await expect(page.locator('[data-field="output"]')).toHaveText(LINK);
});
