import { expect, test } from 'vitest';
import { inspect } from '../../../src/core/inspect.ts';
import { base64url } from '../../support/nesting.ts';
import { read } from '../../support/reading.ts';
import { INSPECTOR } from '../../support/urls.ts';

const FORGED = 'https://p\u0430ypal.com/';
const IN_PUNYCODE = 'xn--pypal-4ve.com';
const next = (address) => `https://shop.example.com/login?next=${encodeURIComponent(address)}`;

function carried(link) {
  const { findings, destinationFindings } = inspect(read(link).url, INSPECTOR);
  return [...findings, ...destinationFindings].filter(({ code }) => code === 'carried-address');
}

test.each([
  [next(FORGED), IN_PUNYCODE],
  [next('//paypal.com.login.example.net/'), 'example.net'],
  [next('https://www.bank.example@example.net/'), 'example.net'],
  [next(base64url(JSON.stringify({ to: FORGED }))), IN_PUNYCODE],
  [`https://www.google.com/url?q=${encodeURIComponent(next(FORGED))}`, IN_PUNYCODE],
  [`https://id.example.com/a?client_id=1&redirect_uri=${encodeURIComponent(FORGED)}`, IN_PUNYCODE],
  [`intent://scan/#Intent;scheme=x;S.browser_fallback_url=${encodeURIComponent(FORGED)};end`, IN_PUNYCODE],
  ['mailto:kim@example.com?cc=Help <help@p\u0430ypal.com>', IN_PUNYCODE],
  [next('/\\paypal.com.login.example.net'), 'example.net'],
  [next('https:paypal.com.login.example.net'), 'example.net'],
  [next('mailto:help@p\u0430ypal.com'), IN_PUNYCODE],
  ['intent://p\u0430ypal.com/#Intent;scheme=https;end', IN_PUNYCODE],
  ['jdbc:mysql://p\u0430ypal.com/shop', IN_PUNYCODE],
  ['postgres://kim@db.p\u0430ypal.com:5432/shop', `db.${IN_PUNYCODE}`],
])('%s holds an address that poses as another', (link, host) => {
  expect(carried(link)).toMatchObject([{ severity: 'danger', values: { host } }]);
});

test.each([
  next('javascript:alert(1)'),
  next('java\tscript: alert(1)'),
  next('javascript://a/%0aalert(1)'),
  next(next('JavaScript:location=name')),
])('%s holds a script', (link) => {
  expect(carried(link)).toMatchObject([{ variant: 'script', values: { scheme: 'javascript' } }]);
});

test.each([
  next('https://bücher.example/'),
  next('/cart'),
  next('https://example.com via @kim'),
  next('https://example.com.dev.example.com/'),
  next('JavaScript: Array.map() question'),
  next('javascript: the good parts (2008)'),
  'mailto:kim@bücher.example',
  'https://www.google.com/url?q=javascript:alert(1)',
  `https://www.google.com/url?q=${encodeURIComponent(FORGED)}`,
])('%s holds none, or has another finding for it', (link) => expect(carried(link)).toEqual([]));
