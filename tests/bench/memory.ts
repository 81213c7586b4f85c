import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MAX_FILE_BYTES, MAX_LINKS } from '../../src/core/limits.ts';
import { medianFigures, ms } from './harness.ts';
import { linkList } from './inputs.ts';
import { openLoaded } from './page-timing.ts';

const MOST_MEGABYTES = 1000;
const ROUNDS = 3;
const filled = (text) => text.slice(0, text.lastIndexOf('\n', MAX_FILE_BYTES - 2_000_000));

const FILES = {
  'list.txt': () => filled(linkList(800_000)),
  'page.html': () => filled(linkList(600_000).replaceAll('&', '&amp;').replace(/.+/g, '<li><a href="$&">東</a></li>')),
  'table.csv': () => filled(linkList(700_000).replace(/.+/g, '"Lamp, 東",$&,49')),
  'lines.jsonl': () => filled(linkList(700_000).replace(/.+/g, '{"name":"東","url":"$&"}')),
  'tiny.txt': () => 'http://a.bc/?gclid=1234\n'.repeat(MAX_LINKS),
  'too-many.txt': () => 'www.a.bc\n'.repeat(5_000_000),
};

/** The most that the page's process, with its worker, has held. Linux only. */
async function peakMegabytes(page) {
  const session = await page.context().browser().newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const peakOf = ({ id }) => Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))[1]) / 1000;
  return Math.round(Math.max(...processInfo.filter(({ type }) => type === 'renderer').map(peakOf)));
}

/** The medians of the times that `measure` gives, and of the peak. Any round over the limit fails the run. */
export async function timesAndPeak({ withPage }, measure) {
  async function measureOnce(page) {
    page.setDefaultTimeout(180_000);
    const times = await measure(page);
    const peak = await peakMegabytes(page);
    if (peak > MOST_MEGABYTES) process.exitCode = 1;
    return { ...times, peak };
  }
  const { peak, ...times } = await medianFigures(() => withPage(measureOnce), ROUNDS);
  return { ...Object.fromEntries(Object.entries(times).map(([name, time]) => [name, ms(time)])), peak: `${peak} MB` };
}

async function cleanAndReport(page, path) {
  await openLoaded(page, 'en/link-cleaner/');
  const start = performance.now();
  await page.locator('[data-tool] input[type="file"]').first().setInputFiles(path);
  await page.locator('[data-state="working"]').waitFor();
  await page.locator('[data-state="ready"]').waitFor();
  const cleaned = performance.now();
  if ((await page.locator('[data-error]').count()) > 0) return { refusal: cleaned - start };
  await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name: 'Download CSV report' }).click()]);
  return { cleaning: cleaned - start, report: performance.now() - cleaned };
}

export async function largeFiles(harness) {
  const folder = mkdtempSync(join(tmpdir(), 'bench-'));
  const rows = {};
  for (const [name, content] of Object.entries(FILES)) {
    writeFileSync(join(folder, name), content());
    rows[name] = await timesAndPeak(harness, (page) => cleanAndReport(page, join(folder, name)));
  }
  rmSync(folder, { recursive: true });
  return rows;
}
