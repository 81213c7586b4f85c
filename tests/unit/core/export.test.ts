import { describe, expect, test } from 'vitest';
import { asQueryObject } from '../../../src/core/export/query-object.ts';
import { asCurl, asJavaScript, asPython } from '../../../src/core/export/snippets.ts';
import { serializeUrl } from '../../../src/core/url/serialize.ts';
import { eachWith, echoServer, requestOf } from '../../support/echo-server.ts';
import { read } from '../../support/reading.ts';
import { parsed } from '../../support/urls.ts';

const host = await echoServer();
const basic = (text) => `Basic ${Buffer.from(text).toString('base64')}`;

// Credentials, the rest as typed, and what the server must get.
const CASES = [
  ['', '/a[1-3]?b[]={x,y}', '/a[1-3]?b[]={x,y}'],
  ['', '/a/../b/%2e%2E/c/./d?e=/../f', '/c/d?e=/../f'],
  ['', '/it\'s/$HOME/!!?q="$(id)"`id`\\n&r=\'', "/it's/$HOME/!!?q=%22$(id)%22`id`\\n&r=%27"],
  ['', '/é 😀?é=a b+c', '/%C3%A9%20%F0%9F%98%80?%C3%A9=a%20b+c'],
  ['', '/%7e%2f%FC?%7E=%c3%A9&p=100%&flag#a#b', '/%7e%2f%FC?%7E=%c3%A9&p=100%&flag'],
  ['', '?a=1', '/?a=1'],
  ['', '//a?', '//a?'],
  ["kim%40x:p%3A'$é@", '/', '/', basic("kim@x:p:'$é")],
  ['key@', '/', '/', basic('key:')],
  [':pw@', '/', '/', basic(':pw')],
].map(([credentials, rest, target, authorization]) => ({ credentials, rest, target, authorization }));

describe.each([
  ['curl', asCurl, 'curl', ['sh', '-c']],
  ['JavaScript', asJavaScript, process.execPath, [process.execPath, '--input-type=module', '-e']],
  ['Python', asPython, 'python3', ['python3', '-c']],
])('as %s', (_, write, program, command) => {
  eachWith(program, CASES, 'requests $credentials $rest', async ({ credentials, rest, target, authorization }) => {
    const code = write(parsed(`http://${credentials}${host}${rest}`));
    expect(await requestOf(...command, code)).toEqual({ method: 'GET', host, target, authorization });
  });

  test('names a host in ASCII', () => expect(write(parsed('https://münchen.de'))).toContain('//xn--mnchen-3ya.de/'));

  test('has nothing for what is no web address', () => {
    expect([parsed('mailto:kim@example.com'), read('?a=1').url].map(write)).toEqual([undefined, undefined]);
  });
});

describe('asQueryObject', () => {
  test.each([
    ['https://example.com/', '{}'],
    ['https://example.com/?q=a+b&tag=x&n=007&tag=%C3%A9&flag', '{"q":"a b","tag":["x","é"],"n":"007","flag":""}'],
    ['https://example.com/?__proto__=a&__proto__=b&constructor=c', '{"__proto__":["a","b"],"constructor":"c"}'],
    ['mailto:kim@example.com?subject=1+1', '{"subject":"1+1"}'],
  ])('%s', (input, json) => expect(JSON.stringify(asQueryObject(parsed(input)))).toBe(json));

  test('reads back as the same query', () => {
    const json = JSON.stringify(asQueryObject(parsed('https://example.com/?q=a%26b&q=%22&__proto__=1')));
    expect(serializeUrl(read(json).url)).toBe('?q=a%26b&q=%22&__proto__=1');
  });
});
