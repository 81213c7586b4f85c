const repeat = (count, make, separator) => Array.from({ length: count }, (_, index) => make(index)).join(separator);
const base64url = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');
const token = (claims) => `${base64url({ alg: 'HS256' })}.${base64url({ sub: 'marker', ...claims })}.c2lnbmF0dXJl`;

export const urlWith = (count) =>
  `https://store.example.org/find?${repeat(count, (index) => `p${index}=a%20${index}`, '&')}`;

/** A third of them carry trackers, and every host is new. */
export const linkList = (count) =>
  repeat(
    count,
    (index) =>
      `https://www.site${index}.example/articles/${index}?id=${index}${index % 3 ? '' : '&utm_source=mail&fbclid=AbC'}`,
    '\n',
  );

const withAnother = (url) => `${url}\nhttps://example.com/find?p1=b`;

const sentences = (count) => repeat(count, (index) => `Marker straße number ${index} & more`, '\n');

/** For each tool: a small input, something that only its result shows, and a large input. */
export const TOOL_INPUTS = {
  'url-parser': { small: urlWith(17), shows: 'store.example.org', large: urlWith(10_000) },
  'url-encoder': { small: sentences(1), shows: 'Marker%20', large: sentences(10_000) },
  'link-cleaner': { small: linkList(3), shows: 'site2.example', large: linkList(10_000) },
  'link-table': { small: linkList(3), shows: 'site2.example', large: linkList(10_000) },
  'url-compare': { small: withAnother(urlWith(17)), shows: 'store.example.org', large: withAnother(urlWith(10_000)) },
  'utm-builder': { small: urlWith(3), shows: 'store.example.org', large: linkList(5000) },
  base64: { small: sentences(1), shows: 'TWFya2Vy', large: sentences(10_000) },
  'jwt-decoder': {
    small: token({}),
    shows: 'marker',
    large: token(Object.fromEntries(Array.from({ length: 10_000 }, (_, index) => [`c${index}`, index]))),
  },
  'slug-generator': { small: sentences(1), shows: 'marker-stra', large: sentences(10_000) },
  'case-converter': { small: sentences(1), shows: 'marker_stra', large: sentences(10_000) },
  'ip-address': {
    small: '198.51.100.77/29',
    shows: '198.51.100.72',
    large: `http://198.51.100.77/?${'a=1&'.repeat(50_000)}`,
  },
  'http-status-codes': { small: '308', large: 'redirect '.repeat(10_000) },
};

/** All go to example.net. */
export const DEEP_LINKS = {
  campaign: 'https://shop.example.net/lamps?id=7&utm_source=news&utm_medium=email',
  'sign-in':
    'https://login.example.net/authorize?client_id=web&response_type=token&redirect_uri=https%3A%2F%2Fapp.example.org%2Fcb%3Fnext%3D%252Fcart',
  deceptive: 'https://paypal.com.secure-login.example.net/',
};
