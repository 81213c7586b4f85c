import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { URL as ReferenceUrl } from 'whatwg-url';
import { textOf } from '../../../src/core/text/span.ts';
import { domainName } from '../../../src/core/url/domain-name.ts';
import { splitDomain } from '../../../src/core/url/domain.ts';
import { getters } from '../../../src/core/url/getters.ts';
import { parseUrl } from '../../../src/core/url/parse.ts';
import { tokenize } from '../../../src/core/url/tokens.ts';
import { unicodeHost } from '../../../src/core/url/unicode-host.ts';
import { corpusCases, corpusTitle, hasCorpus, readCorpus } from '../../support/corpus.ts';
import { failedStandardCases } from '../../support/standard-cases.ts';
import { BASES, glued, parsed, SEEDED, urlLike } from '../../support/urls.ts';

function expectSameAsReference(input, base?) {
  const reference = ReferenceUrl.parse(input, base);
  const result = parseUrl(input, base && parsed(base));
  expect(result.ok).toBe(reference !== null);
  if (!result.ok) return;
  const ours = getters(result);
  expect(ours).toEqual(Object.fromEntries(Object.keys(ours).map((name) => [name, reference[name]])));
}

describe('the URL Standard', () => {
  test.skipIf(!hasCorpus)(corpusTitle('all 891 cases of urltestdata.json'), () => {
    const cases = corpusCases('wpt/urltestdata.json');
    expect(cases).toHaveLength(891);
    expect(failedStandardCases(cases)).toEqual([]);
  });

  test('agrees with whatwg-url on awkward input', async () => {
    await fc.assert(fc.property(urlLike, fc.constantFrom(...BASES), expectSameAsReference), {
      ...SEEDED,
      numRuns: 15_000,
    });
  });

  test('lone surrogates stay apart when a line break between them is dropped', () => {
    expectSameAsReference('app:/\ud83d\n\ude00');
  });

  test('agrees with whatwg-url on IPv6 addresses', async () => {
    const address = glued([':', '::', '0:', '0:0:', '1:', 'aB', '0', '00001', '1.2.3.4', '1.2.3.04', '1:2:3:4:'], 7);
    await fc.assert(
      fc.property(address, (text) => expectSameAsReference(`http://[${text}]/`)),
      SEEDED,
    );
  });

  test.each(['https://*.example.com/', 'https://example.com/a|b', 'https://not a url', 'http://％４１.com'])(
    'answers as the standard does where browsers do not: %s',
    (input) => expectSameAsReference(input),
  );
});

describe('spans', () => {
  test('name each part as it was typed', () => {
    const url = parsed(' HTTPS://kim:p@ss@Exam\tple.com:443/a/../b?x=1#top\n');
    expect(Object.values(url.spans).map((span) => textOf(url.input, span))).toEqual([
      'HTTPS',
      'kim',
      'p@ss',
      'Exam\tple.com',
      '443',
      '/a/../b',
      'x=1',
      'top',
    ]);
  });

  test('tile the input', async () => {
    await fc.assert(
      fc.property(urlLike, (input) => {
        const url = parseUrl(input, parsed('https://example.com/'));
        fc.pre(url.ok);
        expect(
          tokenize(url)
            .map((token) => textOf(input, token))
            .join(''),
        ).toBe(input);
      }),
      SEEDED,
    );
  });

  test.each([
    ['https://exa mple.com/', 'domain-invalid-code-point', ' '],
    ['https://example.com:99999/', 'port-out-of-range', '99999'],
    ['https://example.com:8o/', 'port-invalid', '8o'],
    ['https://', 'host-missing', ''],
    ['http://1.2.3.256/', 'IPv4-out-of-range-part', '1.2.3.256'],
    ['http://[::1/', 'IPv6-unclosed', '[::1'],
    ['app://a^b/', 'host-invalid-code-point', '^'],
  ])('mark why %s fails', (input, code, marked) => {
    const result = parseUrl(input);
    expect([result.code, textOf(input, result.span)]).toEqual([code, marked]);
  });

  test('mark errors that parsing recovers from', () => {
    const { input, validationErrors } = parsed('http://0x7f.1\\a b');
    expect(validationErrors.map(({ code, span }) => [code, textOf(input, span)])).toEqual([
      ['IPv4-too-few-parts', '0x7f.1'],
      ['IPv4-non-decimal-part', '0x7f.1'],
      ['invalid-reverse-solidus', '\\'],
      ['invalid-URL-unit', ' '],
    ]);
  });
});

describe('hosts', () => {
  test.each([
    ['https://xn--mnchen-3ya.de/', 'münchen.de'],
    ['https://xn--example-.com/', 'xn--example-.com'],
    ['https://xn--/', 'xn--'],
  ])('%s reads as %s', (input, host) => expect(unicodeHost(parsed(input))).toBe(host));

  test('a private suffix has two readings', () => {
    expect(splitDomain('a.demo.pages.dev')).toEqual({
      subdomain: 'a',
      domain: 'demo',
      suffix: 'pages.dev',
      registrable: 'demo.pages.dev',
    });
    expect(splitDomain('a.demo.pages.dev', true).registrable).toBe('pages.dev');
  });

  test('addresses and localhost have no suffix', () => {
    expect(splitDomain('localhost').suffix).toBe('');
    expect(
      ['http://192.0.2.7/', 'redis://192.0.2.7/', 'http://[::1]/'].map((input) => domainName(parsed(input))),
    ).toEqual([undefined, undefined, undefined]);
    expect(domainName(parsed('redis://Cache.Example.com/0'))).toBe('cache.example.com');
  });

  test.skipIf(!hasCorpus)(corpusTitle('the Public Suffix List cases'), () => {
    const toAscii = (name) => (name === 'null' ? '' : parsed(`https://${name}/`).host);
    const cases = readCorpus('psl/tests.txt')
      .split('\n')
      .filter((line) => line && !line.startsWith('//'))
      .map((line) => line.split(' ').map(toAscii));
    expect(cases.map(([host]) => [host, splitDomain(host).registrable])).toEqual(cases);
  });
});
