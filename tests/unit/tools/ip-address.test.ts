import * as fc from 'fast-check';
import ipaddr from 'ipaddr.js';
import { expect, test } from 'vitest';
import { parseUrl } from '../../../src/core/url/parse.ts';
import { canonical } from '../../../src/tools/ip-address/address.ts';
import { formsOf, networkOf } from '../../../src/tools/ip-address/describe.ts';
import { rangeOf } from '../../../src/tools/ip-address/ranges.ts';
import { readAddress } from '../../../src/tools/ip-address/read.ts';
import { SEEDED } from '../../support/urls.ts';

const addressOf = (text) => readAddress(text).address;
const network = (text) => networkOf(addressOf(text), readAddress(text).prefix);

test.each([
  ['2001:0db8::0001', '2001:db8::1'],
  ['2001:db8:0:0:0:0:2:1', '2001:db8::2:1'],
  ['2001:db8::1:1:1:1:1', '2001:db8:0:1:1:1:1:1'],
  ['2001:0:0:1:0:0:0:1', '2001:0:0:1::1'],
  ['2001:DB8:0:0:1:0:0:1', '2001:db8::1:0:0:1'],
  ['0:0:0:0:0:ffff:c000:201', '::ffff:192.0.2.1'],
])('RFC 5952 writes %s as %s', (text, wanted) => expect(canonical(addressOf(text))).toBe(wanted));

test.each([
  ' "192.0.2.1"\n',
  'IP: 192.0.2.1.',
  '192[.]0[.]2[.]1',
  '１９２。０。２。１',
  '192.0.2.1:80/admin',
  'http://a:b@192.0.2.1/24?q',
  '3221225985',
  '0xC0000201',
  '0300.0.02.01',
  '192.0.513',
  '[192.0.2.1]',
  'ip=192.0.2.1',
  'root@192.0.2.1',
  '//192.0.2.1/',
  '64 bytes from 192.0.2.1',
  '192.0.2.1 404 GET',
  '١٩٢.٠.٢.١',
])('reads %j', (text) => {
  const { address, prefix } = readAddress(text);
  expect([canonical(address), prefix]).toEqual(['192.0.2.1', undefined]);
});

test.each([
  'http://192.0.2.1@192.0.2.2/',
  'http://192.0.2.1\\@192.0.2.2/',
  'http://192.0.2.1#@192.0.2.2/',
  'http://192.0.2.1,a@b@192.0.2.2/',
  'http://192.0.2.1／@192.0.2.2/',
  'HTTP:///%3192.0X0.2.1:/a,b.1?u=http://192.0.2.2',
])('finds the same host as the URL parser in %s', (url) => {
  expect(canonical(addressOf(url))).toBe(parseUrl(url).host);
});

test('keeps a port, a zone and a mask apart from the address', () => {
  expect(readAddress('[fe80::1%Eth0]:443')).toMatchObject({ port: '443', zone: 'Eth0' });
  expect(readAddress('https://[2001:db8::1]:443/').port).toBe('443');
  for (const text of ['192.0.2.1/255.255.255.192', '192.0.2.1 netmask 255.255.255.192', '192.0.2.1 / 26'])
    expect(readAddress(text).prefix).toBe(26);
});

test('a leading zero is octal, and the decimal reading is named', () => {
  expect(readAddress('192.0.2.010').findings).toMatchObject([
    { code: 'leading-zero', values: { address: '192.0.2.8', decimal: '192.0.2.10' } },
  ]);
});

test.each([
  ['192.0.2.256', 'IPv4-out-of-range-part'],
  ['192.0.2.08', 'ip-octal'],
  ['192.0.2.1/33', 'ip-prefix'],
  ['192.0.2.0/abc', 'ip-prefix'],
  ['::/129', 'ip-prefix'],
  ['192.0.2.1/255.0.255.0', 'ip-mask'],
  ['192.0.2.1 0.0.255.0', 'ip-mask'],
  ['192.0.2.1:65536', 'ip-port'],
  ['10/8', 'ip-short-network'],
  ['[::1', 'ip-bracket'],
  ['192.0.2.1, 192.0.2.2', 'ip-several'],
  ['192.0.2.1-192.0.2.9', 'ip-several'],
  ['192.168.1,5', 'ip-torn'],
  ['192.168.1. 5', 'ip-torn'],
  ['192.168.1;5/24', 'ip-torn'],
  ['192,168.1.5', 'ip-torn'],
  ['192.168.1.1 5', 'ip-torn'],
  ['2001:db8:: 1', 'ip-torn'],
  ['10.0.0.1/2 4', 'ip-torn'],
  ['2001:db8::/6 4', 'ip-torn'],
  ['192,168,1,1', 'ip-torn'],
  ['10.0.0.1:80/33', 'ip-prefix'],
  ['١٩٢.١٦٨.١ ٥', 'ip-torn'],
  ['https://example.com/', 'ip-name'],
  ['1::2::3', 'IPv6-multiple-compression'],
  ['http://192.0.2.256/', 'IPv4-out-of-range-part'],
  ['""', 'ip-name'],
])('refuses %s with %s', (text, code) => expect(readAddress(text).code).toBe(code));

test.each([
  ['192.0.2.77/26', '192.0.2.65', '192.0.2.126', 62n],
  ['192.0.2.0/31', '192.0.2.0', '192.0.2.1', 2n],
  ['192.0.2.9/32', '192.0.2.9', '192.0.2.9', 1n],
  ['0.0.0.0/0', '0.0.0.1', '255.255.255.254', 2n ** 32n - 2n],
  ['2001:db8::1/127', '2001:db8::', '2001:db8::1', 2n],
  ['2001:db8::/64', '2001:db8::1', '2001:db8::ffff:ffff:ffff:ffff', 2n ** 64n - 1n],
])('the hosts of %s', (text, first, last, hosts) => {
  expect(network(text)).toMatchObject({ fields: { first, last }, hosts });
});

test('networks agree with ipaddr.js', async () => {
  const property = fc.property(fc.ipV4(), fc.nat(30), (address, prefix) => {
    const cidr = `${address}/${prefix}`;
    expect(network(cidr).fields).toMatchObject({
      network: String(ipaddr.IPv4.networkAddressFromCIDR(cidr)),
      broadcast: String(ipaddr.IPv4.broadcastAddressFromCIDR(cidr)),
      mask: String(ipaddr.IPv4.subnetMaskFromPrefixLength(prefix)),
    });
  });
  await fc.assert(property, SEEDED);
});

test('every range that ipaddr.js knows is special here too', () => {
  for (const { prototype } of [ipaddr.IPv4, ipaddr.IPv6]) {
    const starts = Object.values(prototype.SpecialRanges)
      .flat(2)
      .filter((item) => typeof item === 'object');
    const unknown = starts.map(String).filter((start) => !rangeOf(addressOf(start)).rfc);
    // RFC 7915 dropped this prefix, and the registry does not list it.
    expect(unknown.filter((start) => start !== '::ffff:0:0:0')).toEqual([]);
  }
});

test.each([
  ['172.31.255.255', 'private', 1918],
  ['172.32.0.0', 'public', undefined],
  ['100.127.0.1', 'shared', 6598],
  ['192.0.0.9', 'anycast', 7723],
  ['192.0.0.11', 'protocol', 6890],
  ['255.255.255.255', 'broadcast', 919],
  ['::1', 'loopback', 4291],
  ['3fff:fff::', 'documentation', 9637],
  ['3fff:1000::', 'public', undefined],
  ['4000::', 'unassigned', undefined],
])('%s is %s', (text, kind, rfc) => {
  const range = rangeOf(addressOf(text));
  expect([range.kind, range.rfc]).toEqual([kind, rfc]);
});

test('other forms', () => {
  expect(formsOf(addressOf('192.0.2.1'))).toMatchObject({
    integer: '3221225985',
    hex: '0xc0000201',
    octal: '0300.00.02.01',
    binary: '11000000.00000000.00000010.00000001',
    reverse: '1.2.0.192.in-addr.arpa',
  });
  // RFC 3596, section 2.5
  expect(formsOf(addressOf('4321:0:1:2:3:4:567:89ab'))).toMatchObject({
    expanded: '4321:0000:0001:0002:0003:0004:0567:89ab',
    reverse: 'b.a.9.8.7.6.5.0.4.0.0.0.3.0.0.0.2.0.0.0.1.0.0.0.0.0.0.0.1.2.3.4.ip6.arpa',
  });
  for (const text of ['64:ff9b::c000:201', '2002:c000:201::']) expect(formsOf(addressOf(text)).ipv4).toBe('192.0.2.1');
});

test.each([
  ['inet addr:192.0.2.1', '192.0.2.1'],
  ['IPアドレス：192.0.2.1', '192.0.2.1'],
  ['١٩٢.٠.٢.١', '192.0.2.1'],
  ['[IPv6:2001:db8::1]', '2001:db8::1'],
  ['face:b00c::1', 'face:b00c::1'],
])('after a label, or in Arabic digits: %s', (text, expected) => {
  expect(canonical(addressOf(text))).toBe(expected);
});

test.each([
  ['10.1.1.0 0.0.0.255', 24, true],
  ['access-list 1 permit 172.16.0.0 0.15.255.255', 12, true],
  ['128.0.0.0/127.255.255.255', 1, true],
  ['10.1.1.1 0.0.0.0', 32, true],
  ['0.0.0.0 255.255.255.255', 0, true],
  ['10.1.1.1 255.255.255.255', 32, false],
  ['0.0.0.0 0.0.0.0', 0, false],
])('%s has the prefix %i', (text, prefix, isWildcard) => {
  expect(readAddress(text)).toMatchObject({ prefix, findings: isWildcard ? [{ code: 'wildcard-mask' }] : [] });
});
