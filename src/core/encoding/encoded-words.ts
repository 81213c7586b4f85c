import { applySplices, type Span, type Splice } from '../text/index.ts';
import { decodeBase64, encodeBase64 } from './base64.ts';
import { decoderFor } from './charsets.ts';
import { HEADER_LINES, lineEndOf, refold } from './folding.ts';
import { byteOfUnit } from './quoted-printable.ts';
import { spliceBytes } from './splice-bytes.ts';

// A mail's header holds other letters as `=?UTF-8?B?w7w=?=` or `=?UTF-8?Q?=C3=BC?=`. https://www.rfc-editor.org/rfc/rfc2047

/** RFC 2231 lets a language follow the character set. */
export const ENCODED_WORD = /(=\?([\w.:-]+)(?:\*[\w-]+)?\?([bq])\?)([!->@-~]*)\?=/gi;
const Q_UNIT = /=[\da-f]{2}|./gi;
/** What the Q encoding may leave as it is in every kind of field. */
const Q_LITERAL = /[a-z\d!*+/-]/i;
/** A changed word is cut when it outgrows both this and its old length. It still fits after a field's name. */
const SHORT_WORD_LENGTH = 50;

/** An encoded word, or the plain text between two. */
interface Piece {
  typed: string;
  text: string;
  isWord: boolean;
  write(splices: Splice[]): string;
}

export interface DecodedField {
  text: string;
  /** Where `text` changes between plain and encoded. A space must stand there, so no splice may cross. */
  borders: number[];
  /** The field as typed, with splices of `text` that insert only ASCII. A word that does not change keeps its bytes. */
  write(splices: Splice[]): string;
}

interface Coding {
  bytes: Uint8Array | undefined;
  encode(bytes: Uint8Array): string;
}

/** A byte is written as the word has it already. */
function readQ(encoded: string): Coding {
  const units = encoded.match(Q_UNIT) ?? [];
  const bytes = Uint8Array.from(units, (unit) => byteOfUnit(unit === '_' ? ' ' : unit));
  const known = new Map(units.map((unit, index) => [bytes[index], unit]));
  function spell(byte: number): string {
    const character = String.fromCharCode(byte);
    return Q_LITERAL.test(character) ? character : `=${byte.toString(16).toUpperCase().padStart(2, '0')}`;
  }
  return { bytes, encode: (changed) => Array.from(changed, (byte) => known.get(byte) ?? spell(byte)).join('') };
}

const deletion = (start: number, end: number): Splice[] => [{ start, end, insert: '' }];

/** Near the middle, and after ASCII if it can be: a character set that is not known may have letters of two bytes. */
function cutOf(letters: string[]): number {
  const cuts = letters.slice(0, -1).flatMap((letter, index) => (letter < '\x80' ? index + 1 : []));
  return cuts[cuts.length >> 1] ?? letters.length >> 1;
}

/** `gap` is the white space after the word before, which is not part of the text. */
function readWord([typed, head, charset, kind, encoded]: RegExpExecArray, gap: string, fold: string): Piece {
  const { bytes, encode } = /q/i.test(kind!)
    ? readQ(encoded!)
    : { bytes: decodeBase64(encoded!), encode: encodeBase64 };
  if (!bytes) return plain(gap + typed);
  const decoder = decoderFor(charset);
  const text = decoder.decode(bytes);

  /** A word has at most 75 characters, holds whole letters, and is never empty. */
  function wordsOf(content: Uint8Array): string[] {
    const letters = [...decoder.decode(content)];
    if (letters.length === 0) return [];
    const word = `${head}${encode(content)}?=`;
    if (letters.length === 1 || word.length <= Math.max(typed.length, SHORT_WORD_LENGTH)) return [word];
    const whole = letters.join('');
    const middle = letters.slice(0, cutOf(letters)).join('').length;
    return [deletion(middle, whole.length), deletion(0, middle)].flatMap((otherHalf) =>
      wordsOf(spliceBytes(content, decoder.encoding, whole, otherHalf)),
    );
  }

  function write(splices: Splice[]): string {
    const words = wordsOf(spliceBytes(bytes!, decoder.encoding, text, splices)).join(fold);
    return words && gap + words;
  }
  return { typed: gap + typed, text, isWord: true, write };
}

function plain(text: string): Piece {
  return { typed: text, text, isWord: false, write: (splices) => applySplices(text, splices) };
}

function piecesOf(field: string): Piece[] {
  const fold = `${lineEndOf(field)} `;
  const pieces: Piece[] = [];
  let from = 0;
  for (const match of field.matchAll(ENCODED_WORD)) {
    const between = field.slice(from, match.index);
    const isGap = pieces.at(-1)?.isWord && /^[ \t\r\n]*$/.test(between);
    if (!isGap) pieces.push(plain(between));
    pieces.push(readWord(match, isGap ? between : '', fold));
    from = match.index + match[0].length;
  }
  return [...pieces, plain(field.slice(from))];
}

/** What falls into a piece of a splice that touches it. The insert goes where the splice starts. */
function within({ start, end }: Span, splice: Splice): Splice {
  const insert = splice.start >= start ? splice.insert : '';
  return { start: Math.max(splice.start, start) - start, end: Math.min(splice.end, end) - start, insert };
}

function writePieces(pieces: Piece[], splices: Splice[]): string {
  let [end, next] = [0, 0];
  const written = pieces.map(({ typed, text, write }, index) => {
    const span = { start: end, end: (end += text.length) };
    const own: Splice[] = [];
    // What is added between two pieces goes into a word, if there is one.
    const takesEnd = !pieces[index + 1]?.isWord;
    for (let splice; (splice = splices[next]) && (splice.start < end || (takesEnd && splice.end === end)); next += 1) {
      own.push(within(span, splice));
      if (splice.end > end) break;
    }
    return own.length > 0 ? write(own) : typed;
  });
  return written.join('');
}

/** Takes one field of a header, with its line end. */
export function decodeField(field: string): DecodedField {
  const pieces = piecesOf(field);
  const borders: number[] = [];
  let text = '';
  for (const [index, piece] of pieces.entries()) {
    if (index > 0 && piece.isWord !== pieces[index - 1]!.isWord) borders.push(text.length);
    text += piece.text;
  }
  return { text, borders, write: (splices) => refold(field, writePieces(pieces, splices), HEADER_LINES) };
}
