// The places where a wrapper may hold its destination, from which each vendor's reader is made.
import { decodeBase64, decodeUtf8, percentDecode } from '../encoding/index.ts';
import { textOf } from '../text/index.ts';
import { readParams, valueSpan, type ParsedUrl } from '../url/index.ts';
import type { Wrapper } from './types.ts';

// A plus sign is never decoded here: a URL has no spaces, so one inside a wrapper is the destination's own.

export type Read = Wrapper['read'];

export function rawValues({ input, spans }: ParsedUrl, names: readonly string[]): string[] {
  return readParams(input, spans.query)
    .filter(({ name }) => names.includes(name))
    .map((param) => textOf(input, valueSpan(param)));
}

/** As typed, because the parser resolves dots and adds escapes that the destination never had. */
export function typed({ input, spans }: ParsedUrl, part: 'path' | 'query'): string {
  return spans[part] ? textOf(input, spans[part]) : '';
}

export const typedSearch = (url: ParsedUrl): string => (url.spans.query ? `?${typed(url, 'query')}` : '');

export function base64Text(encoded: string): string | undefined {
  const bytes = decodeBase64(encoded);
  return bytes && decodeUtf8(bytes);
}

/** Names are in lower case, and match any. */
export function inParameter(...names: string[]): Read {
  return (url) => rawValues(url, names).map((raw) => percentDecode(raw));
}

/** The pattern's group is the destination. */
export function inPath(pattern: RegExp): Read {
  return (url) => [percentDecode(pattern.exec(typed(url, 'path'))?.[1] ?? '')];
}

const ESCAPED_SCHEME = /^\w+(?::?%2F|%3A)/i;

/** The pattern matches the path up to the destination, which is escaped as a whole, or else has the query as its own. */
export function afterPath(prefix: RegExp): Read {
  return (url) => {
    const path = typed(url, 'path');
    const rest = path.slice(prefix.exec(path)?.[0].length ?? path.length);
    return [rest && (ESCAPED_SCHEME.test(rest) ? percentDecode(rest) : withBothSlashes(rest) + typedSearch(url))];
  };
}

export function inBase64Parameter(name: string): Read {
  return (url) => inParameter(name)(url).map((value) => base64Text(value) ?? '');
}

const HAS_SCHEME = /^[a-z][a-z\d+-]*:(?!\d+(?:[/?#]|$))/i;

/** For a service that is known to add a missing scheme. */
export function withScheme(scheme: string, read: Read): Read {
  return (url) => read(url).map((text) => (!text || HAS_SCHEME.test(text) ? text : `${scheme}://${text}`));
}

/** For a service that has several forms: the first that names anything. */
export function firstOf(...reads: Read[]): Read {
  return (url) => reads.map((read) => read(url)).find((texts) => texts.some(Boolean)) ?? [];
}

/** Some links have lost one of the two slashes. */
export const withBothSlashes = (text: string): string => text.replace(/^(https?:\/)(?!\/)/i, '$1/');
