import { wholeInspector } from '../../src/tools/url-parser/inspector.ts';
import * as fc from 'fast-check';
import { parseUrl } from '../../src/core/url/parse.ts';

/** Options that make a property test repeatable and quick. */
export const SEEDED = { seed: 20270102, numRuns: 2000 };

export function parsed(input, base?) {
  const result = parseUrl(input, base && parsed(base));
  if (!result.ok) throw new Error(`${input} does not parse: ${result.code}`);
  return result;
}

/** Strings glued from the given pieces. */
export const glued = (pieces, maxLength = 12) =>
  fc.array(fc.constantFrom(...pieces), { maxLength, size: 'max' }).map((chosen) => chosen.join(''));

const STARTS = [
  '',
  'https://',
  'http:',
  'HTTP://',
  'file:',
  'file://',
  'file:///',
  'ws://',
  'app:',
  'app://',
  'blob:',
  '//',
  'http://[',
  'https://a.b/',
];
const PIECES = [
  ...'//\\:@?#&=.[]% \t\n|^\'"<`{+aZ09é😀\ud800\0',
  ...[
    '..',
    '%2e',
    '%2E',
    '%41',
    '%C3%A9',
    '%FC',
    'example.com',
    'localhost',
    'C:',
    'c|',
    '0x7f',
    '1.2.3.4',
    '256',
    '010',
  ],
  ...['::', '::1', '1:2:3:4:5:6', '0:0', '[::1]', ':80', ':443', '65536', 'xn--', 'ß', '。', '．', '\u00ad'],
];

/** Text that comes close to being a URL in every awkward way. */
export const urlLike = fc.tuple(fc.constantFrom(...STARTS), glued(PIECES)).map((parts) => parts.join(''));

export const BASES = [
  undefined,
  'https://u:p@h.example:8/a/b?q#f',
  'file:///C:/a/b',
  'file://h/a',
  'app://h/a/b',
  'app://h',
  'app:/a',
  'app:opaque?q',
];

export const INSPECTOR = wholeInspector(0);
export const OPENERS = { inflate: INSPECTOR.inflate, openJson: INSPECTOR.specialists.openJson };
