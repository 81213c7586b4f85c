import { applySplices, textOf } from '../../../src/core/text/span.ts';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readAsTyped } from '../../../src/core/intake/as-typed.ts';
import { editTyped } from '../../../src/core/intake/edit-typed.ts';
import { standAlone } from '../../../src/core/intake/spell-properties.ts';
import { redactions } from '../../../src/core/secrets/redact.ts';
import { appendPair, removePairs, setKey, setValue } from '../../../src/core/url/edit.ts';
import { serializeUrl } from '../../../src/core/url/serialize.ts';
import { decodedKey, decodedValue, queryPairs, valueSpan } from '../../../src/core/url/query.ts';
import { eachWith, echoServer, requestOf } from '../../support/echo-server.ts';
import { read, READERS } from '../../support/reading.ts';
import { glued, SEEDED } from '../../support/urls.ts';

const host = await echoServer();
const E = 'https://example.com/a';
const noteNames = ({ notes }) => notes.map((note) => note.values?.method ?? note.variant ?? note.code).join(' ');
const paramsOf = ({ url }) =>
  queryPairs(url).map((pair) => [decodedKey(url.input, pair), decodedValue(url.input, pair)]);

const CHROME = `fetch("${E}?q=1", {
  "headers": {
    "accept": "*/*"
  },
  "referrer": "https://app.example.com/",
  "body": "{\\"method\\":\\"x\\"}",
  "method": "POST",
  "mode": "cors"
});`;

test.each([
  [CHROME, `${E}?q=1`, 'fetch POST headers body'],
  [
    `await fetch("${E}", {\n "credentials": "omit",\n "headers": {},\n "body": null,\n "method": "GET"\n});`,
    E,
    'fetch',
  ],
  [
    `const r = await fetch('${E}?q=\\'', { body: JSON.stringify({ method: 'x' }), headers })`,
    `${E}?q='`,
    'fetch headers body',
  ],
  [`fetch("${E}?a=1\\u0026b=\\\\/")`, `${E}?a=1&b=\\/`, 'fetch'],
  ['fetch("/a?b=1")', '/a?b=1', 'fetch no-host'],
  [`curl ${E} -d a=1`, E, 'command POST body'],
  [`curl -XPUT --json '{"a":1}' -u kim:pw ${E}`, E, 'command PUT headers body'],
  [`curl -G ${E} -d a=1 -d @more.txt | cut -d b`, `${E}?a=1`, 'command data'],
  [`curl $'${E}?q=\\u0021\\'' \\\n  -b 'a=1'`, `${E}?q=!'`, 'command headers'],
  [`curl ^"${E}?a=1^&b=2^" ^\n  --data-raw ^"^{^\\^"a^\\^":1^}^"`, `${E}?a=1&b=2`, 'command POST body'],
  [`wget -d --header='A: b' --post-data=a=1 ${E}`, E, 'command POST headers body'],
  [`DELETE ${E} HTTP/1.1`, E, 'request DELETE'],
  [
    '{"q": "a b", "tag": ["x", "y"], "id": 12345678901234567890, "n": 1.50}',
    '?q=a%20b&tag=x&tag=y&id=12345678901234567890&n=1.50',
    'json no-host',
  ],
  [
    '{"a":true,"b":null,"c":[],"d":{"e":1},"\\u00e9":"\\/"}',
    '?a=true&b=&d=%7B%22e%22%3A1%7D&%C3%A9=%2F',
    'json no-host',
  ],
  ['{"email":"kim@example.com"}', '?email=kim%40example.com', 'json no-host'],
  [
    `{"client_id": "web", "redirect_uri": "${E}"}`,
    `?client_id=web&redirect_uri=${encodeURIComponent(E)}`,
    'json no-host',
  ],
  [`{"id": 7, "url": "${E}"}`, E, 'sentence'],
  [`{"id": 7, "links": {"next": "${E}"}}`, E, 'sentence'],
  ['"mongodb://a:1,b:2/db"', 'mongodb://a:1,b:2/db', 'quotes hosts'],
  ['jdbc:oracle:thin:@db:1521/app', 'jdbc:oracle:thin:@db:1521/app', ''],
  ['jdbc:h2:mem:test;MODE=MySQL', 'jdbc:h2:mem:test?MODE=MySQL', 'properties'],
])('%j', (text, url, notes) => {
  const reading = read(text);
  expect([reading.url.input, noteNames(reading)]).toEqual([url, notes]);
});

test('an object whose query would be past the length limit is no query', () => {
  expect(read(JSON.stringify({ ['k'.repeat(2000)]: Array(2000).fill(1) })).ok).toBe(false);
});

describe('curl', () => {
  // curl's releases differ in the case of their escapes.
  const upperEscapes = (text) => text.replace(/%[\da-f]{2}/g, (escape) => escape.toUpperCase());
  const LINES = [
    `-G 'URL' -d page=2 --data-urlencode 'q=a b' -H 'Accept: */*'`,
    `-sGd a=1 'URL?x=1#top' -db=2 --data-raw @c --data-binary d=%2F`,
    `--get 'URL?x&' --data-urlencode 'n@m=é ~*!' --data-urlencode '=a=b' --data-urlencode 'c&d' --data-urlencode e=`,
    `-G --url 'URL?' \\\n --data-urlencode q="a \\"b\\""'$c'\\ d`,
    `'URL?x=1' -d a=1 --url-query 'b=é +' --url-query +c=%2F`,
    `-G URL -d a=1 --url-query b=2`,
    `-G URL -X DELETE -d 'a=1#b'`,
  ];
  eachWith('curl', LINES, 'requests what is read from %j', async (line) => {
    const command = `curl ${line.replace('URL', `http://${host}/a`)}`;
    const { url, notes } = read(command);
    const { method, target } = await requestOf('sh', '-c', command);
    expect([
      notes.find(({ variant }) => variant === 'method')?.values.method ?? 'GET',
      `${url.path}?${url.query}`,
    ]).toEqual([method, upperEscapes(target)]);
  });

  eachWith('curl', ['q=x', "'q=x'", '"q=x"'], 'sends what is typed into %s', async (word) => {
    const reading = read(`curl -G http://${host}/ --data-urlencode ${word}`);
    const value = `a 'b' "$HOME" \\ \`c\`; d&e!é`;
    const command = editTyped(reading, [setValue(reading.url.input, queryPairs(reading.url)[0], value, true)], READERS);
    expect(new URLSearchParams((await requestOf('sh', '-c', command)).target.slice(1)).get('q')).toBe(value);
  });
});

describe('connection strings', () => {
  test.each([
    ['mongodb://app:pw@h1:27017,h2:27017/shop?replicaSet=rs0', 'mongodb', 'h1:27017,h2:27017', null, 'hosts'],
    ['postgresql://[::1]:5432,db/app?a=1', 'postgresql', '[::1]:5432,db', null, 'hosts'],
    ['jdbc:postgresql://db:5432/app?user=kim', 'jdbc:postgresql', 'db', 5432, 'connection-string'],
    ['jdbc:mysql:loadbalance://a:1,b:2/app', 'jdbc:mysql:loadbalance', 'a:1,b:2', null, 'hosts'],
    [
      'jdbc:sqlserver://db\\main:1433;encrypt=true;',
      'jdbc:sqlserver',
      'db\\main',
      1433,
      'properties connection-string',
    ],
  ])('%s', (text, scheme, host, port, notes) => {
    const reading = read(text);
    const { url } = reading;
    expect([url.scheme, url.host, url.port, noteNames(reading)]).toEqual([scheme, host, port, notes]);
    expect([textOf(url.input, url.spans.host), serializeUrl(url), readAsTyped(text)]).toEqual([
      host,
      url.input,
      undefined,
    ]);
  });

  test.each([
    ['mongodb://app:hunter2@h1:1,h2:2/shop', 'mongodb://app:REDACTED@h1:1,h2:2/shop'],
    ['jdbc:sqlserver://db;password={a;b}}c};user=kim', 'jdbc:sqlserver://db;password=REDACTED;user=kim'],
  ])('%s is redacted in its own form', (text, redacted) => {
    const reading = read(text);
    expect(standAlone(reading, applySplices(reading.url.input, redactions(reading.url.input)))).toBe(redacted);
  });
});

describe('edits', () => {
  const value = (index, to) => (url) => [setValue(url.input, queryPairs(url)[index], to, true)];
  const key = (index, to) => (url) => [setKey(url.input, queryPairs(url)[index], to, true)];
  const remove = (index) => (url) => removePairs(url.spans.query, queryPairs(url), (_, each) => each === index);
  const add = (pair) => (url) => [appendPair(url, pair)];
  const CURL = `curl -G -d a=1 -H 'A: b' --data-urlencode 'q=x y' ${E}`;
  const OBJECT = '{"q": "x", "tag": ["a", "b"], "n": 2}';
  const JDBC = 'jdbc:sqlserver://db;user=kim;password={a;b};';
  const MONGO = 'mongodb://h1:1,h2:2/shop?w=1&b=%7e';

  test.each([
    [CURL, value(0, 'b c'), CURL.replace('a=1', 'a=b%20c')],
    [CURL, value(1, 'x & y'), CURL.replace('x y', 'x & y')],
    [CURL, remove(0), CURL.replace(' -d a=1', '')],
    [CURL, add('k=v'), CURL.replace("y'", "y' -d 'k=v'")],
    [`curl -Gd a=1 -d b=2 ${E}`, remove(0), `${E}?b=2`],
    [CHROME, value(0, 'a"b'), CHROME.replace('q=1', 'q=a%22b')],
    [OBJECT, value(0, 'a "b"'), OBJECT.replace('"x"', '"a \\"b\\""')],
    [OBJECT, value(3, '25'), OBJECT.replace('2', '25')],
    [OBJECT, value(3, 'two'), OBJECT.replace('2', '"two"')],
    [OBJECT, key(0, 'query'), OBJECT.replace('q', 'query')],
    [OBJECT, remove(1), '{"q": "x", "tag": [ "b"], "n": 2}'],
    [OBJECT, remove(3), '{"q": "x", "tag": ["a", "b"]}'],
    [OBJECT, add('k=a%20b'), OBJECT.replace('}', ', "k": "a b"}')],
    [OBJECT, key(1, 'label'), '?q=x&label=a&tag=b&n=2'],
    [JDBC, value(0, 'a;b}'), JDBC.replace('kim', '{a;b}}}')],
    [JDBC, value(1, '100% &'), JDBC.replace('a;b', '100% &')],
    [JDBC, remove(0), JDBC.replace(';user=kim', '')],
    [JDBC, add('encrypt=true'), `${JDBC}encrypt=true;`],
    [MONGO, value(0, '2'), MONGO.replace('w=1', 'w=2')],
  ])('%j, edit %#', (text, edit, after) => {
    const reading = read(text);
    expect(editTyped(reading, edit(reading.url), READERS)).toBe(after);
  });

  test('a value is located where it was typed', () => {
    const { url, source } = read(CURL);
    expect(queryPairs(url).map((pair) => textOf(CURL, source.locate(valueSpan(pair))))).toEqual(['1', 'x y']);
  });

  test('any value reads back as typed, and no other changes', async () => {
    const typed = glued([...'a1 &=+%#;{}"\'\\$!@é😀\n', '%41', 'null'], 5);
    await fc.assert(
      fc.property(fc.constantFrom(CURL, OBJECT, JDBC, MONGO, CHROME), fc.nat(), typed, (text, place, to) => {
        const reading = read(text);
        const params = paramsOf(reading);
        const index = place % params.length;
        const edited = editTyped(reading, value(index, to)(reading.url), READERS);
        expect(paramsOf(read(edited))).toEqual(params.with(index, [params[index][0], to]));
      }),
      { ...SEEDED, numRuns: 1000 },
    );
  });
});
