// Base64, and compressed data inside it, anywhere in a text.
import { decodeBase64 } from '../encoding/index.ts';
import { COMPRESSED_START } from '../nested/index.ts';
import { once } from '../once.ts';
import { shifted, spanOf, textOf, type Span } from '../text/index.ts';

export type Inflate = (packed: Uint8Array) => Uint8Array | 'too-large' | undefined;

/** Also over several lines, as in a mail. */
const BASE64_RUN = /[\w+/-]{10,}(?:\r?\n(?<=(?<![\w+/-])[\w+/-]{60,80}\r?\n)[\w+/-]{4,})*={0,2}/g;
/** How a URL, JSON and gzip begin, for Base64 that follows a prefix or a path. */
const KNOWN_START = /aHR0c|eyJ|H4sI/;

const mayBeBase64 = (run: string): boolean => run.length >= 12 && /[A-Z]/.test(run) && /[a-z]/.test(run);

const decoder = once(() => new TextDecoder());

/** Only so many bytes are looked at for controls. */
const JUDGED_BYTES = 200;
/** Text has tabs, line breaks and a terminal's escapes, but none of these. */
const isControl = (byte: number): boolean => byte < 9 || (byte > 13 && byte < 27);

/** Nothing for what is no text. `text` is undefined for what unpacks to too much. */
function unpack(run: string, isSaml: boolean, inflate: Inflate): { text?: string } | undefined {
  if (!mayBeBase64(run)) return undefined;
  // What was cut off is read as far as it goes.
  const digits = run.replace(/[\s=]/g, '');
  const bytes = decodeBase64(digits.length % 4 === 1 ? digits.slice(0, -1) : digits);
  if (!bytes) return undefined;
  const unpacked = (isSaml || COMPRESSED_START.test(run)) && inflate(bytes);
  if (unpacked === 'too-large') return {};
  const content = unpacked || bytes;
  if (content.subarray(0, JUDGED_BYTES).some(isControl)) return undefined;
  const text = decoder().decode(content);
  // A few random bytes may lack controls by chance, so those must also start as UTF-8.
  return content.length > 60 || !text.slice(0, 9).includes('\ufffd') ? { text } : undefined;
}

/** Where the Base64 in a run may lie: all of it, from a known start on, or between the slashes of a path. */
function* stretchesOf(run: string): Generator<Span> {
  yield { start: 0, end: run.length };
  const known = run.search(KNOWN_START);
  if (known > 0) yield { start: known, end: run.length };
  if (run.includes('/')) for (const segment of run.matchAll(/[^/]{12,}/g)) yield spanOf(segment);
}

export const mayBePacked = (layer: string): boolean =>
  mayBeBase64(layer) && (layer.match(BASE64_RUN) ?? []).some(mayBeBase64);

/** The stretches of Base64 that hold text. `text` is undefined for one that unpacks to too much. */
export function* openPacked(layer: string, inflate: Inflate): Generator<Span & { text?: string }> {
  for (const { 0: run, index } of layer.matchAll(BASE64_RUN)) {
    if (!mayBeBase64(run)) continue;
    const isSaml = /SAML\w+=$/i.test(layer.slice(Math.max(0, index - 20), index));
    for (const stretch of stretchesOf(run)) {
      const content = unpack(textOf(run, stretch), isSaml, inflate);
      if (!content) continue;
      yield { ...shifted(stretch, index), ...content };
      if (stretch.end === run.length) break;
    }
  }
}
