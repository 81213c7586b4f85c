import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { defang } from '../../../src/core/findings/defang.ts';
import { dangerFindings, urlFindings } from '../../../src/core/findings/url-findings.ts';
import { applySplices, textOf } from '../../../src/core/text/span.ts';
import { parseUrl } from '../../../src/core/url/parse.ts';
import { corpusTitle, hasCorpus, readCorpus } from '../../support/corpus.ts';
import { parsed, SEEDED, urlLike } from '../../support/urls.ts';

const E = 'https://example.com';
const nameOf = ({ code, variant }) => (variant ? `${code}.${variant}` : code);
const namesIn = (input) => urlFindings(parsed(input)).map(nameOf);

// Input, finding, marked text, and the input after the fix.
const CASES = [
  ['ftp://kim:p%40ss@example.com/x', 'credentials', 'kim:p%40ss', 'ftp://example.com/x'],
  ['redis://:pw@cache/0', 'credentials', ':pw', 'redis://cache/0'],
  ['https://kim.lee@example.com', 'credentials.username', 'kim.lee', E],
  ['https://kim.li%40example.org:pw@example.com', 'credentials', 'kim.li%40example.org:pw', E],
  ['https://bank.example.com@example.com', 'deceptive-userinfo', 'bank.example.com', E],
  ['https://bank.de%2Flogin@example.com', 'deceptive-userinfo', 'bank.de%2Flogin', E],
  ['https://bank.com-login@example.com', 'deceptive-userinfo', 'bank.com-login', E],
  ['https://a.example\\@b.example/', 'deceptive-userinfo.backslash', '\\@b.example'],
  ['https://a.example:81\\x@y@b.example:82/', 'deceptive-userinfo.backslash', '\\x@y@b.example'],
  ['https://192.0.2.1@example.com', 'deceptive-userinfo', '192.0.2.1', E],
  ['https://ex\u0430mple.com', 'lookalike-host.imitation', 'ex\u0430mple.com', E],
  ['https://xn--exmple-4nf.com', 'lookalike-host.imitation', 'xn--exmple-4nf.com', E],
  ['https://\u0261o.com', 'lookalike-host.imitation', '\u0261o.com', 'https://go.com'],
  ['https://bank.com\u2215a.example', 'lookalike-host.imitation', 'bank.com\u2215a.example'],
  ['https://xn--80ak6aa92e.com', 'lookalike-host.whole-script', 'xn--80ak6aa92e.com'],
  ['https://οριο.com', 'lookalike-host.whole-script', 'οριο.com'],
  ['https://ban\u043a.com', 'lookalike-host.mixed', 'ban\u043a.com'],
  ['https://сб\u0065рбанк.рф', 'lookalike-host.mixed', 'сб\u0065рбанк.рф'],
  ['https://еьау.com', 'lookalike-host.whole-script', 'еьау.com'],
  ['https://тікток.com', 'lookalike-host.latin-like', 'тікток.com'],
  ['https://g〇〇gle.com', 'lookalike-host.misplaced', 'g〇〇gle.com'],
  ['https://bank.com.example.net', 'subdomain-disguise', 'bank.com.example.net'],
  ['http://0xC0.0.2.1/', 'obfuscated-ip', '0xC0.0.2.1', 'http://192.0.2.1/'],
  ['http://3221225985:81', 'obfuscated-ip', '3221225985', 'http://192.0.2.1:81'],
  ['http://１９２.0.2.1', 'obfuscated-ip', '１９２.0.2.1', 'http://192.0.2.1'],
  ['http://[::ffff:c000:201]', 'obfuscated-ip', '[::ffff:c000:201]', 'http://192.0.2.1'],
  [`${E}/a\u200bb?c=%E2%80%8B`, 'invisible-character', '\u200b', `${E}/ab?c=`],
  [`${E}/a%e2%80%8db`, 'invisible-character', '%e2%80%8d', `${E}/ab`],
  [`${E}/a%C2%A0`, 'invisible-character', '%C2%A0', `${E}/a`],
  [`${E}/a.php%00.png`, 'invisible-character', '%00', `${E}/a.php.png`],
  [`${E}/😀\u{e0068}\u{e0069}`, 'invisible-character', '\u{e0068}', `${E}/😀`],
  ['https://exam\u00adple.com', 'invisible-character.host', '\u00ad', E],
  [`${E}/\u200ba\u202efdp.exe`, 'invisible-character.direction', '\u202e', `${E}/afdp.exe`],
  [' Java\tScript:alert(1)', 'dangerous-scheme', 'Java\tScript'],
  ['data:text/html;base64,PGI+', 'dangerous-scheme.data', 'data'],
  ['data:image/svg+xml,<svg/>', 'dangerous-scheme.data', 'data'],
  [`${E}/?q=a%2520b&r=5%25`, 'double-encoded.url', '%2520', `${E}/?q=a%20b&r=5%25`],
  [`${E}/caf%25C3%25A9`, 'double-encoded.url', '%25C3%25A9', `${E}/caf%C3%A9`],
  [`${E}/?u=https%253A%252F%252Fa.example`, 'double-encoded.url', '%253A', `${E}/?u=https%3A%2F%2Fa.example`],
  [`${E}/?a=%FC&b=100%&c=%zz`, 'malformed-escape.stray-percent', '%', `${E}/?a=%FC&b=100%25&c=%25zz`],
  [`${E}/?b=M%FCller`, 'malformed-escape.not-utf8', '%FC'],
  [`${E}/?hash=%FC%01%9A`, 'malformed-escape.not-utf8', '%FC'],
  [`${E}/a%E2%82`, 'malformed-escape.cut-off', '%E2%82'],
  [`${E}/?c=red&%63=blue&c`, 'duplicate-key', '%63'],
  [`${E}/?utm_id=a&x=1&utm_id=a`, 'duplicate-key.utm', 'utm_id', `${E}/?utm_id=a&x=1`],
  [`${E}/?utm_id=a&utm_id=b`, 'duplicate-key.utm', 'utm_id'],
  [`${E}/?UTM_Source=A&utm_Term=b`, 'utm-case', 'UTM_Source', `${E}/?utm_source=A&utm_term=b`],
  [`${E}/?utm-source=a&utm_campain=b`, 'utm-misspelt', 'utm-source', `${E}/?utm_source=a&utm_campaign=b`],
  [`${E}/?umt_medium=a&utm_soruce=b`, 'utm-misspelt', 'umt_medium', `${E}/?utm_medium=a&utm_source=b`],
  [`${E}/?${'é'.repeat(342)}`, 'too-long.iis-query', 'é'.repeat(342)],
  [`${E}/${'a'.repeat(4096)}`, 'too-long.iis-path', `/${'a'.repeat(4096)}`],
  [`${E}/?${'a'.repeat(8176)}`, 'too-long.servers', 'a'.repeat(8176)],
  [`${E}/?${'a'.repeat(16_383)}`, 'too-long.cloudflare', 'a'.repeat(16_383)],
];

const HONEST_HOSTS =
  `münchen.de xn--mnchen-3ya.de пример.рф пример.com сахар.рф сахар.ru example.рус ελλάδα.gr αγορα.com
  日本語.jp ソニーstore.jp コーヒー.jp 한국abc.kr 中文123.com مثال.إختبار דוגמה.com उदाहरण.भारत ไทย.com հայ.am ᏣᎳᎩ.com
  kırmızı.com straße.de việtnam.vn col·legi.cat i❤️.ws 192.0.2.1 192.0.2.1. [2001:db8::1]
  тікток.ua парк.com ノート.com ビタミンb6.jp 十一.com 第1工場.jp コーヒー・紅茶.jp þing.is əli.az חי.il เพ.th
  ftp.de.debian.org www.example.co.uk example.com.de www.net.example.com api.eu.login.example.com shop.net-a-porter.com
  example.com.cdn.cloudflare.net example.com.s3.amazonaws.com example.com.s3.eu-west-1.amazonaws.com
  www-example-com.translate.goog example-com.mail.protection.outlook.com www.example.org.proxy.lib.example.edu
  example-com.pages.dev my-org.example.com docs.de.example.com learn-com-programming.example.org
  shop.uk.r.appspot.com db1.prod.de.example.com account.de.example.com www.de.example.com
  logs.fr-par.example.com xy12345.ca-central-1.aws.example.com www.shop.it-service.de`.split(/\s+/);

const QUIET = [
  'https://www.youtube.com/results?search_query=a&sp=EgIQAQ%253D%253D',
  ...HONEST_HOSTS.map((host) => `https://${host}/`),
  ...['👨‍👩‍👧', '🏳️‍🌈', '👩🏽‍💻', '1️⃣', '🏴󠁧󠁢󠁳󠁣󠁴󠁿', 'می\u200cخواهم', 'क्\u200dष', 'ไทย\u200bไทย', '葛\u{e0100}', '5\u00a0km'].flatMap(
    (text) => [`${E}/${text}`, `${E}/?q=${encodeURIComponent(text)}`],
  ),
  `${E}/?u=${encodeURIComponent(`${E}/a%20b?next=%2Forders%3Fid%3D7`)}`,
  `${E}/?next=${encodeURIComponent('/a%20b')}`,
  `${E}/go/${encodeURIComponent(`${E}/a%20b`)}`,
  `${E}/?file=${encodeURIComponent('docs/a%20b')}`,
  `${E}/?q=100%25&like=%25adam%25&n=%2550`,
  `${E}/?a[]=1&a[]=2&b%5B%5D=1&b%5B%5D=2`,
  `${E}/?utm_source=a&utm_cid=1&utm_team=b&utm_term2=c&utm_name=d&mtm_medium=e&utm_sources=f`,
  `${E}/a%2\n0b`,
  `${E}/?${'a'.repeat(2048)}#${'b'.repeat(20_000)}`,
  `data:image/png;base64,${'A'.repeat(20_000)}`,
  'mailto:kim@example.com?body=a%0D%0Ab',
  'ssh://git@example.com/a.git',
];

describe('urlFindings', () => {
  test.each(CASES.map(([input, name, marked, fixed]) => ({ input, name, marked, fixed })))(
    '$name in $input',
    ({ input, name, marked, fixed }) => {
      const findings = urlFindings(parsed(input));
      expect(findings.map(nameOf)).toEqual([name]);
      const [{ span, fix }] = findings;
      expect(textOf(input, span)).toBe(marked);
      expect(fix && applySplices(input, fix)).toBe(fixed);
    },
  );

  test.each(QUIET.map((input) => ({ input })))('is quiet about $input', ({ input }) => {
    expect(namesIn(input)).toEqual([]);
  });

  test.each(['en', 'de'])('has %s messages that use only the values given', (locale) => {
    const messages = JSON.parse(readFileSync(`content/${locale}/messages/findings.json`, 'utf8'));
    for (const finding of CASES.flatMap(([input]) => urlFindings(parsed(input)))) {
      expect(messages).toHaveProperty([`finding.${nameOf(finding)}`]);
      if (finding.fix) expect(messages).toHaveProperty([`fix.${finding.code}`]);
      for (const [, name] of JSON.stringify(messages[`finding.${nameOf(finding)}`]).matchAll(/\{(\w+)\}/g)) {
        expect(finding.values).toHaveProperty(name);
      }
    }
  });

  test.each([
    ['paypal.com.secure-login.example.net', 'danger', 'paypal.com', 'example.net'],
    ['www.ebay.co.uk.example.net.', 'danger', 'ebay.co.uk', 'example.net'],
    ['bank.com.br.example.co.uk', 'danger', 'bank.com.br', 'example.co.uk'],
    ['apple.com-id.net', 'danger', 'apple.com', 'com-id.net'],
    ['www.gov.uk.example.net', 'danger', 'gov.uk', 'example.net'],
    ['paypal.com.kim.github.io', 'danger', 'paypal.com', 'kim.github.io'],
    ['paypal.com.cdn.example.net', 'danger', 'paypal.com', 'example.net'],
    ['paypal-com-login.example.net', 'danger', 'paypal.com', 'example.net'],
    ['irs.gov.verify.example.net', 'danger', 'irs.gov', 'example.net'],
    ['paypal-com-my--site-net.translate.goog', 'danger', 'paypal.com', 'my-site.net'],
    ['wikipedia.org.example.net', 'warning', 'wikipedia.org', 'example.net'],
    ['paypal-com.example.net', 'warning', 'paypal.com', 'example.net'],
    ['www-paypal-com.pages.dev', 'warning', 'paypal.com', 'www-paypal-com.pages.dev'],
    ['sparkasse.de.anmelden.example.net', 'warning', 'sparkasse.de', 'example.net'],
    ['ameli.fr.connexion.example.net', 'warning', 'ameli.fr', 'example.net'],
    ['amazon.de.signin.example.net', 'warning', 'amazon.de', 'example.net'],
    ['signin.ebay.de.example.net', 'warning', 'ebay.de', 'example.net'],
    ['paypal.uk-login.example.net', 'warning', 'paypal.uk', 'example.net'],
    ['www.dhl.de.example.net', 'warning', 'dhl.de', 'example.net'],
    ['post.ch.sendung.example.net', 'warning', 'post.ch', 'example.net'],
    ['ing.nl.klant.duckdns.org', 'warning', 'ing.nl', 'klant.duckdns.org'],
  ])('the subdomain of %s is a %s', (typed, severity, posed, host) => {
    const url = parsed(`https://${typed}/`);
    expect(urlFindings(url)).toMatchObject([{ code: 'subdomain-disguise', severity, values: { posed, host } }]);
    expect(dangerFindings(url)).toEqual(urlFindings(url));
  });

  test.each([
    ['comノlogin.example.net', 'misplaced', 'danger', 'ノ'],
    ['payーpal.com', 'misplaced', 'danger', 'ー'],
    ['paypal・com.net', 'misplaced', 'danger', '・'],
    ['yah〇〇.com', 'misplaced', 'danger', '〇'],
    ['it工房.jp', 'misplaced', 'warning', '工'],
    ['カへラ.jp', 'misplaced', 'warning', 'へ'],
    ['aヽb.jp', 'misplaced', 'warning', 'ヽ'],
    ['wi\u0307ki.org', 'misplaced', 'warning', '\u0307'],
    ['x\u0301\u0301.org', 'misplaced', 'warning', '\u0301'],
    ['þaypal.com', 'misplaced', 'warning', 'þ'],
    ['əbay.com', 'misplaced', 'warning', 'ə'],
    ['a·b.cat', 'misplaced', 'warning', '·'],
    ['1з5.ru', 'misplaced', 'warning', 'з'],
    ['é中文.com', 'mixed', 'warning', 'é'],
    ['חי.com', 'latin-like', 'warning', 'ח'],
    ['аррӏе.me', 'whole-script', 'danger', 'а'],
    ['тікток.g〇〇gle.com', 'misplaced', 'danger', '〇'],
  ])('%s is a look-alike: %s, %s', (host, variant, severity, character) => {
    expect(urlFindings(parsed(`https://${host}/`))).toMatchObject([{ variant, severity, values: { character } }]);
  });

  test('gives each kind once, gravest first', () => {
    expect(namesIn(`https://bank.com:443@example.com/?${'a=%2520%\u200b&'.repeat(10_000)}`)).toEqual([
      'deceptive-userinfo',
      'credentials',
      'invisible-character',
      'malformed-escape.stray-percent',
      'double-encoded.url',
      'too-long.cloudflare',
      'duplicate-key',
    ]);
  });

  test('keeps spans and fixes in order and within the input', async () => {
    const staysWithin = (input) => {
      const url = parseUrl(input);
      for (const { span, fix = [] } of url.ok ? urlFindings(url) : []) {
        for (const spans of [[span], fix]) {
          const edges = [0, ...spans.flatMap(({ start, end }) => [start, end]), input.length];
          expect(edges).toEqual(edges.toSorted((a, b) => a - b));
        }
      }
    };
    await fc.assert(fc.property(urlLike, staysWithin), SEEDED);
  });

  test.skipIf(!hasCorpus)(corpusTitle('warns about real URLs only where a subdomain does spell a domain'), () => {
    const urls = readCorpus('urls/kasztp.txt')
      .split('\n')
      .map((line) => parseUrl(line));
    const alarming = urls.filter((url) => url.ok && urlFindings(url).some(({ severity }) => severity !== 'info'));
    expect(alarming.map(({ host }) => host)).toEqual([
      'offline.com.tripod.com',
      // A faculty, as is the last: nothing tells its `fi` from Finland's.
      'www.dia.fi.upm.es',
      'bubblemint.com.dotnet13.hostbasket.com',
      'drg.com.sapo.pt',
      'www.datsi.fi.upm.es',
    ]);
  });
});

describe('defang', () => {
  test.each([
    ['https://www.example.com/a.html?v=1.2', 'hxxps://www[.]example[.]com/a.html?v=1.2'],
    ['HTTP://bank.com@192.0.2.1:81/', 'hxxp://bank[.]com@192[.]0[.]2[.]1:81/'],
    ['ftp://example。com', 'fxp://example[。]com'],
    [
      `${E}/?u=http://a.example/b.c&v=www.b.example`,
      'hxxps://example[.]com/?u=hxxp://a[.]example/b.c&v=www[.]b[.]example',
    ],
    ['wss://example.com', 'wss[:]//example[.]com'],
    ['mailto:kim@example.com', 'mailto[:]kim@example[.]com'],
    ['blob:https://example.com/1', 'blob[:]hxxps://example[.]com/1'],
    ['javascript:alert(1)', 'javascript[:]alert(1)'],
  ])('%s', (input, expected) => expect(defang(parsed(input))).toBe(expected));
});

test('a bucket that is named after a site is a disguise only with a lure', () => {
  const bucket = 'https://paypal.com.s3.amazonaws.com';
  expect([`${bucket}/login.html`, `${bucket}/logo.png`].map(namesIn)).toEqual([['subdomain-disguise'], []]);
});
