import { globSync, readFileSync } from 'node:fs';
import { brotliCompressSync, constants } from 'node:zlib';
import { LOCALES } from '../../src/i18n/locales.ts';
import { TOOL_IDS } from '../support/every-tool.ts';
import { expect, test } from '../support/tool-page.ts';

/** What the script needs to start. Messages for later views follow it, at the page's end. */
const START_BYTES = 45_000;
const PAGE_BYTES = 55_000;

/** The best quality takes thirty times as long, so it is tried only on a page that is too heavy without it. */
function weightOf(html, budget) {
  const quick = brotliCompressSync(html, { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } }).length;
  return quick < budget ? quick : brotliCompressSync(html).length;
}

test('a tool page is under 55 kB of Brotli with its script and styles, and starts on the first 45, in every locale', () => {
  const pages = globSync('dist/*/*/index.html')
    .map((path) => [path, readFileSync(path, 'utf8')])
    .filter(([, html]) => html.includes(' data-tool="'));
  expect(pages.length).toBeGreaterThanOrEqual(TOOL_IDS.length * LOCALES.length);
  for (const [path, html] of pages) {
    expect(/<script[^>]* src=|<link rel="stylesheet"/.test(html), path).toBe(false);
    expect.soft(weightOf(html.split('<script id="lazy-messages"')[0], START_BYTES), path).toBeLessThan(START_BYTES);
    expect.soft(weightOf(html, PAGE_BYTES), path).toBeLessThan(PAGE_BYTES);
  }
});

for (const id of TOOL_IDS) {
  test(`${id} is on the first screen of a phone and does not shift`, async ({ page, tool }) => {
    await page.setViewportSize({ width: 375, height: 667 });
    await tool.open(id);
    await expect(tool.input).toBeInViewport({ ratio: 1 });
    const shifts = await page.evaluate(async () => {
      await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: 'layout-shift', buffered: true });
      return observer
        .takeRecords()
        .flatMap(({ sources }) => sources.map(({ node }) => node?.className ?? node?.textContent));
    });
    expect(shifts).toEqual([]);
  });
}

test('each large library is one file for all tools, and holds its data once', () => {
  for (const name of ['suffix-list', 'html-tokenizer', 'csv-parser', 'markdown-parser'])
    expect(globSync(`dist/_astro/${name}.*.js`), name).toHaveLength(1);
  const withSuffixes = globSync('dist/_astro/**/*.js')
    .map((path) => readFileSync(path, 'utf8').split('air-traffic-control').length - 1)
    .filter(Boolean);
  // The pages' copy and the workers'.
  expect(withSuffixes).toEqual([1, 1]);
});
