// npm run bench -- [section…]. Times are compared with a bare page in the same run, as docs/performance.md explains.
import { execSync } from 'node:child_process';
import { cpus } from 'node:os';
import { bulkCleaning } from './bulk.ts';
import { median, medians, ms, ratio, startHarness } from './harness.ts';
import { DEEP_LINKS, TOOL_INPUTS, urlWith } from './inputs.ts';
import { limits } from './limits.ts';
import { largeFiles } from './memory.ts';
import { openLoaded, timeColdStart, timeEntry, timeKeystrokes } from './page-timing.ts';
import { largeTables, linkTable } from './table.ts';

const eachTool = async (measure) => {
  const rows = {};
  for (const [id, input] of Object.entries(TOOL_INPUTS)) rows[id] = await measure(`en/${id}/`, input);
  return rows;
};

function entry({ withPage }, path, job) {
  return () =>
    withPage(async (page) => {
      await openLoaded(page, path);
      return timeEntry(page, job);
    });
}

function bareStart({ withPage }, text) {
  return () => withPage((page) => timeColdStart(page, 'bare/', { text, shows: `${text.length} characters` }));
}

const SECTIONS = {
  build() {
    const start = performance.now();
    execSync('astro build --silent', { stdio: 'inherit' });
    return { build: { time: ms(performance.now() - start) } };
  },

  cold: (harness) =>
    eachTool(async (path, { small: text, shows }) => {
      const [ours, bare] = await medians([
        () => harness.withPage((page) => timeColdStart(page, path, { text, shows, untilReady: !shows })),
        bareStart(harness, text),
      ]);
      return { 'cold start': ms(ours), bare: ms(bare), ratio: ratio(ours, bare) };
    }),

  async 'deep-links'(harness) {
    const rows = {};
    for (const [name, url] of Object.entries(DEEP_LINKS)) {
      const path = `en/url-parser/#url=${encodeURIComponent(url)}`;
      const until = (job) => () => harness.withPage((page) => timeColdStart(page, path, job));
      const [site, whole, bare] = await medians([
        until({ shows: 'Goes to example.net' }),
        until({ untilReady: true }),
        bareStart(harness, url),
      ]);
      rows[name] = { site: ratio(site, bare), 'whole answer': ms(whole), bare: ms(bare), ratio: ratio(whole, bare) };
    }
    return rows;
  },

  async paste(harness) {
    const rows = {};
    for (const count of [10, 1000, 10_000]) {
      const text = urlWith(count);
      const [first, whole, bare] = await medians([
        entry(harness, 'en/url-parser/', { text }),
        entry(harness, 'en/url-parser/', { text, untilReady: true }),
        entry(harness, 'bare/', { text }),
      ]);
      rows[`${count} parameters`] = {
        'first result': ms(first),
        bare: ms(bare),
        ratio: ratio(first, bare),
        'with findings': ms(whole),
      };
    }
    return rows;
  },

  tools: (harness) =>
    eachTool(async (path, input) => {
      const row = {};
      for (const size of ['small', 'large']) {
        const job = { text: input[size], untilReady: true };
        const [ours, bare] = await medians([entry(harness, path, job), entry(harness, 'bare/', job)], 3);
        row[size] = `${ms(ours)}, ${ratio(ours, bare)}`;
      }
      const keystrokes = await harness.withPage((page) => openLoaded(page, path).then(() => timeKeystrokes(page)));
      return { ...row, keystroke: ms(median(keystrokes)), 'slowest keystroke': ms(Math.max(...keystrokes)) };
    }),

  async search({ withPage }) {
    const rows = {};
    for (const query of ['gclid', 'why is a space sometimes a plus sign in a query string']) {
      const [time] = await medians([
        () =>
          withPage(async (page) => {
            await openLoaded(page, 'en/');
            const start = performance.now();
            await page.keyboard.press('Control+k');
            await page.locator('dialog input').fill(query);
            await page.waitForFunction(() => document.querySelector('dialog a'));
            return performance.now() - start;
          }),
      ]);
      rows[query] = { 'from opening to results': ms(time) };
    }
    return rows;
  },

  bulk: bulkCleaning,
  table: linkTable,
  'table-files': largeTables,
  files: largeFiles,
  limits,
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS);
const unknown = chosen.find((name) => !(name in SECTIONS));
if (unknown) throw new Error(`There is no section "${unknown}". Choose from: ${Object.keys(SECTIONS).join(', ')}`);

const harness = await startHarness();
console.log(`Chromium ${harness.version}, ${cpus().length} × ${cpus()[0].model}`);
for (const name of chosen) {
  console.log(`\n${name}`);
  console.table(await SECTIONS[name](harness));
}
await harness.stop();
