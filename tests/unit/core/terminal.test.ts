import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { findIndicators } from '../../../src/core/table/indicators.ts';
import { rowsOf } from '../../../src/core/table/rows.ts';
import { linksOf, open } from '../../support/link-table.ts';
import { cleanAll, read } from '../../support/reading.ts';
import { SEEDED } from '../../support/urls.ts';

const [RED, RESET] = ['\x1b[01;31m\x1b[K', '\x1b[m\x1b[K'];
const CODE = /(?:\x1b\(B)?\x1b\[[\d;:]*[mK]/g;
const A = 'https://example.com/';
const clean = (text) => cleanAll(text).output;
const grep = (word, text) => text.replaceAll(word, RED + word + RESET);

test.each([
  ['facebook', `GET ${A}?utm_source=facebook&id=2`, `GET ${A}?${RED}${RESET}id=2`],
  ['utm_source', `GET ${A}?a=1&utm_source=x&gclid=2`, `GET ${A}?a=1${RED}${RESET}`],
  ['example.com', `GET ${A}?a=1&gclid=2`, grep('example.com', `GET ${A}?a=1`)],
  ['1&utm', `GET ${A}?a=1&utm_source=x 200`, `GET ${A}?a=${RED}1${RESET} 200`],
  ['x 200', `GET ${A}?a=1&utm_source=x 200`, `GET ${A}?a=1${RED} 200${RESET}`],
  ['google', `GET https://www.google.com/url?q=${A} 200`, `GET ${A}${RED}${RESET} 200`],
])('a link with %s in colour is cleaned, and keeps its codes', (word, line, expected) => {
  const cleaned = cleanAll(grep(word, line));
  expect(cleaned).toMatchObject({ output: expected, totals: { links: 1, changed: 1, clean: 1 } });
  expect(cleaned.output).toContain(cleaned.records[0].result);
  expect(rowsOf(cleaned, 'all', 0, 1)[0].address).toBe(clean(line).split(' ')[1]);
});

const LINK = `${A}p?utm_source=news&id=7&gclid=1`;

test.each([
  `See ${LINK}, or www.example.com/?fbclid=1. Or https://www.google.com/url?q=${encodeURIComponent(LINK)} too`,
  `${LINK}\n${A}?utm_campaign=Spring Sale\n${LINK}\n`,
  `name,link\nLamp,${LINK}&utm_campaign=Brand | DE\nDesk,"${LINK}"\n`,
  `{"url": "${LINK}&utm_campaign=a b", "next": "https:\\/\\/example.com\\/?a=1\\u0026gclid=1"}`,
  `<p><a href="${LINK.replaceAll('&', '&amp;')}">${LINK}</a> ${LINK}</p>`,
  `[${LINK}](${LINK}) and <${LINK}>\n\n[a]: ${LINK}`,
])('colours anywhere change nothing else in %j', (text) => {
  const plain = cleanAll(text);
  expect(plain.totals.changed).toBeGreaterThan(1);
  const code = fc.constantFrom(RED, RESET, '\x1b[38:5:196m', '\x1b(B\x1b[m');
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(text.length), code), { minLength: 1, maxLength: 12 }), (codes) => {
      const coloured = codes
        .toSorted(([a], [b]) => b - a)
        .reduce((result, [at, each]) => result.slice(0, at) + each + result.slice(at), text);
      const { output, totals } = cleanAll(coloured);
      expect([output.replace(CODE, ''), totals]).toEqual([plain.output, plain.totals]);
      expect(output.match(CODE)).toEqual(coloured.match(CODE));
    }),
    { ...SEEDED, numRuns: 150 },
  );
});

const mail = (encoding, body) =>
  `MIME-Version: 1.0\nContent-Type: text/plain\nContent-Transfer-Encoding: ${encoding}\n\n${body}\n`;

test.each([
  ['JSON', (log) => JSON.stringify({ log })],
  ['JSON in JSON', (log) => JSON.stringify({ log: JSON.stringify({ log }) })],
  ['JSON in a line of text', (log) => `12:00 INFO ${JSON.stringify({ log })}`],
  ['Base64', (log) => mail('base64', btoa(log))],
  ['quoted-printable', (log) => mail('quoted-printable', log.replaceAll('=', '=3D').replaceAll('\x1b', '=1B'))],
  ['a calendar', (log) => `BEGIN:VEVENT\nURL:${log}\nEND:VEVENT\n`],
])('colours are read through in %s', (_, pack) => {
  expect(clean(pack(`${A}?gclid=\x1b[1mx\x1b[m&a=2`))).toBe(pack(`${A}?\x1b[1m\x1b[ma=2`));
});

test.each(['\x1b\\', '\x07'])('a hyperlink that ends in %j keeps its frame and its words', (end) => {
  const link = (address, words) => `\x1b]8;;${address}${end}\x1b[34m${words}\x1b[0m\x1b]8;;${end} ok`;
  expect(clean(link(`${A}?utm_campaign=x`, 'Read on'))).toBe(link(A, 'Read on'));
  expect(clean(link(`${A}?gclid=1`, 'news.example.com/?gclid=1'))).toBe(link(A, 'news.example.com/'));
});

test('what follows a move of the cursor is not part of the link', () => {
  expect(clean(`GET ${A}?utm_source=x\x1b[2;1HDone`)).toBe(`GET ${A}\x1b[2;1HDone`);
});

test('a sequence that was cut off does not run past its string', () => {
  const json = (url) => JSON.stringify({ start: '\x1b[', url });
  expect(clean(json(`${A}?utm_campaign=a b`))).toBe(json(A));
});

test('the link table reads through colours, in text and in an access log', async () => {
  expect(await linksOf(grep('example', `GET ${LINK}`))).toEqual([LINK]);
  const request = '192.0.2.1 - - [02/Jan/2027:10:00:00 +0000] "GET /a?id=7 HTTP/1.1" 200 5\n';
  const { reading, column } = await open(grep('GET', request) + grep('id', request));
  expect([reading.found, column('link')]).toEqual(['log', ['/a?id=7', '/a?id=7']]);
});

test('the parser finds the same link', () => {
  expect(read(grep('news', `See ${LINK} now`)).url.input).toBe(LINK);
});

test.each(['example', '.', 'com'])('a defanged host with %s in colour is listed whole', (word) => {
  expect(findIndicators(grep(word, 'seen at example[.]com today')).map(({ text }) => text)).toEqual(['example.com']);
});
