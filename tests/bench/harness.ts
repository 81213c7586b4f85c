import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { chromium } from 'playwright-core';
import { chromiumOptions } from '../../scripts/browsers.mjs';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.json': 'application/json', '.svg': 'image/svg+xml' };

/** A page that needs more than a gigabyte crashes, and the run fails. */
const MEMORY_ARGS = ['--js-flags=--max-old-space-size=1024', '--enable-precise-memory-info'];

/** Serves as a good static host does: everything compressed ahead of time. `/bare/` is the page to compare with. */
async function serveCompressed() {
  const bodies = new Map();
  const server = createServer(({ url }, response) => {
    const path = new URL(url, 'http://localhost').pathname;
    const file = path === '/bare/' ? 'tests/bench/bare.html' : `dist${path.replace(/\/$/, '/index.html')}`;
    try {
      if (!bodies.has(file)) bodies.set(file, brotliCompressSync(readFileSync(file)));
    } catch {
      return response.writeHead(404).end();
    }
    const type = TYPES[extname(file)] ?? 'application/octet-stream';
    response.writeHead(200, { 'content-type': type, 'content-encoding': 'br' }).end(bodies.get(file));
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  return server;
}

export async function startHarness() {
  const server = await serveCompressed();
  const options = chromiumOptions();
  const browser = await chromium.launch({ ...options, args: [...options.args, ...MEMORY_ARGS] });
  const baseURL = `http://127.0.0.1:${server.address().port}/`;
  return {
    version: browser.version(),
    /** Gives `use` a page with an empty cache. */
    async withPage(use) {
      const context = await browser.newContext({ baseURL, serviceWorkers: 'block', bypassCSP: true });
      try {
        return await use(await context.newPage());
      } finally {
        await context.close();
      }
    },
    async stop() {
      await browser.close();
      server.close();
    },
  };
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Runs the measurements in turn, so that a slow moment hits them all alike. The first round only warms up. */
export async function medians(measurements, rounds = 5) {
  const times = measurements.map(() => []);
  for (let round = 0; round <= rounds; round += 1) {
    for (const [index, measure] of measurements.entries()) times[index].push(await measure());
  }
  return times.map((each) => median(each.slice(1)));
}

/** The median of each figure that `measure` gives. The first round only warms up. */
export async function medianFigures(measure, rounds = 5) {
  const results = [];
  for (let round = 0; round <= rounds; round += 1) results.push(await measure());
  const medianOf = (name) => [name, median(results.slice(1).map((figures) => figures[name]))];
  return Object.fromEntries(Object.keys(results[0]).map(medianOf));
}

export const ms = (time) => `${time.toFixed(time < 10 ? 1 : 0)} ms`;
export const ratio = (time, floor) => `${(time / floor).toFixed(2)}×`;
