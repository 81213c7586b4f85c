import { rewrite, spanOf, type MappedText, type Span } from '../text/index.ts';

/** Matches what must be escaped: controls, everything beyond ASCII, and `extra` (the body of a character class). */
export function encodeSet(extra: string): RegExp {
  return new RegExp(`[\\0-\\x1f\\x7f${extra}]|[^\\0-\\x7f]+`, 'g');
}

export function escapeByte(byte: number): string {
  return `%${byte.toString(16).toUpperCase().padStart(2, '0')}`;
}

function escapeMatch(match: string): string {
  const code = match.charCodeAt(0);
  return code < 0x80 ? escapeByte(code) : encodeURIComponent(match.toWellFormed());
}

/** https://url.spec.whatwg.org/#string-utf-8-percent-encode */
export function percentEncode(text: string, set: RegExp): string {
  return text.replace(set, escapeMatch);
}

export function escapeBeyondAscii(text: string): string {
  return percentEncode(text, /[^\0-\x7f]+/g);
}

export function encodeComponent(text: string): string {
  return encodeURIComponent(text.toWellFormed());
}

const TAIL = '%[89ab][\\da-f]';

/** One well-formed UTF-8 character as escapes (RFC 3629, section 4). Needs the `i` flag. */
export const ESCAPED_CHARACTER = `%(?:[0-7][\\da-f]|(?:c[2-9a-f]|d[\\da-f]|e0%[ab][\\da-f]|ed%[89][\\da-f]|(?:e[1-9a-cef]|f0%[9ab][\\da-f]|f[1-3]${TAIL}|f4%8[\\da-f])${TAIL})${TAIL})`;

// Tabs and line breaks count for nothing, because the URL parser drops them.
const ENCODED = new RegExp(`${ESCAPED_CHARACTER}|[\\t\\n\\r]`, 'gi');
const FORM_ENCODED = new RegExp(`${ENCODED.source}|\\+`, 'gi');

const MAY_BE_ENCODED = /[%+\t\n\r]/;

function decodeMatch(match: string): string {
  return match.length > 1 ? decodeURIComponent(match) : match === '+' ? ' ' : '';
}

/** Decodes a part of a URL. A broken escape, or one that is not UTF-8, stays as typed. */
export function percentDecode(raw: string, plusIsSpace = false): string {
  if (!MAY_BE_ENCODED.test(raw)) return raw;
  return raw.replace(plusIsSpace ? FORM_ENCODED : ENCODED, decodeMatch);
}

/** `percentDecode`, remembering where each character came from. */
export function percentDecodeMapped(raw: string, plusIsSpace = false): MappedText {
  return rewrite(raw, plusIsSpace ? FORM_ENCODED : ENCODED, decodeMatch, encodeComponent);
}

export const STRAY_PERCENT = /%(?![\da-f]{2})/gi;

export interface BadEscape extends Span {
  /** `stray-percent`: no escape follows. `cut-off`: the escape or its character is incomplete. */
  cause: 'stray-percent' | 'cut-off' | 'not-utf8';
}

const GOOD_ESCAPE = new RegExp(ESCAPED_CHARACTER, 'iy');
const CUT_OFF = new RegExp(
  `(?:%[cd][\\da-f]|%e[\\da-f](?:${TAIL})?|%f[0-4](?:${TAIL}){0,2})%[89ab]?(?![\\da-f]|u[\\da-f]{4})|%[\\da-f]$|%(?:e[\\da-f]|f[0-4](?:${TAIL})?)${TAIL}$`,
  'iy',
);
const BYTE = /%[\da-f]{2}/iy;

/** The first percent sign that does not begin a UTF-8 character. */
export function findBadEscape(raw: string): BadEscape | undefined {
  for (let at = raw.indexOf('%'); at >= 0; at = raw.indexOf('%', GOOD_ESCAPE.lastIndex)) {
    GOOD_ESCAPE.lastIndex = CUT_OFF.lastIndex = BYTE.lastIndex = at;
    if (GOOD_ESCAPE.test(raw)) continue;
    const cutOff = CUT_OFF.exec(raw);
    if (cutOff) return { cause: 'cut-off', ...spanOf(cutOff) };
    const byte = BYTE.exec(raw);
    return byte ? { cause: 'not-utf8', ...spanOf(byte) } : { cause: 'stray-percent', start: at, end: at + 1 };
  }
  return undefined;
}
