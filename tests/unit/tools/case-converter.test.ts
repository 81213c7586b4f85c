import * as changeCase from 'change-case';
import { expect, test } from 'vitest';
import { MAX_TEXT_LENGTH } from '../../../src/core/limits.ts';
import { convertCases } from '../../../src/tools/case-converter/cases.ts';

test.each(['parseURLString', 'XMLHttpRequest', '__user_id__', 'HTML5Parser', 'utf8BOM', 'a.b/c-d', 'Élan vital'])(
  'agrees with change-case on %s',
  (text) => {
    const { fields } = convertCases({ text, turkish: '' });
    for (const name of ['camel', 'pascal', 'snake', 'constant', 'kebab', 'dot', 'path'])
      expect(fields[name]).toBe(changeCase[`${name}Case`](text, { locale: false }));
  },
);

test.each([
  ['parseURLString', { snake: 'parse_url_string', title: 'Parse Url String', upper: 'PARSEURLSTRING' }],
  ['3 cafés 24', { snake: '3_cafés_24', camel: '3Cafés24', sentence: '3 cafés 24' }],
  ['userIDs B2B v1.2', { kebab: 'user-ids-b2b-v1-2', camel: 'userIdsB2bV1_2' }],
  ['große STRAßE', { constant: 'GROSSE_STRASSE', snake: 'große_straße' }],
  ['ΟΔΟΣ.ΜΑΣ', { dot: 'οδος.μας', camel: 'οδοςΜας' }],
  ['हिन्दी ไม้ 東京Tower', { snake: 'हिन्दी_ไม้_東京_tower' }],
  ['ﬁne 𐐨𐐨 თბილისი', { pascal: 'Fine𐐀𐐨თბილისი' }],
  ["DON'T go. ‘it’s 1st!’", { title: "Don't Go. ‘It’s 1st!’", sentence: "Don't go. ‘It’s 1st!’" }],
  ["don't ❤️ stop", { snake: 'dont_stop' }],
  [' a b \r\n\r\nc_d\re', { pascal: 'AB\r\n\r\nCD\rE', title: ' A B \r\n\r\nC D\rE' }],
  ['ID list', { lower: 'id list', upper: 'ID LIST' }],
])('%j, composed or not', (text, fields) => {
  for (const form of ['NFC', 'NFD'])
    expect(convertCases({ text: text.normalize(form), turkish: '' }).fields).toMatchObject(fields);
});

test('the Turkish i is offered, and applied only when chosen', () => {
  expect(convertCases({ text: 'Işık izmir', turkish: '' })).toMatchObject({
    fields: { upper: 'IŞIK IZMIR' },
    findings: [{ code: 'turkish-i' }],
  });
  expect(convertCases({ text: 'Işık izmir', turkish: '1' }).fields).toMatchObject({
    constant: 'IŞIK_İZMİR',
    camel: 'ışıkİzmir',
  });
});

test('names why it refuses', () => {
  expect(convertCases({ text: '?!', turkish: '' }).refusal.code).toBe('no-words');
  expect(convertCases({ text: 'a'.repeat(MAX_TEXT_LENGTH + 1), turkish: '' }).refusal.code).toBe('too-long');
});

test('a name is split after any blank, and after a long vowel in katakana', () => {
  expect(convertCases({ text: 'user_id\u00a0', turkish: '' }).fields.title).toBe('User Id');
  expect(convertCases({ text: 'ユーザーID', turkish: '' }).fields.snake).toBe('ユーザー_id');
});

test.each([
  ['iOSVersion wikiOS', 'ios_version_wiki_os'],
  ['getUrlForIPv6', 'get_url_for_ipv6'],
  ['OAuth2Token', 'oauth2_token'],
  ['SSOAuthToken', 'sso_auth_token'],
  ['getURLAsString', 'get_url_as_string'],
  ['saveURLAs', 'save_url_as'],
  ['userIDIsValid', 'user_id_is_valid'],
  ['getUUIDAsBytes', 'get_uuid_as_bytes'],
  ['HTTPVsHTTPS', 'http_vs_https'],
  ['listAPIsByName', 'list_apis_by_name'],
  ['listRESTAPIsByName', 'list_restapis_by_name'],
  ['getSLAsForURIs', 'get_slas_for_uris'],
  ['solveCAPTCHAs', 'solve_captchas'],
  ['getURLsAsList', 'get_urls_as_list'],
  ['URLToID', 'url_to_id'],
])('a short word after an acronym is told from a plural: %s', (text, snake) => {
  expect(convertCases({ text, turkish: '' }).fields.snake).toBe(snake);
});
