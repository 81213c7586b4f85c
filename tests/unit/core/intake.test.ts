import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readAsTyped } from '../../../src/core/intake/as-typed.ts';
import { findDamage } from '../../../src/core/intake/damage.ts';
import { editTyped } from '../../../src/core/intake/edit-typed.ts';
import { MAX_TEXT_LENGTH } from '../../../src/core/limits.ts';
import { applySplices, textOf } from '../../../src/core/text/span.ts';
import { setPart } from '../../../src/core/url/edit-part.ts';
import { setValue } from '../../../src/core/url/edit.ts';
import { serializeUrl } from '../../../src/core/url/serialize.ts';
import { normalizations } from '../../../src/core/url/normalization.ts';
import { queryPairs } from '../../../src/core/url/query.ts';
import { read, READERS } from '../../support/reading.ts';
import { glued, parsed, SEEDED, urlLike } from '../../support/urls.ts';

const LINK = 'https://example.com/a?x=1';
const noteNames = ({ notes }) => notes.map((note) => note.variant ?? note.code);

describe('valid as typed', () => {
  test.each([
    LINK,
    `${LINK}.`,
    'https://example.com/?name=Jürgen Müller',
    'https://example.com/a[.]b',
    'mailto:kim@example.com',
    'tel:112',
    'postgres://db:5432/app?user=kim@example.com',
    'docker://registry:5000/app@sha256:00ff',
    'urn:isbn:0451450523',
    'tag:joe@example.org,2001:foo',
    'w://x:0',
    'https://example.com/?text=Hello there my friend.',
    'com.example.app:/callback?code=1',
    'spotify:track:1',
    'view-source:https://example.com/',
    'javascript: alert(1)',
    'http://localhost:4200/app#/users/kim@example.com',
  ])('%s', (text) => expect(read(text)).toMatchObject({ ok: true, notes: [], url: { input: text } }));
});

test('the quick reading is the full one, wherever nothing is repaired', async () => {
  await fc.assert(
    fc.property(urlLike, (text) => {
      const [quick, full] = [readAsTyped(text), read(text)];
      expect(quick?.url).toEqual(full?.notes?.length === 0 ? full.url : undefined);
    }),
    SEEDED,
  );
});

describe('repairs', () => {
  test.each([
    [`\ufeff ${LINK}\u200b\r\n`, ['spaces']],
    [`<${LINK}>`, ['quotes']],
    [`"${LINK}",`, ['quotes']],
    [`„${LINK}“`, ['quotes']],
    [`« ${LINK} »`, ['quotes', 'spaces']],
    [`「${LINK}」。`, ['quotes']],
    [`**${LINK}**`, ['quotes']],
    [`[offer](${LINK})`, ['markdown']],
    [`See [https://other.example/](${LINK} "Title") (soon).`, ['markdown']],
    [`<a href="${LINK}">https://other.example/</a>`, ['html']],
    [`Have a look at ${LINK}.`, ['sentence']],
    [`詳しくは${LINK}、をご覧ください`, ['sentence']],
    [`URL: ${LINK}`, ['sentence']],
    [`url:${LINK}`, ['sentence']],
    [`{"next": "${LINK}"}`, ['sentence']],
    [
      `curl -e https://other.example/ -H 'Origin: https://other.example' \\\n '${LINK}' -o a.html`,
      ['command', 'headers'],
    ],
    ['curl https://example.com/a\\?x\\=1', ['command']],
    [`curl ^"${LINK}^"`, ['command']],
    [`GET ${LINK} HTTP/1.1`, ['request']],
    ['hxxps://example[.]com/a?x=1', ['defanged']],
    ['hXXps[://]example(dot)com/a?x=1', ['defanged']],
    ['https://example(.)com/a?x=1', ['defanged']],
    [encodeURIComponent(LINK), ['encoded']],
    [encodeURIComponent(encodeURIComponent(LINK)), ['encoded']],
    ['https//example.com/a?x=1', ['scheme']],
    [`https://${LINK}`, ['scheme']],
    ['https：//example.com/a?x=1', ['scheme']],
    ['example.com/a?x=1', ['scheme-assumed']],
    ['//example.com/a?x=1', ['scheme-assumed']],
    [`<${LINK}|the offer>`, ['sentence']],
    ['See <https://example.com/\na?x=1> for more', ['sentence']],
    [`Offer\t${LINK}\t42`, ['sentence']],
    [`Offer\r\n${LINK}`, ['sentence']],
    [`API_URL=${LINK}`, ['sentence']],
    [`[url=${LINK}]offer[/url]`, ['sentence']],
    [`[[${LINK}][offer]]`, ['sentence']],
    [`[![logo](https://other.example/a.png)](${LINK})`, ['markdown']],
    [`||${LINK}||`, ['quotes']],
    ['{"url":"https:\\/\\/example.com\\/a?x\\u003d1"}', ['sentence', 'read']],
    [`<a href="${LINK}"><img src="https://other.example/a.png"></a>`, ['html']],
    ['<a href="https:&#x2F;&#x2F;example.com/a?x&#61;1">', ['html']],
    [`wget -O out.html ${LINK}`, ['command']],
    ['curl --cacert ca.pem -m 2.5 example.com/a?x=1', ['command', 'scheme-assumed']],
    ['kim@box:~$ curl https://example.com/a\\?x\\=1', ['command']],
    [`sudo curl -H "Origin: https://other.example" ${LINK}`, ['command', 'headers']],
    ['hxxps://example [.] com/a?x=1', ['defanged']],
    ['ttps://example.com/a?x=1', ['scheme']],
    ['htps://example.com/a?x=1', ['scheme']],
    ['ｈｔｔｐｓ：／／ｅｘａｍｐｌｅ．ｃｏｍ／ａ？ｘ＝１', ['scheme']],
    ['see example.com/a?x=1!', ['sentence', 'scheme-assumed']],
  ])('%j', (text, notes) => {
    const reading = read(text);
    expect([serializeUrl(reading.url), noteNames(reading)]).toEqual([LINK, notes]);
  });

  test.each([
    ['example.com:8080/a', 'https://example.com:8080/a'],
    ['my-shop.example:8080', 'https://my-shop.example:8080/'],
    ['2001:db8::1', 'https://[2001:db8::1]/'],
    [`詳しくは${LINK}をご覧ください`, LINK],
    [`Look ${LINK}👈`, LINK],
    [`\x1b[4m${LINK}\x1b[0m`, LINK],
    ['記事はhttps://example.com/wiki/はし です', 'https://example.com/wiki/%E3%81%AF%E3%81%97'],
    ['localhost:3000', 'http://localhost:3000/'],
    ['[2001:db8::1]:8443/a', 'https://[2001:db8::1]:8443/a'],
    ['kim:pw@example.com/a', 'https://kim:pw@example.com/a'],
    ['kim@example.com', 'mailto:kim@example.com'],
    ['example.com/?q=a b&next=https://other.example/', 'https://example.com/?q=a%20b&next=https://other.example/'],
    ['https://example.com is down', 'https://example.com/'],
    ['(https://en.wikipedia.org/wiki/Loupe_(tool))', 'https://en.wikipedia.org/wiki/Loupe_(tool)'],
    ['[a](https://example.com/Loupe_\\(tool\\))', 'https://example.com/Loupe_(tool)'],
    ['example.com/a?f[x](y)=(at)[.]', 'https://example.com/a?f[x](y)=(at)[.]'],
    ['(https://example.com/~', 'https://example.com/~'],
    ['GET /a?id=7 200 12.3 ms', '/a?id=7'],
    ['Started GET "/a?id=7" for 127.0.0.1', '/a?id=7'],
    ['?a=1', '?a=1'],
    ['a=1&next=https://example.com/', '?a=1&next=https://example.com/'],
    ['/go?to=https://example.com/', '/go?to=https://example.com/'],
    ['../c?x=1', '../c?x=1'],
    ['192.0.2.1 - - [02/Jan/2027] "GET /a?id=7 HTTP/1.1" 200 "https://example.com/"', '/a?id=7'],
  ])('%s is read as %s', (text, href) => expect(serializeUrl(read(text).url)).toBe(href));

  test.each(['a.b:1/c', '"x"', 'https//a', 'c:/d', 'hxxps://a', 'see https://a.example/ now', 'a%3Ab', 'kim@box:a/b'])(
    'with a base, %s has the standard’s reading',
    (text) => expect(serializeUrl(read(text, parsed(LINK)).url)).toBe(new URL(text, LINK).href),
  );

  test('an attribute may hold any entity', () => {
    expect(read('<a href="https://example.com/?q=caf&eacute;&amp;p=&hearts;">x</a>').url.input).toBe(
      'https://example.com/?q=café&p=♥',
    );
  });

  test('a relative URL is resolved against the base', () => {
    expect(serializeUrl(read('../c?x=1', parsed('https://example.com/a/b/')).url)).toBe('https://example.com/a/c?x=1');
  });
});

describe('refusals', () => {
  test.each([
    ['not a url', 'not-a-url', undefined],
    [' "https://exa mple.com/"', 'domain-invalid-code-point', ' '],
    ['https://www.exa mple.com/', 'domain-invalid-code-point', ' '],
    ['/\n/\0//', 'host-invalid-code-point', '\0'],
    ['example.com:99999', 'port-out-of-range', '99999'],
    ['git@example.com:team/app.git', 'scp-address', ':'],
    ['C:\\Users\\kim', 'windows-path', 'C:\\'],
    ['http://a:9200,b:9200/db', 'several-hosts', ','],
    ['mongodb://kim:p#w@a:27017,b:27017/db', 'delimiter-in-password', '#'],
    ['postgres://kim:p#ss@db.example/app', 'delimiter-in-password', '#'],
    ['postgres://kim:123#ss@db.example/app', 'delimiter-in-password', '#'],
    ['postgres://kim:12/ss@db.example/app', 'delimiter-in-password', '/'],
    ['postgres://kim:#ss@db.example/app', 'delimiter-in-password', '#'],
    ['mysql://kim:p@s?s==@db.example/app', 'delimiter-in-password', '?'],
    [`[a](${LINK}) [b](https://other.example/)`, 'several-links', 'https://other.example/'],
    ['git clone git@example.com:team/app.git', 'scp-address', ':'],
    [`either ${LINK} or https://other.example/`, 'several-links', 'https://other.example/'],
  ])('%s', (text, code, marked) => {
    const refusal = read(text);
    expect([refusal.code, refusal.span && textOf(text, refusal.span)]).toEqual([code, marked]);
  });

  test.each(['a', '\u0301\u0316', '%CC%81%CC%96'])('a host of 100,000 times %j is refused', (piece) => {
    const host = `a${piece.repeat(100_000)}.com`;
    expect(read(`https://${host}/`)).toMatchObject({ code: 'host-too-long', span: { start: 8, end: 8 + host.length } });
    expect(read(host).code).toBe('host-too-long');
  });

  test('the longest name in DNS is read, however it is escaped', () => {
    const host = Array(4).fill('あ'.repeat(56)).join('.');
    expect(read(`https://${encodeURIComponent(host)}/`).url.host).toBe(new URL(`https://${host}`).host);
  });

  test('the length limit is exact', () => {
    expect(read(LINK.padEnd(MAX_TEXT_LENGTH, '1')).ok).toBe(true);
    expect(read(LINK.padEnd(MAX_TEXT_LENGTH + 1, '1')).code).toBe('too-long');
  });

  test('anything gives a URL, or a refusal that lies inside the text', async () => {
    const around = glued([' ', '"', '(', ')', '[', '](', 'see ', 'curl ', '%3A', '[.]', '/', '\\'], 3);
    await fc.assert(
      fc.property(around, urlLike, around, (...pieces) => {
        const text = pieces.join('');
        const result = read(text);
        if (result?.ok) expect(result.url).toMatchObject({ ok: true, input: result.source.text });
        else expect(result?.span?.end ?? 0).toBeLessThanOrEqual(text.length);
      }),
      SEEDED,
    );
  });
});

describe('damage', () => {
  test.each([
    ['https://example.com/?a=1&amp;b=2&amp;amp;c=3', 'html-escaped', 'https://example.com/?a=1&b=2&c=3'],
    ['https:\\/\\/example.com\\/?a=1\\u0026b=2', 'json-escaped', 'https://example.com/?a=1&b=2'],
    [
      'https://example.com/p?id=4?utm_source=mail',
      'second-question-mark',
      'https://example.com/p?id=4&utm_source=mail',
    ],
    ['https://example.com/a?x&#x3D;1', 'html-escaped', LINK],
    ['https://example.com/a\\?x\\=1\\&y', 'shell-escaped', `${LINK}&y`],
    ['https://exam=\r\nple.com/a?x=3D1', 'quoted-printable', LINK],
    [`${LINK}https://other.example/?y=2`, 'several-links', LINK],
    [`${LINK}\r\nhttps://other.example/`, 'several-links', LINK],
    ['https://example.com/a?\r\n  x=1', 'line-break', LINK],
  ])('%j', (text, code, fixed) => {
    expect(findDamage(parsed(text)).map((finding) => [finding.code, applySplices(text, finding.fix)])).toEqual([
      [code, fixed],
    ]);
  });

  test.each([
    'https://example.com/?q=why?',
    'https://example.com/?q=3D',
    'https://example.com/?pattern=a\\?',
    'https://example.com/?scope=https://example.org/read,https://example.org/write&id=1',
    'https://example.com/?to=https://other.example/?a=1',
    'https://web.archive.org/web/2020/https://example.com/',
  ])('%s is not damaged', (text) => expect(findDamage(parsed(text))).toEqual([]));
});

test.each([
  ['example.com/a?x=1', 'a b', 'example.com/a?x=a%20b'],
  ['hxxps://example[.]com/a?x=1', '2', 'hxxps://example[.]com/a?x=2'],
  ['https%3A%2F%2Fexample.com%2F%3Fx%3D1', 'a b', 'https%3A%2F%2Fexample.com%2F%3Fx%3Da%2520b'],
  [`See ${LINK}, please`, 'hi!', 'See https://example.com/a?x=hi%21, please'],
])('an edit of %s leaves the rest as typed', (text, value, after) => {
  const reading = read(text);
  expect(editTyped(reading, [setValue(reading.url.input, queryPairs(reading.url)[0], value, true)], READERS)).toBe(
    after,
  );
});

test.each([
  ['hxxps://evil[.]example/', 'host', ['b', 'bad.', 'bad.test'], 'hxxps://bad[.]test/'],
  ['hxxps://evil[.]example/', 'scheme', ['f', 'ft', 'ftp'], 'fxp://evil[.]example/'],
  ['evil[.]example/a', 'host', ['b', 'bad.test'], 'hxxps://bad[.]test/a'],
  ['evil[.]example/a', 'scheme', ['http'], 'hxxp://evil[.]example/a'],
  ['See hxxp://evil(dot)example/a now', 'scheme', ['https'], 'See hxxps://evil(dot)example/a now'],
  ['hxxp://evil(dot)example/a', 'port', ['81'], 'hxxp://evil(dot)example:81/a'],
  ['example.com/?a=1&amp;b=2', 'port', ['8', '80', '808', '8080'], 'example.com:8080/?a=1&amp;b=2'],
  ['example.com:80/?a=1&amp;b=2,', 'port', ['8', ''], 'example.com/?a=1&amp;b=2,'],
  ['example.com/a', 'scheme', ['http'], 'http://example.com/a'],
])('retyping in %s the %s keeps the link’s spelling', (text, part, keystrokes, after) => {
  for (const typed of keystrokes) {
    const reading = read(text);
    const edited = (splice) => editTyped(reading, [splice], READERS);
    text = edited(setPart(reading.url, part, typed, (splice) => read(edited(splice)).url));
  }
  expect(text).toBe(after);
});

test.each([
  [LINK, []],
  ['HTTPS://Example.com:443', ['case', 'port', 'root-path']],
  ['https://münchen.de\\a/../straße', ['slashes', 'host', 'dot-segments', 'escaped']],
  ['http://0x7f.1/\na', ['address', 'line-breaks']],
])('normalising %j', (text, changes) => expect(normalizations(parsed(text))).toEqual(changes));
