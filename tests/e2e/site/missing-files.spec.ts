import { spawnSync } from 'node:child_process';
import { cpSync, globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from '@playwright/test';
import { checkNamedFiles } from '../../../src/site/build/missing-files.ts';

/** A file that is taken out of the build, and one that names it. */
const NAMED = [
  ['_astro/answer.*.js', 'en/url-parser/index.html'],
  ['_astro/engine.*.js', 'en/link-cleaner/index.html'],
  ['_astro/suffix-list.*.js', '_astro/sites.'],
  ['_astro/workers/worker-*.js', 'en/link-cleaner/index.html'],
  ['en/messages/url-parser.*.json', 'en/url-parser/index.html'],
  ['en/offers/url-parser.js', 'en/url-parser/index.html'],
  ['icon-192.png', 'en/app.webmanifest'],
];

test('each kind of missing file is reported, with what names it', () => {
  const folder = test.info().outputPath('build');
  const { base } = JSON.parse(readFileSync('dist/build.json', 'utf8'));
  cpSync('dist', folder, { recursive: true });

  const removed = NAMED.map(([pattern, from]) => [globSync(join(folder, pattern)), from]);
  for (const file of removed.flatMap(([files]) => files)) rmSync(file);
  const lines = removed.map(
    ([files, from]) => `(?=[^]*^${from}\\S* names \\S*(?:${files.map((file) => basename(file)).join('|')})$)`,
  );
  expect(() => checkNamedFiles(folder, base)).toThrow(new RegExp(`^Files${lines.join('')}`, 'm'));
});

test('a build without its icon fails', () => {
  // A site of one page, with the check taken from the real configuration.
  const root = test.info().outputPath('site');
  mkdirSync(`${root}/src/pages`, { recursive: true });
  writeFileSync(`${root}/src/pages/index.astro`, '<link rel="icon" href="/icon.svg" />');
  const script = `
    import { build } from 'astro';
    import config from './astro.config.mjs';
    const integrations = config.integrations.filter(({ name }) => name === 'missing-files');
    await build({ root: ${JSON.stringify(root)}, integrations });`;
  const { status, stderr } = spawnSync(process.execPath, ['--input-type=module', '--eval', script], {
    encoding: 'utf8',
  });
  expect(stderr).toContain('index.html names /icon.svg');
  expect(status).not.toBe(0);
});
