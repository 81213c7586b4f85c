import { findBadEscape, percentDecodeMapped } from '../encoding/index.ts';
import type { Finding } from '../finding.ts';
import { once } from '../once.ts';
import { codePointName, spanOf, textOf, type Span } from '../text/index.ts';
import type { ParsedUrl } from '../url/index.ts';
import type { CheckCodes } from '../codes.ts';

const scripts = (codes: string): string => `[${codes.replace(/(\w+) ?/g, '\\p{scx=$1}')}]`;
const JOINING = scripts('Arab Syrc Nkoo Mong Deva Beng Guru Gujr Orya Taml Telu Knda Mlym Sinh Mymr Khmr');
const UNSPACED = scripts('Thai Laoo Khmr Mymr');

/** Where spelling needs an invisible character. */
const NEEDED = [
  String.raw`(?<=[\p{ExtPict}\p{EMod}]\ufe0f?)\u200d(?=\p{ExtPict})`,
  String.raw`(?<=\p{ExtPict})[\ufe0e\ufe0f]|\ufe0f(?=\u20e3)`,
  // The flags of England, Scotland and Wales. Other runs of tag characters can hide a message.
  String.raw`(?<=\u{1f3f4})\u{e0067}\u{e0062}[\u{e0061}-\u{e007a}]{3}\u{e007f}`,
  String.raw`(?<=${JOINING})[\u200c\u200d]`,
  String.raw`(?<=${UNSPACED})\u200b(?=${UNSPACED})`,
  String.raw`(?<=[\p{sc=Hani}\p{sc=Mong}])(?:\p{VS}|\u180e)`,
].join('|');
const INVISIBLE = String.raw`[\p{DI}\0-\x08\v\f\x0e-\x1f\x7f-\x9f\u2028\u2029\u2800\ufff9-\ufffb]`;
/** An unusual space is ordinary typography within a text, and a copying accident at its end. */
const TRAILING_SPACE = String.raw`[\xa0\u2000-\u200a\u202f\u205f]$`;
const candidates = once(() => new RegExp(`(?=${INVISIBLE})(?:(${NEEDED})|.)|${TRAILING_SPACE}`, 'gsu'));

/** The embeddings, overrides and isolates, which change the order in which text is drawn. */
const REORDERING = /[\u202a\u202b\u202d\u202e\u2066-\u2068]/;
/** A host, path segment, key or value. */
const PIECE = /[^/?&=#]+/g;
/** A control or a character beyond ASCII, typed or escaped. */
export const WORTH_DECODING = /[^ -~]|%(?:[01c-f]|7f)/i;

interface Hidden extends Span {
  character: string;
}

function findHidden(input: string): Hidden[] {
  const found: Hidden[] = [];
  for (const { 0: raw, index } of input.matchAll(PIECE)) {
    if (!WORTH_DECODING.test(raw)) continue;
    const { text, locate } = percentDecodeMapped(raw);
    // Among bytes that are not UTF-8, an escape that happens to spell such a character is just data.
    const isBinary = findBadEscape(raw)?.cause === 'not-utf8';
    for (const match of text.matchAll(candidates())) {
      const span = locate(spanOf(match));
      if (match[1] || (isBinary && textOf(raw, span) !== match[0])) continue;
      found.push({ start: index + span.start, end: index + span.end, character: match[0] });
    }
  }
  return found;
}

export function invisibleCharacter({ input, spans }: ParsedUrl): Finding<CheckCodes> | undefined {
  if (!WORTH_DECODING.test(input)) return undefined;
  const hidden = findHidden(input);
  const reordering = hidden.find(({ character }) => REORDERING.test(character));
  const inHost = hidden.find(({ start }) => spans.host && start >= spans.host.start && start < spans.host.end);
  const first = reordering ?? inHost ?? hidden[0];
  if (!first) return undefined;
  return {
    code: 'invisible-character',
    variant: reordering ? 'direction' : inHost && 'host',
    severity: reordering ? 'danger' : 'warning',
    span: { start: first.start, end: first.end },
    values: { count: hidden.length, codePoint: codePointName(first.character) },
    fix: hidden.map(({ start, end }) => ({ start, end, insert: '' })),
  };
}
