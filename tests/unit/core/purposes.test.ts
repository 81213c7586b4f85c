import { BUILT_IN_RULES } from '../../../src/core/rules/rulebook.ts';
import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cleanUrl } from '../../../src/core/clean/clean.ts';
import { PURPOSE_CODES } from '../../../src/core/codes.ts';
import { messageKeys } from '../../../src/core/finding.ts';
import { matchesChallenge } from '../../../src/core/purposes/challenge.ts';
import { findPurpose, mayHaveProtocol } from '../../../src/core/purposes/find.ts';
import { purposeKeys } from '../../../src/core/purposes/message-keys.ts';
import { PROTOCOLS } from '../../../src/core/purposes/protocols.ts';
import { applySplices, textOf } from '../../../src/core/text/span.ts';
import { createTranslator, findingKey } from '../../../src/i18n/format.ts';
import { read } from '../../support/reading.ts';
import { glued, SEEDED } from '../../support/urls.ts';

const messagesIn = (name) => JSON.parse(readFileSync(`content/en/messages/${name}.json`, 'utf8'));
const messages = { ...messagesIn('purposes'), ...messagesIn('purpose-findings') };
const t = createTranslator('en', messages);

// RFC 7636, appendix B
const VERIFIER = 'dBjftJeZ4CVP-mB92K27uhbUJU1p1r_wW1gFWFOEjXk';
const CHALLENGE = 'E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM';

const E = 'https://example.com';
const ASK = `${E}/authorize?client_id=web&response_type=code&state=s1`;
const SOUND = `${ASK}&code_challenge=${CHALLENGE}&code_challenge_method=S256`;
const OTP = 'otpauth://totp/ACME%20Co:%20kim@example.com?secret=JBSWY3DPEHPK3PXP';
const XML = {
  SAMLRequest: `<?xml version="1.0"?><p:AuthnRequest xmlns:p="urn:x" IssueInstant="2027-01-02T03:04:05"
    Destination='${E}/sso?a=1&amp;b=2'><s:Issuer Format="f"> https://sp.example/a&amp;b </s:Issuer></p:AuthnRequest>`,
  SAMLResponse: '<LogoutResponse ID="1"><Issuer>idp</Issuer></LogoutResponse>',
};

function purposeOf(text) {
  const { url } = read(text);
  const context = { signature: cleanUrl(url, BUILT_IN_RULES).signature, unpacked: (key) => XML[key] };
  const purpose = findPurpose(url, PROTOCOLS, context);
  if (!mayHaveProtocol(url)) expect(findPurpose(url, [], context).code, url.input).toBe(purpose.code);
  return purpose;
}

const headline = ({ title, facts }) =>
  [
    t(title.key, title.values),
    ...facts.map(({ label, text, time }) => `${t(label)}: ${text ?? new Date(time).toISOString()}`),
  ].join(' | ');

test('the messages are exactly those that a purpose can name', () => {
  const topics = new Set(PURPOSE_CODES.findings.map((key) => `topic.${key.split('.')[0]}`));
  expect(Object.keys(messages).sort()).toEqual([...purposeKeys(), ...messageKeys(PURPOSE_CODES), ...topics].sort());
});

test.each([
  [E, 'web', 'a web address'],
  ['tel:112', 'other', 'a link of the kind tel:'],
  ['?a=1', 'other', 'part of a URL'],
  [`${E}/?code=90210&state=CA`, 'web', 'a web address'],
  [`${E}/?error=404&code=SAVE20&client_id=7`, 'web', 'a web address'],
  [`${E}/me?access_token=abc`, 'web', 'a web address'],
  [
    `${SOUND}&redirect_uri=https%3A%2F%2Fk%3Apw%40app.example%2Fcb%3Fkey%3D1&utm_source=a`,
    'oauth-request',
    'a sign-in request (OAuth with PKCE) | App: web | Returns to: https://app.example/cb?…',
  ],
  [
    `${SOUND}&scope=openid+email&redirect_uri=http://127.0.0.1:81/`,
    'oauth-request',
    'a sign-in request (OpenID Connect with PKCE) | App: web | Returns to: http://127.0.0.1:81/ | Access: openid email',
  ],
  [
    `${SOUND}&redirect_uri=com.example.app:/cb`,
    'oauth-request',
    'a sign-in request (OAuth with PKCE) | App: web | Returns to: com.example.app:/cb',
  ],
  [`${E}/?client_id=web&request_uri=urn:x`, 'oauth-request', 'a sign-in request (OAuth) | App: web'],
  ['grant_type=authorization_code&client_id=web&code=abc', 'oauth-request', 'a request for a token (OAuth) | App: web'],
  [
    `${E}/?code=abc&state=s1&iss=https://id.example`,
    'oauth-response',
    'the answer to a sign-in (OAuth) | Issuer: https://id.example',
  ],
  [`${E}/#id_token=abc`, 'oauth-response', 'the answer to a sign-in (OpenID Connect)'],
  [`${E}/#/done?error=access_denied`, 'oauth-response', 'a failed sign-in (OAuth) | Error: access_denied'],
  [
    `${E}/sso?SAMLRequest=x&Signature=abc`,
    'saml',
    `a sign-in request (SAML) | Issuer: https://sp.example/a&b | Destination: ${E}/sso?… | Issued: 2027-01-02T03:04:05.000Z`,
  ],
  [`${E}/?SAMLResponse=x`, 'saml', 'a sign-out message (SAML) | Issuer: idp'],
  [`${E}/?SAMLart=x`, 'saml', 'the answer to a sign-in (SAML)'],
  [
    `${E}/?X-Amz-Date=20270102T000000Z&X-Amz-Expires=60&X-Amz-Signature=abc`,
    'signed',
    'a signed link (AWS) | Expiry: 2027-01-02T00:01:00.000Z',
  ],
  [`${E}/?sig=abc&utm_source=a`, 'signed', 'a signed link'],
  [
    `${E}/?utm_source=news&utm_campaign=Spring+Sale`,
    'campaign',
    'a campaign link | Source: news | Campaign: Spring Sale',
  ],
  [
    'mailto:a+b@x.example,%22c,d%22@x.example?to=e@x.example&BCC=f@x.example&subject=1+1',
    'mailto',
    'a new e-mail | Recipients: a+b@x.example, "c,d"@x.example, e@x.example | Blind copy: f@x.example | Subject: 1+1',
  ],
  ['mailto:%22a%5C%22,%5C%5C%22@x.example', 'mailto', String.raw`a new e-mail | Recipients: "a\",\\"@x.example`],
  ['intent:#Intent;package=a.b;end;package=c.d', 'intent', 'a link to an Android app | App: a.b'],
  [
    'postgres:///app?host=/run/pg&sslmode=disable',
    'database',
    'a database connection (postgres) | Host: /run/pg | Database: app',
  ],
  [OTP, 'otpauth', 'a key for an authenticator app | Issuer: ACME Co | Account: kim@example.com'],
  [
    'intent://scan/#Intent;scheme=zxing;package=a.b;S.browser_fallback_url=https%3A%2F%2Fexample.com%2Fget;end',
    'intent',
    `a link to an Android app | App: a.b | Opens: zxing://scan/ | Without the app: ${E}/get`,
  ],
  [
    `magnet:?xt=urn:btih:${'a1'.repeat(20)}&dn=A+B&tr=udp://t.example:80/key/announce`,
    'magnet',
    'a peer-to-peer download | Name: A B | Torrent trackers: t.example',
  ],
  [
    'mongodb://app:pw@h1:27017,h2:27017/shop',
    'database',
    'a database connection (mongodb) | Hosts: h1:27017, h2:27017 | Database: shop',
  ],
  [
    'postgresql+psycopg://localhost/app?sslmode=disable',
    'database',
    'a database connection (postgresql) | Host: localhost | Database: app',
  ],
  [
    'jdbc:sqlserver://db\\main:1433;databaseName=app;password=a@b',
    'database',
    'a database connection (sqlserver) | Host: db\\main:1433 | Database: app',
  ],
  ['jdbc:db2://db:50000/app:password=a@b;', 'database', 'a database connection (db2) | Host: db:50000 | Database: app'],
  [
    'jdbc:oracle:thin:kim/pw@//db:1521/app',
    'database',
    'a database connection (oracle) | Host: db:1521 | Database: app',
  ],
  ['jdbc:oracle:thin:@db:1521:orcl', 'database', 'a database connection (oracle) | Host: db:1521 | Database: orcl'],
  [
    'jdbc:oracle:thin:@(DESCRIPTION=(ADDRESS=(HOST=a)(PORT=1))(ADDRESS=(HOST=b)(PORT=2)))',
    'database',
    'a database connection (oracle) | Hosts: a:1, b:2',
  ],
  ['jdbc:sqlite:app.db', 'database', 'a database connection (sqlite)'],
])('%s', (text, code, said) => {
  const purpose = purposeOf(text);
  expect([purpose.code, headline(purpose), purpose.findings]).toEqual([code, said, []]);
});

describe('findings', () => {
  const withChallenge = (challenge) => SOUND.replace(CHALLENGE, challenge);
  const digest = Buffer.from(CHALLENGE, 'base64url');
  const escapedBase64 = encodeURIComponent(digest.toString('base64'));

  // Input, finding, marked text, and the input after the fix.
  const CASES = [
    ...[escapedBase64, digest.toString('base64'), digest.toString('hex')].map((typed) => [
      withChallenge(typed),
      'pkce-malformed.encoding',
      typed,
      SOUND,
    ]),
    [withChallenge('short'), 'pkce-malformed', 'short'],
    [SOUND.replace('S256', 'sha-256'), 'pkce-malformed.method', 'sha-256', SOUND],
    [`${E}/?client_id=a&scope=b&state=c&code_challenge_method=S256`, 'pkce-malformed.missing', 'S256'],
    [
      `${SOUND}&redirect_uri=https%3A%2F%2Fa%2F%23b`,
      'redirect-uri-invalid.fragment',
      '%23b',
      `${SOUND}&redirect_uri=https%3A%2F%2Fa%2F`,
    ],
    [`${SOUND}&redirect_uri=https://a/#b`, 'redirect-uri-invalid.fragment', 'https://a/'],
    [`${SOUND}&redirect_uri=http://localhost.example`, 'redirect-uri-invalid.http', 'http://localhost.example'],
    [`${SOUND}&redirect_uri=/cb`, 'redirect-uri-invalid.relative', '/cb'],
    [`${SOUND}&redirect_uri=localhost:3000/cb`, 'redirect-uri-invalid.relative', 'localhost:3000/cb'],
    [ASK.replace('=code', '=id_token+token'), 'oauth-discouraged.implicit', 'id_token+token'],
    [`${E}/#access_token=abc`, 'oauth-discouraged.implicit', 'abc'],
    [`${E}/?client_id=a&grant_type=password`, 'oauth-discouraged.password', 'password'],
    [`${ASK}&code_challenge=${VERIFIER}`, 'oauth-discouraged.plain', VERIFIER],
    [ASK.replace('s1', ''), 'oauth-discouraged.unprotected', 'code'],
    [ASK.replace('state', 'nonce'), 'oauth-discouraged.unprotected', 'code'],
    [ASK.replace('state', 'scope=openid&nonce'), 'oauth-discouraged.no-pkce', 'code'],
    [ASK, 'oauth-discouraged.no-pkce', 'code'],
    [`${E}/other?SAMLRequest=x`, 'saml-destination', 'example.com'],
    ['mailto:kim@example.com&subject=Hi', 'recipient-invalid', 'kim@example.com&subject=Hi'],
    ['mailto:?cc=a@x.example;b@x.example', 'recipient-invalid', 'a@x.example;b@x.example'],
    [OTP.replace('totp', 'otp'), 'otpauth-invalid.type', 'otp'],
    [OTP.replace('totp', 'hotp'), 'otpauth-invalid.counter', 'hotp'],
    ['otpauth://totp/kim?secret=0189', 'otpauth-invalid.secret', '0189'],
    [`${OTP}&issuer=Other`, 'otpauth-invalid.issuer', 'Other'],
    ['intent:#Intent;package=a', 'intent-invalid', 'Intent;package=a'],
    [
      'intent:#Intent;S.browser_fallback_url=data:,a;end',
      'intent-invalid.fallback',
      'Intent;S.browser_fallback_url=data:,a;end',
    ],
    ['magnet:?xt=urn:btih:abc', 'magnet-invalid', 'urn:btih:abc'],
    ['postgres://db.example/app?sslmode=disable', 'database-unencrypted', 'disable'],
    ['postgres:///app?host=db.example&sslmode=disable', 'database-unencrypted', 'disable'],
    ['sqlserver://db.example?encrypt=optional', 'database-unencrypted', 'optional'],
  ];

  test.each(CASES.map(([text, name, marked, fixed]) => ({ text, name, marked, fixed })))(
    '$name in $text',
    ({ text, name, marked, fixed }) => {
      const { findings } = purposeOf(text);
      expect(findings.map(findingKey)).toEqual([`finding.${name}`]);
      const [{ span, fix, values }] = findings;
      expect([textOf(text, span), fix && applySplices(text, fix)]).toEqual([marked, fixed]);
      expect(t(`finding.${name}`, values)).not.toContain('{');
    },
  );
});

test('explains the parameters of its own purpose only', () => {
  const keys = ['client_id', 'X-Amz-Expires', 'constructor'];
  expect(keys.map(purposeOf(SOUND).explain)).toEqual(['meaning.client', undefined, undefined]);
  expect(keys.map(purposeOf(`${E}/?X-Amz-Signature=a`).explain)).toEqual([undefined, 'meaning.lifetime', undefined]);
});

test('names parts, and hands over what a request’s checks need', () => {
  expect(purposeOf('mailto:kim@example.com').partLabels).toEqual({ path: 'fact.recipients' });
  expect(purposeOf(`${SOUND}&redirect_uri=https%3A%2F%2FA%3A443`)).toMatchObject({
    pkce: { challenge: CHALLENGE, method: 'S256' },
    redirectUri: 'https://A:443',
  });
});

test('no fact holds a password', async () => {
  const FORMS = [
    'postgres://kim:§@db/app',
    'jdbc:mysql://kim:§@db/app',
    'jdbc:mysql://db/app?password=§',
    'jdbc:oracle:thin:kim/§@db:1/app',
    'jdbc:sqlserver://db;password=§',
    'jdbc:db2://db:1/app:password=§;',
  ];
  await fc.assert(
    fc.property(fc.constantFrom(...FORMS), glued(['hunter', ...'@:;,!'], 4), (form, password) => {
      const reading = read(form.replace('§', `hunter${password}`));
      if (reading.ok) expect(JSON.stringify(findPurpose(reading.url, PROTOCOLS).facts)).not.toContain('hunter');
    }),
    { ...SEEDED, numRuns: 600 },
  );
});

test.each([
  [VERIFIER, CHALLENGE, 'S256', 'matches'],
  [VERIFIER, VERIFIER, 'plain', 'matches'],
  [VERIFIER, VERIFIER, '', 'matches'],
  [VERIFIER, CHALLENGE, '', 'differs'],
  [VERIFIER, VERIFIER, 'S256', 'differs'],
  [VERIFIER, VERIFIER, 's256', 'differs'],
  [VERIFIER.slice(1), CHALLENGE, 'S256', 'malformed'],
  [`${VERIFIER}=`, CHALLENGE, 'S256', 'malformed'],
])('the verifier %s, against %s by %j, %s', async (verifier, challenge, method, outcome) => {
  expect(await matchesChallenge(verifier, challenge, method)).toBe(outcome);
});

test('a database host that ends in a stray character is still judged', () => {
  expect(findPurpose(read(`mysql://${'a'.repeat(200)}!/shop`).url, PROTOCOLS).code).toBe('database');
});
