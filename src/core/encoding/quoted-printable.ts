import { derive, rewrite, type MappedText } from '../text/index.ts';
import { unfold, type Folding } from './folding.ts';
import { escapeBeyondAscii, ESCAPED_CHARACTER } from './percent.ts';

// The source of an e-mail writes `=` as `=3D`, and breaks long lines with a final `=`.
// https://www.rfc-editor.org/rfc/rfc2045#section-6.7

export const QUOTED_PRINTABLE_LINES: Folding = {
  seam: /=[ \t]*\r?\n/g,
  write: (lineEnd) => `=${lineEnd}`,
  width: 76,
  stretch: /.{1,75}=$|.{1,75}(?:$|(?<!=.?))/g,
};

/** What of it shows in a URL. */
export const QUOTED_PRINTABLE_URL_ESCAPE = /=3D|=\r?\n/g;
const BARE_EQUALS = /=(?![\dA-F]{2}|\r?\n|\w?$)/;
const BYTE = '=[\\da-f]{2}';
const UTF8_CHARACTER = new RegExp(`${ESCAPED_CHARACTER.replaceAll('%', '=')}|${BYTE}`, 'gi');
const DOUBLE_BYTE_CHARACTER = new RegExp(`=[89a-f][\\da-f](?:${BYTE}|[@-~])?|${BYTE}`, 'gi');
const SINGLE_BYTE_CHARACTER = new RegExp(BYTE, 'gi');

/** Such text has no plain equals sign. One `=3D` alone may be a search for 3D. */
export function looksQuotedPrintable(text: string): boolean {
  return text.includes('=3D') && !BARE_EQUALS.test(text) && text.match(QUOTED_PRINTABLE_URL_ESCAPE)!.length > 1;
}

function characterIn({ encoding }: TextDecoder): RegExp {
  if (encoding === 'utf-8') return UTF8_CHARACTER;
  return /jis|euc|gb|big5/.test(encoding) ? DOUBLE_BYTE_CHARACTER : SINGLE_BYTE_CHARACTER;
}

export const byteOfUnit = (unit: string): number =>
  unit.length > 1 ? parseInt(unit.slice(1), 16) : unit.charCodeAt(0);

/** What is written into it must be a piece of a URL, whose other letters are then percent-encoded. */
export function decodeQuotedPrintable(text: string, decoder: TextDecoder): MappedText {
  const read = (escapes: string): string =>
    escapes === '=3D' ? '=' : decoder.decode(Uint8Array.from(escapes.match(/=..|./g)!, byteOfUnit));
  const spell = (piece: string): string => escapeBeyondAscii(piece).replaceAll('=', '=3D');
  return derive(unfold(text, QUOTED_PRINTABLE_LINES.seam), (joined) =>
    rewrite(joined, characterIn(decoder), read, spell),
  );
}
