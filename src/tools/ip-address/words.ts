// Where the address is in the text that was typed.
import { percentDecode, refang } from '../../core/encoding/index.ts';
import { asciiDigits } from '../../core/text/index.ts';
import { parseAddress } from './address.ts';

export interface Pieces {
  host: string;
  port?: string;
  /** What follows a slash. */
  mask?: string;
}

export const LOOKS_LIKE_ADDRESS = /\d\.|\.\d|:[^:]*:|:\/\//;
const SEPARATORS = /[\s,;"'`<>()\p{Pi}\p{Pf}„]+/u;
const AFTER_SCHEME = /:\/\/+([^\s/\\?#]*)\S*/g;
/** Fewer than four numbers. */
const SHORT_IPV4 = /^\.?\d+(?:\.\d+){0,2}\.?$/;
const GROUP_WITH_DIGIT = /^(?=.*\d)[\da-f]{1,4}$/;
/** As in `addr:192.0.2.1` and `[IPv6:2001:db8::1]`. No group of an IPv6 address has such letters. */
const LABEL = /(?<![^\s[])(?:ipv[46]|(?![a-f]+:)\p{L}{2,20}):(?=\d+\.\d|[\da-f]{0,4}:[\da-f]{0,4}:)/gu;
/** `10.0.0.0 / 8` */
const SPACED_SLASH = / \/ ?(?=\d)|\/ (?=\d)/g;
/** A scheme, a user or a setting's name. */
const BEFORE_ADDRESS = /^(?:[^/]*:)?\/\/|^[^/]*[=@]/;
/** A query, a fragment or a full stop. */
const AFTER_ADDRESS = /[?#].*|\.$/;
const HOST_AND_PORT = /^(\[[^\]]*\]|[^:[]*):([^:]*)$/;

/** Without the quotes, labels and defanging around an address. */
export function wordsOf(typed: string): string[] {
  const visible = asciiDigits(typed)
    .toLowerCase()
    .replace(/\p{Cf}/gu, '');
  const { text } = refang(visible);
  // Of a URL only the host and port count. The full parser would refuse a zone, and outweigh this page's budget.
  return text
    .replace(AFTER_SCHEME, (_, authority: string) => `://${percentDecode(authority.split('@').at(-1)!)}`)
    .normalize('NFKC')
    .replaceAll('。', '.')
    .replace(LABEL, '')
    .replace(SPACED_SLASH, '/')
    .split(SEPARATORS)
    .filter(Boolean);
}

/**
 * Whether a number beside the address may be a part of it. One that lacks numbers can have lost any (`192.168.1,5`,
 * `192 168.1.5`), and a whole one its last digits (`192.168.1.1 5`, `2001:db8:: 1`, `10.0.0.0/2 4`).
 */
export function isTorn(words: string[], address: string): boolean {
  const at = words.indexOf(address);
  if (at < 0) return false;
  const [before = '', after = ''] = [words[at - 1], words[at + 1]];
  if (SHORT_IPV4.test(address)) return /^\d+$/.test(before) || /^\d/.test(after);
  const prefix = /\/(\d+)$/.exec(address)?.[1];
  if (prefix) return /^\d+$/.test(after) && Number(prefix + after) <= (address.includes(':') ? 128 : 32);
  return GROUP_WITH_DIGIT.test(after) && typeof parseAddress(address + after) !== 'string';
}

export function piecesOf(word: string): Pieces {
  const [authority = '', ...after] = word.replace(AFTER_ADDRESS, '').replace(BEFORE_ADDRESS, '').split('/');
  const [, host = authority, port] = HOST_AND_PORT.exec(authority) ?? [];
  const rest = after.join('/');
  // After a port, a slash begins a path, unless a prefix's number is all that follows.
  return { host, port, mask: (!port || /^\d{1,2}$/.test(rest) ? rest : '') || undefined };
}
