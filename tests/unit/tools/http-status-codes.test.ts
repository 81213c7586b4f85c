import { readFileSync } from 'node:fs';
import { STATUS_CODES as NODE_NAMES } from 'node:http';
import { expect, test } from 'vitest';
import { STATUS_CODES } from '../../../src/tools/http-status-codes/codes.ts';
import { classNamesIn, matcher } from '../../../src/tools/http-status-codes/search.ts';

const classNamesOf = (locale) =>
  classNamesIn(JSON.parse(readFileSync(`content/${locale}/messages/http-status-codes.json`, 'utf8')));

const nameOf = (wanted) => STATUS_CODES.find(({ code }) => code === wanted).name;

test('has every registered code that Node knows, by its present or former name', () => {
  // Node also lists 509, which was never registered.
  for (const [number, known] of Object.entries(NODE_NAMES).filter(([number]) => number !== '509')) {
    const { name, formerly = '', vendor } = STATUS_CODES.find(({ code }) => code === Number(number));
    expect([name, ...formerly.split(', ')].map((each) => each.toLowerCase())).toContain(known.toLowerCase());
    expect(vendor).toBeUndefined();
  }
});

test('uses the names of RFC 9110', () => {
  expect([413, 418, 422].map(nameOf)).toEqual(['Content Too Large', '(Unused)', 'Unprocessable Content']);
});

test.each([
  ['308', [308]],
  [' ４０４ ', [404]],
  ['HTTP/1.1 502 Proxy Error', [502]],
  ['http404', [404]],
  ['301, 302', [301, 302]],
  ['1XX', [100, 101, 102, 103, 104]],
  ['51', [510, 511]],
  ['41x too', [413, 414]],
  ['GATEWAY timeout', [504]],
  ['I’m a téapot', [418]],
  ['٤٠٤', [404]],
  ['permanent redirects', [301, 308]],
  ['471', []],
  ['4044', []],
])('%j finds %j', (query, codes) => {
  const matches = matcher(query, classNamesOf('en'));
  const found = STATUS_CODES.filter(({ code, name, formerly = '' }) => matches(String(code), `${name} ${formerly}`));
  expect(found.map(({ code }) => code)).toEqual(codes);
});

test.each([
  ['en', 'redirect', 3],
  ['en', 'HTTP redirects', 3],
  ['en', 'server errors', 5],
  ['en', '400s', 4],
  ['en', '400-499', 4],
  ['ja', '５００番台', 5],
  ['en', 'success', 2],
  ['de', 'Weiterleitungen', 3],
  ['de', 'Client-Fehler', 4],
  ['es', 'redirecciones', 3],
  ['fr', 'erreurs serveur', 5],
  ['ja', 'リダイレクト', 3],
  ['ja', 'サーバエラー', 5],
  ['ar', 'اعادة التوجيه', 3],
  ['ar', 'أخطاء العميل', 4],
])('in %s, %j finds the whole of class %i and no other', (locale, query, digit) => {
  const matches = matcher(query, classNamesOf(locale));
  // Every code's text holds the words, so only the name can tell them apart.
  expect(STATUS_CODES.filter(({ code }) => matches(String(code), query))).toEqual(
    STATUS_CODES.filter(({ code }) => Math.floor(code / 100) === digit),
  );
});
