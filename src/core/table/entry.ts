import { assumedPrefix, parseLink } from '../extract/index.ts';
import type { ParsedUrl } from '../url/index.ts';

/** All that the link table keeps of a link. The rest is worked out for the rows that are read. */
export interface Entry {
  /** As found, without the escapes of its format, and refanged. */
  text: string;
  /** The number of its line, request or code, or a sheet and cell. */
  place: number | string;
  /** The words that are shown for it. */
  label?: string;
  /** Its label shows it among other addresses, which therefore do not pose as it. */
  isInLabel?: boolean;
  doubts?: readonly number[];
  /** What makes the text an address where only its place tells, as for the indicator `example.com`. */
  prefix?: string;
}

export type PlaceKind = 'line' | 'cell' | 'request' | 'code';

export const addressOf = ({ text, prefix = '' }: Entry): string => prefix + text;

/** The parser sees letters in place of `{{campaign}}`. In this URL's `input` the placeholders are back. */
export function parseEntry(entry: Entry): ParsedUrl | undefined {
  const address = addressOf(entry);
  const prefix = assumedPrefix(address);
  const url = parseLink(address, prefix);
  return url.ok ? withPlaceholders(url, address) : undefined;
}

export function withPlaceholders(url: ParsedUrl, address: string): ParsedUrl {
  return url.input.endsWith(address) ? url : { ...url, input: url.input.slice(0, -address.length) + address };
}
