import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { inflate } from '../../../src/core/encoding/inflate.ts';
import { byGravity } from '../../../src/core/finding.ts';
import { inspect } from '../../../src/core/inspect.ts';
import { BUILT_IN_RULES } from '../../../src/core/rules/rulebook.ts';
import { findMasks } from '../../../src/core/secrets/find.ts';
import { matchPlaces } from '../../../src/core/secrets/places.ts';
import { isWorthSearching } from '../../../src/core/secrets/sieve.ts';
import { mayHavePlace } from '../../../src/core/secrets/signs.ts';
import { cleanEntry } from '../../../src/core/table/cells.ts';
import { examine } from '../../../src/core/table/examine.ts';
import { words } from '../../../src/core/text/words.ts';
import { corpusTitle, hasCorpus, readCorpus } from '../../support/corpus.ts';
import { base64url, jwt } from '../../support/nesting.ts';
import { INSPECTOR, SEEDED } from '../../support/urls.ts';

// A sieve spares most links a check. Each must let through every link that the check would say something of.

const HOSTS =
  words(`example.com example.com example.com hc-ping.com hook.example.com unsub.example.com rpc.example.com api.example.com bit.ly
  kim:pw@example.com paypal.com.example.net xn--pypal-4ve.com 0x7f.1 tv.example.com:8080 t.me`);
const NAMES =
  words(`a id t k page shop news x-y q reset Zur%C3%BCcksetzen zurücksetzen %72eset RÉINITIALISER 招待 تأكيد join baja
  darse-de-baja opt-out hooks login sign_in user-login 2fa welcome anmelden se-connecter ping push a.ics announce v3 live cb
  password api-key clave pin tan email usuario mode state client_id %63lient_id response_type access_token SAMLRequest
  utm_source UTM_Source utm_campain mc_eid fbclid sig`);
const VALUES = [
  ...words(`1 482913 K7QF2M lamp 123.ts activate 9f3a7c1e5b2d8a4f6c0e9b7d3a1f5c2e Ab3dE9fGh2JkLm7NpQr5St s--Ab3dE9_f-- %zz %2520 %E2%80%8B
    kim@example.org kim%40example.org kim[at]example.org kim&#64;example.org https-3A__a.b_-3Fpw-3Dx ghp_${'a1'.repeat(18)}`),
  'Ab3dE9fGh2 JkLm7Np',
  '{"a":1}',
  '/a/[1]',
  'https://xn--pypal-4ve.com/',
  '//paypal.com.example.net',
  'javascript:alert(1)',
  'curl -u Ab3dE9fGh2JkLm7NpQr5St',
  '/note#Ab3dE9fGh2JkLm7NpQr5St',
  base64url('{"token":"abc"}'),
  jwt({ exp: -1 }),
];

const name = fc.constantFrom(...NAMES);
const bare = fc.constantFrom(...VALUES);
const value = fc.oneof(bare, bare.map(encodeURIComponent));
const links = fc
  .tuple(
    fc.constantFrom(...HOSTS),
    fc.array(fc.oneof(name, value), { maxLength: 4 }),
    fc.constantFrom('?', '?', '#', '#/'),
    fc.array(fc.tuple(name, value), { maxLength: 2 }),
  )
  .map(
    ([host, path, mark, pairs]) =>
      `https://${host}/${path.join('/')}${pairs[0] ? mark : ''}${pairs.map((pair) => pair.join('=')).join('&')}`,
  );

const outcome = ({ findings, destinationFindings, tree, purpose }) => [
  findings,
  destinationFindings,
  tree,
  purpose.code,
];
const dangers = ({ findings, destinationFindings }) =>
  [...findings, ...destinationFindings].filter(({ severity }) => severity === 'danger');

function expectNothingMissed(text) {
  if (!mayHavePlace(text)) expect([...matchPlaces(text)], text).toEqual([]);
  if (!isWorthSearching(text)) expect(findMasks(text, { also: ['email'], inflate }), text).toEqual([]);
  const link = cleanEntry({ text }, BUILT_IN_RULES);
  if (!link.ok) return;
  const whole = inspect(link.url, INSPECTOR);
  const early = inspect(link.url, { ...INSPECTOR, specialists: undefined });
  if (!Object.values(early.awaits).includes(true)) expect(outcome(early), text).toEqual(outcome(whole));
  if (!Object.values({ ...early.awaits, secretFindings: false }).includes(true))
    expect(dangers(early), text).toEqual(dangers(whole));
  const { findings, destinationFindings } = whole;
  const inTable = examine({ text }, link, INSPECTOR).filter(({ code }) => code !== 'second-question-mark');
  expect(inTable, text).toEqual([...findings, ...destinationFindings].sort(byGravity));
}

test('the table, and an inspection that awaits no specialist, find what a whole one finds', async () => {
  await fc.assert(fc.property(links, expectNothingMissed), { ...SEEDED, numRuns: 1500 });
});

test('the sieves turn ordinary links away', () => {
  const ordinary = [
    'https://shopping.example/News/2027/Desk-Lamps?id=4&utm_source=mail&fbclid=AbC',
    'https://example.com/',
    'https://example.com/wiki/%E6%A1%9C?q=desk%20lamp&next=%2Fcart',
  ];
  expect(ordinary.filter(isWorthSearching)).toEqual([]);
});

test.skipIf(!hasCorpus)(corpusTitle('no sieve misses anything in real URLs'), () => {
  readCorpus('urls/kasztp.txt')
    .split(/\r?\n/)
    .filter((_, index) => index % 10 === 0)
    .forEach(expectNothingMissed);
});
