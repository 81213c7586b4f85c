import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeField } from '../../../src/core/encoding/encoded-words.ts';
import { cleanAll } from '../../support/reading.ts';
import { SEEDED } from '../../support/urls.ts';

const A = 'https://example.com/a';
const mail = (field) => `MIME-Version: 1.0\r\n${field}\r\nTo: you@example.org\r\n\r\nHi\r\n`;
const clean = (field, how?) => cleanAll(mail(field), how).output;
const b = (content, charset = 'UTF-8') => `=?${charset}?B?${Buffer.from(content).toString('base64')}?=`;
const q = (text) => `=?UTF-8?Q?${Buffer.from(text).toString('hex').toUpperCase().replace(/../g, '=$&')}?=`;
const latin1 = (text) => Buffer.from(text, 'latin1');
const wrap = (url) => `https://www.google.com/url?q=${encodeURIComponent(url)}`;

/** Reads a subject that is all encoded words, and checks the rules of RFC 2047 on the way. */
function subjectOf(message) {
  const field = /^Subject:.*(?:\r\n .*)*/m.exec(message)![0];
  for (const line of field.split('\r\n')) expect(line.length).toBeLessThanOrEqual(76);
  const words = field.split(/\s+/).slice(1);
  const texts = words.map((word) => {
    const [, charset, kind, encoded] = /^=\?([\w-]+)\?([BQ])\?([\w=+/!*-]+)\?=$/.exec(word)!;
    const bytes = kind === 'B' ? Buffer.from(encoded, 'base64') : latin1(unescape(encoded.replaceAll('=', '%')));
    return new TextDecoder(charset, { fatal: true }).decode(bytes);
  });
  return texts.join('');
}

test.each([
  ['Base64', b(`Grüße ${A}?gclid=1`), b(`Grüße ${A}`)],
  ['Latin-1', b(latin1(`ü ${A}?gclid=1`), 'iso-8859-1*de'), b(latin1(`ü ${A}`), 'iso-8859-1*de')],
  ['an unknown character set', b(latin1(`\x81 ${A}?gclid=1`), 'x-own'), b(latin1(`\x81 ${A}`), 'x-own')],
  ['Q, as it was spelt', `=?utf-8?q?Gr=c3=bc=c3=9fe_${A}=3Fgclid=3D1?=`, `=?utf-8?q?Gr=c3=bc=c3=9fe_${A}?=`],
  ['Q, before a closing quote', `=?utf-8?q?=E2=80=9C${A}=3Fgclid=3D1=E2=80=9D?=`, `=?utf-8?q?=E2=80=9C${A}=E2=80=9D?=`],
  [
    'Q, in brackets',
    `=?utf-8?q?=3Chttps=3A//example=2Ecom/?=\r\n =?utf-8?q?a=3Futm=5Fsou?=\r\n =?utf-8?q?rce=3Dx=3E?=`,
    `=?utf-8?q?=3Chttps=3A//example=2Ecom/?=\r\n =?utf-8?q?a?=\r\n =?utf-8?q?=3E?=`,
  ],
  [
    'several words, of which one goes and one stays',
    `${b(`${A}?gc`)}\r\n ${q('lid=')}\r\n\t${b('1&id=')} =?utf-8?b?Nw?=`,
    `${b(`${A}?`)}\r\n\t${b('id=')} =?utf-8?b?Nw?=`,
  ],
  ['plain text beside a word', `${b('ü')} ${A}?gclid=1 ${b('ö')}`, `${b('ü')} ${A} ${b('ö')}`],
  ['the neighbour of a broken word', `=?utf-8?b?#?= ${b(`${A}?gclid=1`)}`, `=?utf-8?b?#?= ${b(A)}`],
  [
    'words that share a letter',
    `${b(latin1(`${A}/\xc3`))}\r\n ${b(latin1('\xbc?gclid=1'))}`,
    `${b(latin1(`${A}/\xc3`))}\r\n ${b(latin1('\xbc'))}`,
  ],
  [
    'a tracker whose letter two words share',
    `${b(latin1(`${A}?utm_term=gr\xc3`))}\r\n ${b(latin1('\xbcn&id=7'))}`,
    `${b(`${A}?`)}\r\n ${b('id=7')}`,
  ],
  [
    'ISO-2022-JP',
    `${b('\x1b$B=U\x1b(B', 'ISO-2022-JP')}\r\n ${b(`\x1b$B=U\x1b(B ${A}?gclid=1`, 'ISO-2022-JP')}`,
    `${b('\x1b$B=U\x1b(B', 'ISO-2022-JP')}\r\n ${b(`\x1b$B=U\x1b(B ${A}`, 'ISO-2022-JP')}`,
  ],
])('a link is cleaned in %s', (_, typed, cleaned) => {
  expect(clean(`Subject: ${typed}`)).toBe(mail(`Subject: ${cleaned}`));
});

test('a field that does not change keeps its bytes, and its link is listed on its line', () => {
  const text = mail(`Subject: =?utf-8?b?w7w?=  =?UTF-8?q?_http=73://exam?=\r\n\t${b('ple.com/a?id=7')}`);
  expect(cleanAll(text)).toMatchObject({ output: text, splices: [], records: [{ line: 2, text: `${A}?id=7` }] });
});

test.each(['', '\n', '\n\nHi'])('a subject is read without other fields, before %j', (rest) => {
  expect(cleanAll(`Subject: ${b(`${A}?gclid=1`)}${rest}`).output).toBe(`Subject: ${b(A)}${rest}`);
});

test.each([
  `${A}?utm_campaign=Sale ${b('für&id=7')}`,
  `${b(`${A}?utm_campaign=Frühlings`)} Sale&id=7`,
  `${b(`${A}?q=a`)} b&gclid=1&c=d ${b('e&f=g')}`,
])('a tracker stays where a link is only partly encoded, and is counted: %s', (typed) => {
  const text = mail(`Subject: ${typed}`);
  expect(cleanAll(text)).toMatchObject({ output: text, totals: { links: 1, kept: 1 } });
});

test('a subject is read when it starts on its second line', () => {
  expect(cleanAll(`Subject: \n ${b(`${A}?gclid=1`)}`).output).toBe(`Subject: \n ${b(A)}`);
});

test('what is added at either end of a word goes into it', () => {
  const { text, write } = decodeField(`Subject: ${b('a.example')} ok`);
  const before = (index, insert) => ({ start: index, end: index, insert });
  expect(text).toBe('Subject: a.example ok');
  expect(write([before(9, '//'), before(18, '?a'), before(21, '!')])).toBe(`Subject: ${b('//a.example?a')} ok!`);
});

test('a word that grows is cut between letters, even in an unknown character set', () => {
  const [sale, link] = ['\xb4\xd9\xcf\xfa'.repeat(8), `${A}/${'b'.repeat(40)}`];
  for (const space of [' ', '  ', '   ', '    ']) {
    const typed = [latin1(`${sale}${space}h`), wrap(link).slice(1)].map((content) => b(content, 'x-own'));
    const output = clean(`Subject:\r\n ${typed.join('\r\n ')}`);
    expect(subjectOf(output.replaceAll('x-own', 'gbk'))).toBe(`${'促销'.repeat(8)}${space}${link}`);
  }
});

test('a line that a deletion joins is folded again', () => {
  const [name, address] = [b(`(${A}`), `${b(')')} <a-long-address@example.com>`];
  expect(clean(`From: ${name}\r\n ${b('?gclid=1')} ${address}`)).toBe(
    mail(`From: ${name} ${b(')')}\r\n <a-long-address@example.com>`),
  );
});

test('however a subject is cut into words, it comes back clean and valid', async () => {
  const long = `${A}/${'long-path/'.repeat(12)}?id=7`;
  const links = fc.constantFrom(
    [`${A}?utm_source=news&id=7&utm_term=grün&x=1`, `${A}?id=7&x=1`],
    [`${A}/東京?fbclid=${'x'.repeat(60)}`, `${A}/東京`],
    [wrap(`${long}&gclid=1`), long],
    [A, A],
  );
  const cuts = fc.array(fc.tuple(fc.integer({ min: 1, max: 4 }), fc.constantFrom(b, q)), { minLength: 1 });
  await fc.assert(
    fc.property(fc.array(links, { minLength: 1, maxLength: 3 }), cuts, (pairs, steps) => {
      const sentence = (side) => pairs.map((pair) => `Grüße 🌸 <${pair[side]}> 春`).join(' ');
      const [letters, words] = [[...sentence(0)], [] as string[]];
      while (letters.length > 0) {
        const [length, encode] = steps[words.length % steps.length];
        words.push(encode(letters.splice(0, encode === b ? length * 5 : length).join('')));
      }
      const output = clean(`Subject: ${words.join('\r\n ')}`);
      expect(subjectOf(output)).toBe(sentence(1));
      expect(output.replace(/^Subject:.*(?:\r\n .*)*/m, '')).toBe(mail(''));
    }),
    { ...SEEDED, numRuns: 200 },
  );
});
