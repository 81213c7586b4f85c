import { decodeField, percentDecode } from '../encoding/index.ts';

/** Mail programs often attach these as `application/octet-stream`. */
export const TEXT_FILE = /\.(?:[ct]sv|txt|log|md|markdown|jsonl?|ndjson|x?html?|xml|rss|ics|vcf|eml|mbox)$/i;

/**
 * A parameter that may be percent-encoded (`name*`), come in numbered pieces (`name*0`, `name*1*`), or hold encoded
 * words. Only its ASCII is sure to be right, which is enough for an ending. https://www.rfc-editor.org/rfc/rfc2231
 */
export function readFileName(parameters: Record<string, string>, key: string): string {
  const valueOf = (name: string): string | undefined =>
    `${name}*` in parameters ? percentDecode(parameters[`${name}*`]!) : parameters[name];
  let pieces = '';
  for (let index = 0, piece; (piece = valueOf(`${key}*${index}`)) !== undefined; index += 1) pieces += piece;
  return decodeField(pieces || (valueOf(key) ?? '')).text;
}

/** An attached file seldom has its character set named, but UTF-16 begins with a mark. */
export function charsetByMark([first, second]: Uint8Array): string | undefined {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : undefined;
}
