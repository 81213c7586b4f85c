import { indentXml } from '../../../src/core/nested/xml.ts';
import { deflateSync, gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { flatten } from '../../../src/core/nested/node.ts';
import { editValue } from '../../../src/core/nested/edit.ts';
import { openValues } from '../../../src/core/nested/tree.ts';
import { applySplices, textOf } from '../../../src/core/text/span.ts';
import { base64url, carrying, deflated, ESCAPING_WRAPPERS, jwt, wrapped } from '../../support/nesting.ts';
import { glued, OPENERS, parsed, SEEDED } from '../../support/urls.ts';

const nodes = (link) => flatten(openValues(parsed(link), OPENERS));
const labelled = (link, label) => nodes(link).find((node) => node.label === label);
const limits = (link) => nodes(link).flatMap(({ limit }) => limit ?? []);

const sketch = ({ layer, text }) =>
  layer ? `${layer.kind}(${layer.time ?? layer.children.map(sketch).join(' ')})` : text;
const outline = (link) => openValues(parsed(link), OPENERS).map(sketch).join(' ');

describe('opening', () => {
  test.each([
    ['?r=https%3A%2F%2Fb.example%2Fcb%3Fnext%3D%252Forders%253Fid%253D7', 'url(url(7))'],
    ['?https://b.example/?id=7', 'url(7)'],
    ['?q=a%3D1%26b%3D2', 'query(1 2)'],
    ['?q=a%2520b', 'percent(a b)'],
    ['?f={"id":9007199254740993,"in":[true,"\\u00e9"]}', 'json(9007199254740993 json(true é))'],
    ['?state=eyJ0YWIiOiJiaWxsaW5nIn0', 'base64(json(billing))'],
    ['?eyJ0YWIiOiJiaWxsaW5nIn0=', 'base64(json(billing))'],
    ['?s=eyJhIjoiPz8+Pj4/In0=', 'base64(json(??>>>?))'],
    ['?s=SGVsbG8gd29ybGQ%3D', 'base64(Hello world)'],
    [`#id_token=${jwt({ sub: 'Zoë', exp: 1 })}`, 'query(jwt(json(HS256) json(Zoë timestamp(1000))))'],
    [`?t=${base64url('{"alg":"dir"}')}..AQID.AQID.AQID`, 'jwt(json(dir))'],
    [`?SAMLRequest=${deflated('<samlp:AuthnRequest ID="_1"/>')}`, 'deflate(<samlp:AuthnRequest ID="_1"/>)'],
    [`?z=${gzipSync('{"a":1}').toString('base64url')}`, 'deflate(json(1))'],
    [`?z=${deflateSync('{"name":"Alexandra"}').toString('base64url')}`, 'deflate(json(Alexandra))'],
    ['?Expires=1700000000&createdAt=1700000000123', 'timestamp(1700000000000) timestamp(1700000000123)'],
    ['#!/search?q=a%26b', 'url(a&b)'],
    ['#/caf%C3%A9', 'percent(/café)'],
    ['#top:~:text=C++%20code&text=two', 'query(C++ code two)'],
    [`/a/${base64url('kim@example.org')}/b`, 'base64(kim@example.org)'],
  ])('%s', (rest, expected) => expect(outline(`https://a.example${rest}`)).toBe(expected));

  test.each([
    ['data:text/plain;base64,aGk=', 'base64(hi)'],
    ['data:,100%%20sure?', 'percent(100% sure?)'],
    ['data:application/json,{"a":"x%20y"}', 'percent(json(x y))'],
    ['data:image/png;base64,iVBORw0KGgo=', ''],
  ])('%s', (link, expected) => expect(outline(link)).toBe(expected));

  test.each([
    '?sort=name&view=overview&id=12345678&v=dQw4w9WgXcQ&name=ProductDetails',
    '?id=1700000000&from=2125551234&date=2019123123&time=9999999999',
    '?id=550e8400-e29b-41d4-a716-446655440000&h=d41d8cd98f00b204e9800998ecf8427e',
    '?q=50%25+off&f=a%3Db&next=/orders&list=[a]&q=site:example.com',
    '/PGPClick/Documentation#section-2',
  ])('leaves %s closed', (rest) => expect(outline(`https://a.example${rest}`)).toBe(''));

  test('a span is exact through escapes, and is the whole value below Base64', () => {
    const link = carrying(`https://b.example/?id=a%20b&s=${base64url('{"tab":1}')}`);
    expect(textOf(link, labelled(link, 'id').span)).toBe('a%2520b');
    expect(textOf(link, labelled(link, 'tab').span)).toBe(base64url('{"tab":1}'));
  });
});

describe('limits', () => {
  const layered = (count) => wrapped('x', Array(count + 1).fill(carrying));
  const saml = (text) => `SAMLRequest=${encodeURIComponent(deflated(text))}`;

  test('eight layers open and the ninth does not', () => {
    expect([limits(layered(8)), limits(layered(9))]).toEqual([[], ['layers']]);
  });

  test('decompressed bytes are counted for the whole URL', () => {
    const pair = saml('.'.repeat(4_100_000));
    const opened = openValues(parsed(`https://a.example/?${pair}&${pair}`), OPENERS);
    expect(opened.map(({ layer, limit }) => layer?.kind ?? limit)).toEqual(['deflate', 'inflated']);
  });

  test('a small link cannot unpack to countless values', () => {
    expect(limits(`https://a.example/?${saml(`[${'0,'.repeat(200_000)}0]`)}`)).toEqual(['values']);
  });

  test('deep JSON stops', () => {
    expect(limits(carrying('['.repeat(10_000) + ']'.repeat(10_000)))).toEqual(['depth']);
  });
});

describe('editing', () => {
  const edit = (link, typed) => applySplices(link, [editValue(labelled(link, 'edited'), typed).splice]);

  test('only the changed characters are written, escaped once for each layer', () => {
    const link = 'https://a.example/?u=https://b.example/%3fedited%3DM%25FCller+x&k=%7e';
    expect(edit(link, 'M%FCller& x')).toBe(
      'https://a.example/?u=https://b.example/%3fedited%3DM%25FCller%2526+x&k=%7e',
    );
  });

  test('a string in a data URL is escaped for JSON and for the URL', () => {
    expect(edit('data:,{"edited":"a"}', 'a"#')).toBe('data:,{"edited":"a%5C%22%23"}');
  });

  test.each([
    ['base64url', '{"edited":"a"}', '???>', '{"edited":"???>"}'],
    ['base64', '{"edited":"ab"}', '???>', '{"edited":"???>"}'],
    ['base64url', '{"edited":12,"b":1.50}', '-3e2', '{"edited":-3e2,"b":1.50}'],
  ])('a value under %s keeps that spelling: %s', (spelling, before, typed, after) => {
    const packed = (text) => carrying(Buffer.from(text).toString(spelling));
    expect(edit(packed(before), typed)).toBe(packed(after));
  });

  test.each([
    ['data:text/plain;base64,SGk=', '>>>???!', 'data:text/plain;base64,Pj4+Pz8/IQ=='],
    ['data:text/plain;base64,SGk', '>>>???!', 'data:text/plain;base64,Pj4+Pz8/IQ'],
    ['data:text/plain;base64,SGk%3D', 'H', 'data:text/plain;base64,SA%3D%3D'],
    ['https://a.example/#aGVsbG8gd29ybGQh', '>>>???!', 'https://a.example/#Pj4+Pz8/IQ=='],
    ['https://a.example/aGVsbG8gd29ybGQh', '>>>???!', 'https://a.example/Pj4+Pz8%2FIQ=='],
  ])('the Base64 in %s is escaped no more than it was or must be', (link, typed, after) => {
    expect(applySplices(link, [editValue(nodes(link).at(-1), typed).splice])).toBe(after);
  });

  test('a number takes no text that would break its JSON', () => {
    const number = labelled(carrying('{"edited":1}'), 'edited');
    expect(['', '1.', '01', '1,"b":2'].map((typed) => editValue(number, typed))).toEqual(Array(4).fill(undefined));
  });

  test('what lies under a signature or compression is locked, however deep', () => {
    const locks = [
      carrying(jwt({ s: base64url('{"edited":"a"}') })),
      carrying(deflated('{"edited":"a"}'), 'SAMLRequest'),
    ];
    expect(locks.map((link) => labelled(link, 'edited'))).toMatchObject([
      { editable: false, lockedBy: 'jwt' },
      { editable: false, lockedBy: 'deflate' },
    ]);
  });

  test('a value is retyped through its layers while the link no longer shows them', () => {
    let link = 'https://a.example/?q=a%2520b&z=1';
    let node = nodes(link).at(-1);
    for (const typed of ['b', 'b ', 'b c']) {
      const edited = editValue(node, typed);
      [link, node] = [applySplices(link, [edited.splice]), edited.node];
    }
    expect(link).toBe('https://a.example/?q=b%2520c&z=1');
  });

  test('XML is indented, and an edit to that changes no other character', () => {
    const xml = '<?xml version="1.0"?><a x="1"><b>text</b><c/><d><e/></d></a>';
    const indented = indentXml(xml);
    expect(indented.text).toBe(
      '<?xml version="1.0"?>\n<a x="1">\n  <b>text</b>\n  <c/>\n  <d>\n    <e/>\n  </d>\n</a>',
    );
    expect(
      textOf(xml, indented.locate({ start: indented.text.indexOf('<e/>'), end: indented.text.indexOf('<e/>') + 4 })),
    ).toBe('<e/>');
  });

  test('the value reads as typed, and every other value as before', async () => {
    const text = glued([...'a4 +&=#?/%"\\é😀\n', '%41', '%FC'], 5);
    const raw = glued([...'a4+%/=', '%41', '%FC', '%C3', '%C3%A9', '%26'], 5);
    const wrappers = fc.array(fc.constantFrom(...ESCAPING_WRAPPERS), { minLength: 1, maxLength: 3 });
    const others = (link) => nodes(link).flatMap((node) => (/^[az]$/.test(node.label) ? node.text : []));
    await fc.assert(
      fc.property(raw, text, fc.nat(5), wrappers, (value, insert, at, around) => {
        const link = wrapped(`https://b.example/?a=%7e&edited=x${value}&z=+`, around);
        const typed = [...labelled(link, 'edited').text].toSpliced(at + 1, 1, insert).join('');
        const after = edit(link, typed);
        expect(labelled(after, 'edited').text).toBe(typed);
        expect(others(after)).toEqual(others(link));
      }),
      { ...SEEDED, numRuns: 1000 },
    );
  });
});
