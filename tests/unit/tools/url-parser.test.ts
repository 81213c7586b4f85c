import { messagesFor } from '../../../src/i18n/catalog.ts';
import { boxTokens } from '../../../src/tools/url-parser/box-tokens.ts';
import { watchSignatures } from '../../../src/tools/url-parser/details/signatures.ts';
import { describe, expect, test } from 'vitest';
import { loadReaders } from '../../../src/core/extract/readers.ts';
import { inspect } from '../../../src/core/inspect.ts';
import { redactions } from '../../../src/core/secrets/redact.ts';
import { createTranslator } from '../../../src/i18n/format.ts';
import { placeOf } from '../../../src/tools/url-parser/sites.ts';
import { breakDown } from '../../../src/tools/url-parser/breakdown.ts';
import { queryTable, resultJson } from '../../../src/tools/url-parser/expert/exports.ts';
import { fieldsOf } from '../../../src/tools/url-parser/expert/fields.ts';
import { inspectReading } from '../../../src/tools/url-parser/answer/inspection.ts';
import { placed } from '../../../src/tools/url-parser/details/placed.ts';
import { readInput } from '../../../src/tools/url-parser/repairs/read-input.ts';
import parser from '../../../src/tools/url-parser/tool.ts';
import { corpusTitle, hasCorpus, readCorpus } from '../../support/corpus.ts';
import { INSPECTOR, parsed } from '../../support/urls.ts';

const shown = (url, base = '') => parser.compute({ url, base }, 'en');
const read = (url, base = '') => breakDown(readInput({ url, base }, {}));
const MESSAGES = messagesFor('en', parser.lazyMessages);
const place = (inspection) => placeOf(inspection, createTranslator('en', MESSAGES));
const inspected = (url, now = 0) => inspectReading(read(url), { ...INSPECTOR, now }, 'en', MESSAGES);

test.each([
  [
    'https://www.example.co.za:8080/a+b%20c?q=Kaffee%20%26&utm_source=x&GCLID=1#top',
    {
      host: 'www.example.co.za:8080',
      subdomain: 'www',
      suffix: 'co.za',
      'pathname-decoded': '/a+b c',
      length: '78',
      'search-length': '36',
      'param-count': '3',
      'tracker-count': '2',
      cleaned: 'https://www.example.co.za:8080/a+b%20c?q=Kaffee%20%26#top',
      'cleaned-length': '57',
    },
  ],
  ['https://demo.pages.dev/', { registrable: 'demo.pages.dev', 'icann-registrable': 'pages.dev' }],
  [
    'https://münchen.de/straße',
    { hostname: 'xn--mnchen-3ya.de', 'hostname-unicode': 'münchen.de', cleaned: 'https://münchen.de/straße' },
  ],
  ['localhost:3000/a', { port: '3000', suffix: '' }],
  ['/api/items?id=7&utm_source=x', { hostname: '', origin: '', pathname: '/api/items', cleaned: '/api/items?id=7' }],
  ['https://example.com/?', { search: '', 'search-length': '0', 'param-count': '0' }],
])('%s', async (url, fields) => expect((await shown(url)).fields).toMatchObject(fields));

test('a relative URL is cleaned as the whole URL that it resolves to', async () => {
  expect((await shown('../c?x=1&fbclid=2', 'https://example.com/a/b/')).fields.cleaned).toBe(
    'https://example.com/a/c?x=1',
  );
});

test('a bad base is told from a bad URL', async () => {
  expect((await shown('a', 'https://exa mple.com/')).refusal.input).toBe('base');
  expect((await shown('a', '/folder/')).refusal.code).toBe('base-without-host');
});

describe('the link inside a wrapper', () => {
  const proofpoint = (rest) => inspect(parsed(`https://urldefense.proofpoint.com/v2/url?u=${rest}&d=AAA`), INSPECTOR);

  test('has findings of its own', async () => {
    const { destinationFindings } = proofpoint('https-3A__bank.example.com-40example.net_login');
    expect(destinationFindings.map(({ code }) => code)).toContain('deceptive-userinfo');
  });
});

describe('exports', () => {
  const breakdown = read('example.com/?q=a+b&flag&f==1%2B1&gclid=x');

  test('the query table is decoded, and inert in a spreadsheet', async () => {
    expect(queryTable(breakdown)).toBe("q\ta b\r\nflag\t\r\nf\t'=1+1\r\ngclid\tx");
  });

  test('the JSON tells a bare key from an empty value', async () => {
    const json = JSON.parse(resultJson(inspected(breakdown.typed)));
    expect(json.params.slice(0, 2)).toEqual([
      { key: 'q', value: 'a b', raw: 'q=a+b' },
      { key: 'flag', value: null, raw: 'flag' },
    ]);
    expect(json).toMatchObject({
      hostname: 'example.com',
      cleaned: { status: 'cleaned', removed: [{ key: 'gclid', kind: 'click' }] },
      findings: [{ code: 'scheme-assumed', severity: 'info' }],
    });
  });
});

test('a bare fragment lists the parameters of its base', () => {
  expect(queryTable(read('#top', 'https://example.com/?a=1&b=2'))).toBe('a\t1\r\nb\t2');
});

test('the box is cut without gaps, also where the link was repaired', () => {
  const typed = 'See <example.com/p?a=1&b=%20#top>.';
  const tokens = boxTokens(read(typed)).map(({ start, end, kind }) => [typed.slice(start, end), kind]);
  expect(tokens.map(([text]) => text).join('')).toBe(typed);
  expect(tokens.filter(([, kind]) => kind).join(' ')).toBe(
    'example.com,host /p,path a,key 1,value b,key %20,value top,fragment',
  );
});

describe('the headline', () => {
  test.each([
    ['https://paypal.com.secure-login.example.net/', { site: { name: 'example.net' }, hasDanger: true }],
    ['https://www.google.com/url?q=https://shop.example.org/', { site: { name: 'example.org' }, isWrapped: true }],
    ['https://bücher.example/', { site: { name: 'xn--bcher-kva.example', readable: 'bücher.example' } }],
    ['https://еьау.com/', { site: { readable: undefined } }],
    ['http://127.0.0.1:3000/', { site: { name: '127.0.0.1' } }],
    ['otpauth://totp/kim?secret=JBSWY3DP', { site: undefined, purpose: 'otpauth' }],
    ['mailto:kim@example.com', { partLabels: { path: 'Recipients' } }],
  ])('of %s', (url, answer) => {
    const inspection = inspected(url);
    expect({ ...inspection.overview, ...place(inspection) }).toMatchObject(answer);
  });

  test.each(['https://еьау.com/', 'https://paypal.com.login.example.net/', 'https://bank.example@example.net/'])(
    'does not clear %s, or give it in Unicode, before the specialists are there',
    (url) => {
      const inspector = { ...INSPECTOR, specialists: undefined };
      const early = inspectReading(read(url), inspector, 'en', MESSAGES);
      expect([early.overview.isCleared, place(early).site.readable, early.hasDetails]).toEqual([
        false,
        undefined,
        true,
      ]);
    },
  );

  test('says how far off an expiry is', () => {
    const { facts } = inspected('https://a.example/f?Expires=1800010800&Signature=abc', 1_800_000_000_000).overview;
    expect(facts).toEqual([['Expiry', expect.stringMatching(/2027.*\(in 3 hours\)$/)]]);
  });
});

describe('a signed link counts as changed', () => {
  const S3 = 'https://b.s3.amazonaws.com/k?X-Amz-Expires=60&X-Amz-Date=20270102T000000Z&X-Amz-Signature=9f3a';
  const AZURE = 'https://a.blob.core.windows.net/c/f?sv=2022-11-02&sr=b&sp=r&sig=abc';
  function verdicts(links, isEdited = false) {
    const watch = watchSignatures();
    return links.map((link) => watch.isChanged(inspected(link), isEdited));
  }

  test.each([
    [S3, S3.replace('=60', '=61'), true],
    [S3, S3.replace('/k', '/j'), true],
    [S3, `${S3}&more=1`, true],
    [S3, `${S3}#page=2`, false],
    [S3, S3.replace(/\?(.*?)&(.*)/, '?$2&$1'), false],
    [S3, S3.replace('=60', '=61').replace('9f3a', '0000'), false],
    [S3.replaceAll('&', '&amp;'), S3, false],
    [
      S3.replaceAll('&', '\\u0026').replace('?', '?X-Amz-Signature=9f3a&'),
      S3.replace('?', '?X-Amz-Signature=9f3a&'),
      false,
    ],
    [AZURE, AZURE.replace('sp=r', 'sp=rw'), true],
    [AZURE, `${AZURE}&utm_source=mail`, false],
  ])('from %s to %s: %s', (first, second, isChanged) => expect(verdicts([first, second])).toEqual([false, isChanged]));

  test('while its signature is edited, and until it is changed back', () => {
    expect(verdicts([S3, `${S3}0`, S3], true)).toEqual([false, true, false]);
  });

  test('after a reload, and with another link in between', () => {
    const before = watchSignatures();
    for (const link of [S3, AZURE]) before.isChanged(inspected(link), false);
    expect(watchSignatures(before.arrivals()).isChanged(inspected(S3.replace('=60', '=6')), false)).toBe(true);
  });
});

test.skipIf(!hasCorpus)(corpusTitle('real URLs are read as typed, and nothing throws'), async () => {
  const lines = readCorpus('urls/kasztp.txt').trim().split(/\r?\n/);
  // The steps of `compute`, which would load the readers and gather the messages again for each URL.
  const [readers, messages] = [await loadReaders(), messagesFor('en', parser.lazyMessages)];
  const repaired = lines.filter((line) => {
    const reading = readInput({ url: line.trim(), base: '' }, readers);
    if (!reading.ok) return false;
    const breakdown = breakDown(reading);
    fieldsOf(breakdown, inspectReading(breakdown, INSPECTOR, 'en', messages).overview);
    redactions(reading.typed);
    return reading.notes.some(({ code }) => code === 'input-repaired');
  });
  expect(lines).toHaveLength(48_010);
  expect(repaired).toEqual([]);
});

test('a finding is shown in the text as it was typed', () => {
  const typed = 'jdbc:sqlserver://db.example;user=kim;encrypt=false';
  const { breakdown, url, findings } = inspected(typed);
  const unencrypted = findings.find(({ code }) => code === 'database-unencrypted');
  const { span, place } = placed(unencrypted, url, breakdown);
  expect([place.text, typed.slice(span.start, span.end)]).toEqual([typed, 'false']);
});
