import { hasPlaceholder, percentDecode } from '../encoding/index.ts';
import { characterOfHex, words } from '../text/index.ts';
import { sourceKind } from './sources.ts';
import type { MainTag } from './tags.ts';

/** A value without its case, separators and encoding. */
export interface Name {
  /** The same for all spellings. */
  key: string;
  words: string[];
  /** It is a site or medium that everybody knows, so it is no slip of another name. */
  isKnown: boolean;
}

const SHORT_SOURCES = new Map(
  Object.entries({
    fb: 'facebook',
    ig: 'instagram',
    insta: 'instagram',
    li: 'linkedin',
    tw: 'twitter',
    yt: 'youtube',
  }),
);
const KNOWN_WORDS = new Set(
  words('email newsletter social organic referral affiliate display banner video audio retargeting podcast print'),
);

/** A plus sign that ends a word is part of it, as in `disney+`. */
const SEPARATORS = /[\s_.\p{Pd}]+|\+(?=[\p{L}\p{N}])/u;
const WORD_START = /(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\d)|(?<=\d)(?=\p{L})/u;
const BETWEEN_WORDS = new RegExp(`${SEPARATORS.source}|${WORD_START.source}`, 'u');

/** `spring%20sale`, left by encoding twice, and `fr%FChling`, in Latin-1. */
function withoutEscapes(value: string): string {
  if (!value.includes('%')) return value;
  return percentDecode(percentDecode(value)).replace(/%([a-f][\da-f])/gi, (_, hex: string) => characterOfHex(hex));
}

/** `Spring Sale`, `spring_sale`, `springSale` and `spring%20sale` have one name; so have the sources `fb` and `facebook.com`. */
export function readName(tag: MainTag, value: string): Name {
  if (hasPlaceholder(value)) return { key: value, words: [], isKnown: false };
  const parts = withoutEscapes(value)
    .normalize('NFKC')
    .split(BETWEEN_WORDS)
    .filter(Boolean)
    .map((word) => word.toLowerCase());
  // Two numbers stay apart, or `1-11` would be `11-1`.
  const key = parts
    .map((word, index) => (/^\d/.test(word) && /\d$/.test(parts[index - 1] ?? '') ? `-${word}` : word))
    .join('');
  if (tag === 'source') {
    const site = SHORT_SOURCES.get(key) ?? value.toLowerCase().replace(/^www\.|\.com$/g, '');
    const known = [key, site].find((name) => !SHORT_SOURCES.has(name) && sourceKind(name));
    if (known) return { key: known, words: [known], isKnown: true };
  }
  const isKnown = tag !== 'campaign' && KNOWN_WORDS.has(key);
  return { key: key || value, words: isKnown ? [key] : parts, isKnown };
}
