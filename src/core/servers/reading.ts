import { appendTo } from '../append.ts';
import { decodeUtf8 } from '../encoding/index.ts';
import { characterOfHex, textOf } from '../text/index.ts';
import { keySpan, splitPairs, valueSpan } from '../url/index.ts';

/** PHP's `max_input_vars` and the `parameterLimit` of qs. */
export const PARAMETER_LIMIT = 1000;

/** Its message key is `servers.note.<note>`. */
export type ServerNote =
  | 'php-input-vars'
  | 'php-nesting'
  | 'qs-parameter-limit'
  | 'python-blank'
  | 'go-semicolon'
  | 'go-escape'
  | 'go-parameter-limit'
  | 'raw-bytes';

export interface Reading {
  /** The result as JSON on one line, with keys in the runtime's order. */
  text: string;
  note?: ServerNote;
}

export function rawPairs(query: string): [key: string, value: string][] {
  return splitPairs(query, { start: 0, end: query.length }).map((pair) => [
    textOf(query, keySpan(pair)),
    textOf(query, valueSpan(pair)),
  ]);
}

/** Gives one character for each byte, because strings in PHP and Go are bytes and need not be UTF-8. */
export function unescapeBytes(raw: string): string {
  return raw.replace(/\+|%[\da-f]{2}/gi, (match) => (match === '+' ? ' ' : characterOfHex(match.slice(1))));
}

const toBytes = (bytes: string): Uint8Array => new Uint8Array(bytes.length).map((_, at) => bytes.charCodeAt(at));
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

export function bytesToText(bytes: string): string {
  return /[\x80-\xff]/.test(bytes) ? decoder.decode(toBytes(bytes)) : bytes;
}

export function groupByKey(pairs: [string, string][]): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const [key, value] of pairs) appendTo(groups, key, value);
  return groups;
}

/** Unlike `JSON.stringify`, takes a Map, whose numeric keys stay in their order. */
export function toJson(value: unknown): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(toJson).join(', ')}]`;
  const entries = value instanceof Map ? [...value] : Object.entries(value);
  return `{${entries.map(([key, item]) => `${JSON.stringify(key)}: ${toJson(item)}`).join(', ')}}`;
}

/** The reading of a result whose strings came from `unescapeBytes`. */
export function byteReading(result: unknown, note?: ServerNote): Reading {
  const json = toJson(result);
  const text = decodeUtf8(toBytes(json));
  return text === undefined ? { text: bytesToText(json), note: note ?? 'raw-bytes' } : { text, note };
}
