import {
  CALENDAR_LINES,
  decodeEntities,
  decodeQuotedPrintable,
  MARKDOWN_ESCAPE,
  percentDecodeMapped,
  readBackslash,
  refang,
  unfold,
} from '../encoding/index.ts';
import { characterOfHex, derive, rewrite, slice, type MappedText } from '../text/index.ts';

// The escapes under which a text may hide a secret. These need no valid URL, since a broken one is just what goes into a bug report.

interface Escaping {
  /** Whether a text, and then a piece, has such escapes. */
  sign: RegExp;
  /** A stretch between the delimiters that such escapes stand for, so that a value's end is still known once decoded. */
  piece: RegExp;
  decode(piece: string): MappedText;
}

const BACKSLASH = new RegExp(String.raw`\\u[\da-fA-F]{4}|\\[nrt]|${MARKDOWN_ESCAPE.source}`, 'g');
const WHOLE = /[^]+/g;

/** Outermost first. */
const ESCAPINGS: Escaping[] = [
  { sign: /=\r?\n|=3D[^]*?=3D/, piece: WHOLE, decode: (text) => decodeQuotedPrintable(text, new TextDecoder()) },
  { sign: /\n(?<=\S{40}\r?\n)[ \t]\S/, piece: WHOLE, decode: (text) => unfold(text, CALENDAR_LINES.seam) },
  {
    sign: /\\[^a-mo-qsv-zA-Z\d]/,
    piece: /(?:[^"\\\r\n]+|\\.)+/g,
    decode: (text) => rewrite(text, BACKSLASH, readBackslash, (piece) => piece.replaceAll('"', '\\"')),
  },
  { sign: /&(?:amp|quot|apos|[lg]t|#\w+);/, piece: /[^\s"<>]+/g, decode: decodeEntities },
  { sign: /hxxp|[[(](?:\.|dot|at|@|:|:\/\/)[\])]/i, piece: /\S+/g, decode: refang },
  // Proofpoint writes `-` for `%` and `_` for `/`.
  {
    sign: /https?-3A__/,
    piece: /[\w.%-]+/g,
    decode: (text) =>
      rewrite(text, /-[\dA-F]{2}|_/g, (escape) => (escape === '_' ? '/' : characterOfHex(escape.slice(1)))),
  },
  // Where slashes are escaped, those that are not part one value from the next.
  { sign: /%2f/i, piece: /[^\s"<>&#/]+/g, decode: percentDecodeMapped },
  { sign: /%[\da-f]{2}/i, piece: /[^\s"<>&#]+/g, decode: percentDecodeMapped },
];

/** Hands over each escaped piece of a text, decoded, and gives what is left with spaces in their place. */
export function openEscaped(layer: MappedText, visit: (inner: MappedText, isWhole: boolean) => void): string {
  let rest = layer.text;
  for (const { sign, piece, decode } of ESCAPINGS) {
    if (!sign.test(rest)) continue;
    const around = { ...layer, text: rest };
    rest = rest.replace(piece, (text: string, start: number) => {
      const inner = sign.test(text) && derive(slice(around, start, start + text.length), (escaped) => decode(escaped));
      if (!inner || inner.text === text) return text;
      visit(inner, piece === WHOLE);
      return ' '.repeat(text.length);
    });
  }
  return rest;
}
