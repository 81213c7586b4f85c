import { inflate } from '../../../src/core/encoding/inflate.ts';
import { createHash } from 'node:crypto';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { flatten } from '../../../src/core/nested/node.ts';
import { openValues } from '../../../src/core/nested/tree.ts';
import { secretFindings } from '../../../src/core/secrets/findings.ts';
import { redactions, withoutSecrets } from '../../../src/core/secrets/redact.ts';
import { applySplices, textOf } from '../../../src/core/text/span.ts';
import { parseUrl } from '../../../src/core/url/parse.ts';
import { corpusTitle, hasCorpus, readCorpus } from '../../support/corpus.ts';
import { base64url, carrying, ESCAPING_WRAPPERS, jwt, PACKING_WRAPPERS, wrapped } from '../../support/nesting.ts';
import { OPENERS, parsed, SEEDED } from '../../support/urls.ts';

const NOW = Date.UTC(2027, 0, 1);
const redacted = withoutSecrets;
const forReport = (text) => applySplices(text, redactions(text));
const findings = (link) => secretFindings(parsed(link), openValues(parsed(link), OPENERS), NOW, inflate);

const SECRET = 'q7Zk2Lm9Xw4Rt8Vb3Nc6Hj1Pd5Fs0Gy2Ua7E';

/** `§` marks the secret. */
const HOLDERS = [
  ['token', 'https://a.example/?page=2&api_key=§&x=%7e'],
  ['token', 'https://a.example/#access_token=§&token_type=Bearer'],
  ['token', 'https://a.example/#/login?authToken=§'],
  ['token', 'https://a.example/cart;jsessionid=§?x=1'],
  ['token', 'https://a.example/?id=4?token=§'],
  ['token', 'https://a.example/?id=4&amp;key=§'],
  ['token', 'https://a.example/?j={"client_secret":"§","cut'],
  ['token', 'https://a.example/?id=4\\u0026token=§'],
  ['token', 'https://a.example/confirm?token_hash=§'],
  ['token', 'https://a.example/download.aspx?tempauth=§'],
  ['embedded', 'https://a.example/reset/MQ/§/'],
  ['embedded', 'https://a.example/invite/§'],
  ['embedded', 'https://calendar.google.com/calendar/ical/kim/§/basic.ics'],
  ['token', 'https://a.example/?serviceKey=§'],
  ['signature', 'https://a.example/?sign=§'],
  ['password', 'https://a.example/?j={password:"§"}'],
  ['embedded', 'otpauth-migration://offline?data=§'],
  ['embedded', 'WIFI:T:WPA;S:home;P:§;;'],
  ['userinfo', 'jdbc:oracle:thin:kim/§@db:1521/app'],
  ['userinfo', 'kim:§@tcp(db:3306)/app'],
  ['userinfo', 'https://a.example/?proxy=kim:§@proxy:8080'],
  ['password', 'https://a.example/?dsn=host=db user=kim password=§'],
  ['password', 'https://a.example/?contraseña=§'],
  ['password', 'https://a.example/?mot_de_passe=§'],
  ['password', 'https://a.example/?user[password]=§'],
  ['password', 'https://a.example/?j={"db":{"pwd":"§"}}'],
  ['password', 'sqlserver://db;user=kim;password=§;encrypt=true'],
  ['signature', 'https://a.example/f?X-Amz-Expires=60&X-Amz-Signature=§'],
  ['code', 'https://a.example/?code=§'],
  ['username', 'https://§@a.example/repo.git'],
  ['userinfo', 'https://a.example/?db=postgres://kim:§@db/app'],
  ['userinfo', 'https://a.example/?q=try+ftp://kim:§@db+now'],
  ['webhook', 'https://hooks.slack.com/services/T01/B01/§'],
  ['webhook', 'https://discord.com/api/webhooks/123/§?wait=true'],
  ['embedded', 'https://a.example/reset-password/§'],
  ['embedded', 'https://a.example/?h=Bearer%20§'],
  ['embedded', 'https://a.example/konto/passwort-zur%C3%BCcksetzen/§'],
  ['embedded', 'https://a.example/招待/§'],
  ['embedded', 'https://a.example/#/verify-email/§'],
  ['embedded', 'https://a.example/hooks/catch/12/§/'],
  ['code', 'https://a.example/confirmar?u=7&t=§'],
  ['token', 'https://a.example/v1/api-key/§/items'],
  ['signature', 'https://a.example/a.m3u8?hdnts=exp=1900000000~acl=/*~hmac=§'],
  ['password', 'https://a.example/?x=<login><password>§</password></login>'],
];

describe('secrets', () => {
  test.each(HOLDERS)('finds a %s in %s', (variant, holder) => {
    const link = holder.replace('§', SECRET);
    expect(findings(link).map((found) => [found.variant, textOf(link, found.span)])).toEqual([[variant, SECRET]]);
    expect(redacted(link)).toBe(holder.replace('§', 'REDACTED'));
    expect(findings(redacted(link))).toEqual([]);
  });

  test.each([
    ['?code=abc123&state=xyz', '?code=REDACTED&state=xyz'],
    [`?key=id:${SECRET}&code=M.C5.${SECRET}!x*y$`, '?key=REDACTED&code=REDACTED'],
    [`?appid=${'0f'.repeat(16)}&hm=${'0f'.repeat(32)}`, '?appid=REDACTED&hm=REDACTED'],
    ['?dsn=uid=kim;pwd={a;b};x=1', '?dsn=uid=kim;pwd=REDACTED;x=1'],
    ['?dsn=uid=kim;pwd="a;b";x=1', '?dsn=uid=kim;pwd="REDACTED";x=1'],
    ['callback?code=abc123', 'callback?code=REDACTED'],
    ['?code=SplxlOBeZQQYbYS6WxSbIA', '?code=REDACTED'],
    [`?x=ghp_${SECRET}&y=1`, '?x=REDACTED&y=1'],
    [`v/${jwt({ sub: 1 })}/a`, 'v/REDACTED/a'],
    ['?j={"password":123456,"n":1}', '?j={"password":"REDACTED","n":1}'],
    [`?s=${base64url('{"token":"abc"}')}&t=${base64url('{"tab":1}')}`, `?s=REDACTED&t=${base64url('{"tab":1}')}`],
  ])('redacts %s', (rest, expected) => {
    expect(redacted(`https://a.example/${rest}`)).toBe(`https://a.example/${expected}`);
  });

  test.each([
    'dib=eyJ2IjoiMSJ9.abcdefghijklmnop.qrstuvwxyz&appid=730&max_tokens=100',
    'user=@kim@example.social&channel=19:abc@thread.skype',
    'code=DE&key=name&author=kim&keyword=secret&signature=Kind+regards&sid=12&session_id=42',
    `page_token=${SECRET}&nextToken=${SECRET}&id=${SECRET}&client_id=${SECRET}&code_challenge=${SECRET}`,
    'response_type=token&token=ETH&show_password=true&password=&api_key={api_key}',
    'code=SUMMER20&state=CA&key=getUserAccountById&compass=north&passengers=2&possession_id=12345',
    'img=logo@2x.png&pkg=react@18.2.0&u=ssh://git@example.com/a',
  ])('is quiet about %s', (query) => {
    const link = `https://a.example/?${query}`;
    expect([findings(link), redacted(link)]).toEqual([[], link]);
  });

  test('the password of the URL itself is redacted, but left to the credentials finding', () => {
    expect(redacted('https://kim:hunter2@example.com/?page=2&api_key=abc123#access_token=xyz')).toBe(
      'https://kim:REDACTED@example.com/?page=2&api_key=REDACTED#access_token=REDACTED',
    );
    expect(findings('https://kim:hunter2@example.com/')).toEqual([]);
  });

  test('many secrets are counted, and all are redacted', () => {
    const link = `https://a.example/?${'token=abc&'.repeat(10_000)}`;
    expect(findings(link).slice(5)).toMatchObject([{ variant: 'more', values: { count: 9995 } }]);
    expect(redacted(link)).not.toContain('abc');
  });

  test('through escaping layers, the secret alone changes', async () => {
    const wrappers = fc.array(fc.constantFrom(...ESCAPING_WRAPPERS), { maxLength: 2 });
    await fc.assert(
      fc.property(fc.constantFrom(...HOLDERS), wrappers, ([, holder], around) => {
        const link = wrapped(holder.replace('§', SECRET), around);
        expect(redacted(link)).toBe(link.replace(SECRET, 'REDACTED'));
      }),
      { ...SEEDED, numRuns: 500 },
    );
  });

  test('no secret survives at any depth, past the layer limit too', async () => {
    const wrappers = fc.array(fc.constantFrom(...ESCAPING_WRAPPERS, ...PACKING_WRAPPERS), { maxLength: 10 });
    await fc.assert(
      fc.property(fc.constantFrom(...HOLDERS), wrappers, ([, holder], around) => {
        const copy = redacted(wrapped(holder.replace('§', SECRET), around));
        const values = flatten(openValues(parsed(copy), OPENERS));
        expect(copy).toContain('REDACTED');
        expect([copy, ...values.map(({ text }) => text)].join()).not.toContain(SECRET);
      }),
      { ...SEEDED, numRuns: 500 },
    );
  });
});

describe('other findings', () => {
  test('e-mail addresses at any depth make one finding', () => {
    const link = `${carrying('https://b.example/?to=kim%40example.org')}&u=${base64url('zoë@example.net')}`;
    const [found, ...rest] = findings(link);
    expect([found.code, found.values, rest]).toEqual(['email-address', { address: 'kim@example.org', count: 2 }, []]);
    expect(textOf(link, found.span)).toBe('kim%2540example.org');
  });

  test('the recipients of a mailto link are no news', () => {
    expect(findings('mailto:kim@example.org?cc=lee@example.org')).toEqual([]);
  });

  test('a token is expired from its exp on', () => {
    const expiry = (exp) => findings(carrying(jwt({ exp }))).filter(({ code }) => code === 'expired');
    expect(expiry(NOW / 1000)).toMatchObject([{ variant: 'token', values: { time: NOW } }]);
    expect(expiry(NOW / 1000 + 1)).toEqual([]);
  });
});

describe('a generated secret', () => {
  const ALPHABETS = [
    '0123456789abcdef',
    'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567',
    [...Array(128).keys()]
      .map((code) => String.fromCharCode(code))
      .join('')
      .replace(/[^\w-]/g, ''),
  ];
  // A hash, because a shrinking generator would offer `aaaa…`, which no service issues.
  const secret = fc
    .tuple(fc.nat(), fc.constantFrom(...ALPHABETS), fc.integer({ min: 20, max: 48 }))
    .map(([seed, alphabet, length]) =>
      [...createHash('sha512').update(String(seed)).digest().subarray(0, length)]
        .map((byte) => alphabet[byte % alphabet.length])
        .join(''),
    );
  const PLACES = [
    'https://a.example/§',
    'https://a.example/v2/§/x.png',
    'https://a.example/?§',
    'https://a.example/?x=§&y=1',
    'https://a.example/#§',
    'https://§:pw@a.example/',
    'https://a.example/?j={"a":["§"]}',
  ];
  const NAMED = HOLDERS.filter(([kind]) => kind === 'password' || kind === 'userinfo').map(([, holder]) => holder);
  const BREAKS = [
    String,
    (link) => link.replace(/^https:\/\/[^/]+/, '$&:99999'),
    (link) => link.replace('.example', '.exa mple'),
    (link) => link.replace('https://', 'hxxps://').replace('.example', '[.]example'),
    (link) => `${link}%`,
    (link) => `See "${link}" today`,
    encodeURIComponent,
    JSON.stringify,
  ];
  const hidden = (holders) =>
    fc.record({
      secret,
      holder: fc.constantFrom(...holders),
      around: fc.array(fc.constantFrom(...ESCAPING_WRAPPERS, ...PACKING_WRAPPERS), { maxLength: 3 }),
      broken: fc.constantFrom(...BREAKS),
    });

  function expectHidden(mask, { secret, holder, around, broken }) {
    const copy = mask(broken(wrapped(holder.replace('§', secret), around)));
    const url = parseUrl(copy);
    const readable = [copy, ...(url.ok ? flatten(openValues(url, OPENERS)).map(({ text }) => text) : [])].join();
    expect(copy).toContain('REDACTED');
    for (let start = 0; start + 10 <= secret.length; start += 1)
      expect(readable).not.toContain(secret.slice(start, start + 10));
  }

  test('is in no redacted copy, in any place or layer of a valid or broken link', async () => {
    await fc.assert(
      fc.property(hidden([...PLACES, ...HOLDERS.map(([, holder]) => holder)]), (given) =>
        expectHidden(forReport, given),
      ),
      { ...SEEDED, numRuns: 2000 },
    );
  });

  test('is in no share link when it has a name', async () => {
    await fc.assert(
      fc.property(hidden([...NAMED, HOLDERS[0][1], HOLDERS[1][1]]), (given) => expectHidden(withoutSecrets, given)),
      { ...SEEDED, numRuns: 2000 },
    );
  });
});

test.skipIf(!hasCorpus)(corpusTitle('fewer than 1 in 1,000 real URLs get a secret finding'), () => {
  const urls = readCorpus('urls/kasztp.txt')
    .split(/\r?\n/)
    .map((line) => parseUrl(line))
    .filter(({ ok }) => ok);
  const found = urls.filter((url) => secretFindings(url, [], NOW).some(({ code }) => code === 'secret'));
  expect(found.length).toBeGreaterThan(0);
  expect(found.length).toBeLessThan(urls.length / 1000);
});

describe('what stands around a secret', () => {
  test.each([
    'https//',
    'https;//',
    'https:/',
    'https:///',
    'https:',
    'https:\\\\',
    'https;',
    'https：//',
    'postgres//',
    'https:/ /',
  ])('a password is found after %s', (start) => {
    for (const hide of [withoutSecrets, forReport])
      expect(hide(`${start}admin:Sommer2024@db.example.com`)).toBe(`${start}admin:REDACTED@db.example.com`);
  });

  test('the host stays after a password that looks like the start of an address', () => {
    expect(forReport('postgres://app:Som#mer@db.example.com/prod')).toBe('postgres://app:REDACTED@db.example.com/prod');
  });

  test.each([
    (token) => `name,url,price\nA,https://example.com/a?token=${token},49\n`,
    (token) => `name;url;price\nA;https://example.com/reset?token=${token};49\n`,
    (token) => `https://urldefense.com/v3/__https://example.com/a?token=${token}__;!!abc$`,
  ])('further cells and the end of a wrapper stay', (around) => {
    expect(withoutSecrets(around(SECRET))).toBe(around('REDACTED'));
  });

  test.each([
    'name,url\nA,"https://example.com/?token=%s"',
    'name,url\nA,https://example.com/?token=%s',
    'Hi Kim,\nhttps://example.com/?token=%s',
  ])('elsewhere a comma is part of a token', (text) =>
    expect(withoutSecrets(text.replace('%s', `${SECRET},abc`))).toBe(text.replace('%s', 'REDACTED')),
  );
});

test('a long run of accents takes no longer than other text', () => {
  const link = `https://example.com/${'\u0301\u0316'.repeat(100_000)}`;
  expect(withoutSecrets(`${link}?password=Sommer2024`)).toBe(`${link}?password=REDACTED`);
}, 5000);

test('Base64 of plain words stays, whatever they say', () => {
  const link = `https://example.com/?status=${btoa('too-large')}`;
  expect(withoutSecrets(link)).toBe(link);
});
