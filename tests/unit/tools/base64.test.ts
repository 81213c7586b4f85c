import { createHash } from 'node:crypto';
import * as fc from 'fast-check';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { textOf } from '../../../src/core/text/span.ts';
import { convert } from '../../../src/tools/base64/convert.ts';
import { decode } from '../../../src/tools/base64/decode.ts';
import { SEEDED } from '../../support/urls.ts';

const encoded = (text, format = 'standard', file = undefined) => convert({ text, action: 'encode', format }, file);
const decoded = (text) => convert({ text, action: 'decode', format: 'standard' });

test.each([
  ['', ''],
  ['f', 'Zg=='],
  ['fo', 'Zm8='],
  ['foo', 'Zm9v'],
  ['foob', 'Zm9vYg=='],
  ['fooba', 'Zm9vYmE='],
  ['foobar', 'Zm9vYmFy'],
  ['Grüße 😀', 'R3LDvMOfZSDwn5iA'],
])('RFC 4648, section 10, and UTF-8: %j', (text, base64) => {
  expect(encoded(text).output).toBe(base64);
  expect(decoded(base64)).toMatchObject({ output: text, findings: [] });
});

test.each([
  ['aGk', 'hi', 'padding-missing'],
  ['aGk==', 'hi', 'padding-extra'],
  ['aGk%3d', 'hi', 'escapes'],
  ['Pz8_\nPj4-', '???>>>', 'white-space url-alphabet'],
  ['Pz8_Pj4+', '???>>>', 'mixed-alphabets'],
  ['"Pz8\\/\\nPj4+"', '???>>>', 'input-repaired escapes white-space'],
  ['Pj4 Pz8/', '>>>???', 'spaces-as-plus'],
  ['Zm9v YmFy Zg==', 'foobarf', 'white-space'],
  ['Authorization: Basic YTpi', 'a:b', 'input-repaired'],
  ['-----BEGIN X-----\r\naGk=\r\n-----END X-----\n', 'hi', 'input-repaired'],
  ['<img src="data:text/plain;base64,Pj4&#x2B;&#10;aGk&#61;">', '>>>hi', 'data-url escapes white-space'],
  ['data:image&#x2F;svg&#43;xml;base64,aGk=', 'hi', 'data-url'],
  ['url("data:text/plain;base64,aGk=")', 'hi', 'data-url'],
])('reads %j and says how', (text, output, codes) => {
  const result = decoded(text);
  expect([result.output, result.findings.map(({ code }) => code).join(' ')]).toEqual([output, codes]);
});

test.each([
  [' a$b!', 'base64-character', '$'],
  ['aG&#65;k', 'base64-character', '&'],
  ['aG😀k', 'base64-character', '😀'],
  ['aGk=aGk=', 'base64-padding', '='],
  ['Zm9vY\n', 'base64-cut-off', 'Y'],
  ['data:,hi', 'data-url-not-base64', 'data:,'],
])('refuses %j', (text, code, marked) => {
  const { refusal, output } = decoded(text);
  expect([refusal.code, textOf(text, refusal.span), output]).toEqual([code, marked, '']);
});

test('half a character is refused, not replaced', () => {
  expect(encoded('a\ud83d').refusal.code).toBe('lone-surrogate');
});

test('binary data is shown as hex and named by its kind', () => {
  expect(decoded('FPucA9l+').output).toBe('14 fb 9c 03 d9 7e');
  expect(['iVBORw0KGgo=', 'AAE=', 'aGk='].map((text) => decoded(text).decoded.extension)).toEqual([
    'png',
    'bin',
    'txt',
  ]);
});

test('any file comes back byte for byte from every format', async () => {
  const property = fc.property(fc.uint8Array(), fc.constantFrom('standard', 'url', 'data'), (bytes, format) => {
    expect(decode(encoded('', format, { name: 'a', type: '', bytes }).output).bytes).toEqual(bytes);
  });
  await fc.assert(property, SEEDED);
});

test.each(["b'aGk='", 'aGk\\u003d', 'aGk%253D', '\u200eaGk=\u200b'])(
  'as programs and pages hand it over: %s',
  (text) => {
    expect(decoded(text).output).toBe('hi');
  },
);

test.each([
  ['Get-Date', 'UTF-16LE', ''],
  ['Привет', 'UTF-16LE', ''],
  ['Grüße 😀', 'UTF-16BE', ''],
  ['日本語です', 'UTF-16LE', ''],
  ['東京都の天気は晴れ。', 'UTF-16BE', ''],
  ['東京', 'UTF-16LE', '\ufeff'],
  ['東京', 'UTF-16BE', '\ufeff'],
])('shows %s in %s as text', (text, charset, mark) => {
  const bytes = Buffer.from(mark + text, 'utf16le');
  if (charset === 'UTF-16BE') bytes.swap16();
  expect(decoded(bytes.toString('base64'))).toMatchObject({ output: text, findings: [{ values: { charset } }] });
});

test.each([
  ['iso-8859-1', 'Y2Fm6Q==', 'café', 'ISO-8859-1'],
  ['"Shift_JIS"', 'k/qWe4zq', '日本語', 'SHIFT_JIS'],
  ['utf-16le', 'cWesTg==', '東京', 'UTF-16LE'],
  ['utf-16', '/v9ncU6s', '東京', 'UTF-16BE'],
  ['iso-8859-1', 'aGk=', 'hi', 'UTF-8'],
  ['unheard-of', 'Y2Fmw6k=', 'café', 'UTF-8'],
  ['iso-8859-1', 'AAH/', expect.any(String), undefined],
])('a data URL that declares %s reads %s', (label, body, output, charset) => {
  expect(decoded(`data:text/plain;charset=${label};base64,${body}`)).toMatchObject({ output, decoded: { charset } });
});

test('keys and hashes are not taken for UTF-16', () => {
  const hashes = Array.from({ length: 2000 }, (_, index) => createHash('md5').update(String(index)).digest('base64'));
  expect(hashes.filter((hash) => decoded(hash).decoded.charset)).toEqual([]);
});

test.each([
  '<img alt="a, b" src="data:text/plain;base64,aGVsbG8=" width=1>',
  '<img src=data:text/plain;base64,aGVsbG8=>',
  '<img srcset="data:text/plain;base64,aGVsbG8 2x">',
  '.a { background: url(data:text/plain;charset=utf-8;base64,aGVsbG8=) no-repeat; }',
  '<p style="background:url(&quot;data:;base64,aGVs\nbG8=&quot;)">',
  '![a](data:text/plain;base64,aGVsbG8=) ![b](data:text/plain;base64,aGk=)',
  String.raw`{"html":"<img src=\"data:text\/plain;base64,aGVsbG8=\">"}`,
])('takes the data URL in %s', (text) => expect(decoded(text).output).toBe('hello'));

test('a damaged data URL in markup is refused, not cut short', () => {
  const text = '<img src="data:image/png;base64,aGVs*bG8=">';
  expect(textOf(text, decoded(text).refusal.span)).toBe('*');
});

test.each([
  [btoa('<svg xmlns="http://www.w3.org/2000/svg"/>'), 'svg'],
  [btoa('%PDF-1.4\n'), 'pdf'],
  [btoa('RIFF\0\0\0\0WEBP'), 'webp'],
  [btoa('{"a":1}'), 'json'],
  [`data:text/csv;base64,${btoa('a,b')}`, 'csv'],
  [`data:application/octet-stream;base64,${btoa('wOF2\0')}`, 'woff2'],
])('%s is saved as %s', (text, extension) => expect(decoded(text).decoded.extension).toBe(extension));

test('a file is decoded only if it is text', () => {
  const fromFile = (bytes) => convert({ text: '', action: 'decode' }, { name: 'a', type: '', bytes });
  expect(fromFile(Buffer.from('\ufeffaGk=\r\n', 'utf16le')).output).toBe('hi');
  expect(fromFile(Buffer.from('89504e4700ff', 'hex')).refusal.code).toBe('file-not-text');
});

test.each([
  ['word/document.xml', 'docx'],
  ['xl/workbook.xml', 'xlsx'],
  ['xl/vbaProject.bin', 'xlsm'],
  ['out/word/document.xml', 'zip'],
])('an archive that holds %s is saved as %s', (entry, extension) => {
  const archive = Buffer.from(zipSync({ [entry]: Uint8Array.of(1) }));
  expect(decoded(archive.toString('base64')).decoded.extension).toBe(extension);
});
