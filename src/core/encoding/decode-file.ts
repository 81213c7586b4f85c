// The detector is large: load this file with `import()`, in a worker, and keep it out of `index.ts`.
import { chardet } from 'jschardet';
import type { FileCodes } from '../codes.ts';
import type { Refusal } from '../finding.ts';
import type { Charset } from './charsets.ts';

export interface DecodedFile {
  ok: true;
  /** With the byte order mark, if there is one. */
  text: string;
  charset: Charset;
}

const BY_DETECTOR_NAME: Record<string, Charset> = {
  ascii: 'UTF-8',
  'utf-8': 'UTF-8',
  // With a byte order mark, whose order it does not give.
  'utf-16': 'UTF-16LE',
  'utf-16-le': 'UTF-16LE',
  'utf-16-be': 'UTF-16BE',
  cp1250: 'Windows-1250',
  cp1251: 'Windows-1251',
  cp1252: 'Windows-1252',
  cp1256: 'Windows-1256',
  cp932: 'Shift_JIS',
  gb18030: 'GBK',
  'mac-roman': 'Macintosh',
};

const OPTIONS = { includeEncodings: Object.keys(BY_DETECTOR_NAME), compatNames: false };

/** Bell, backspace, end of file and escape, as in a log with colour codes, count as binary. */
const TEXT_CONTROLS = [0x07, 0x08, 0x1a, 0x1b];
/** `BMW`, `ID3`, `MZ-1` and `OTTO` start like a bitmap, a song, a program and a font. */
const MAGIC_INITIALS = Array.from('BIMO', (letter) => letter.charCodeAt(0));
const SPACE = 0x20;
/** Cutting between blocks keeps a file's signature, and the pairs of UTF-16. */
const BLOCK_BYTES = 32;

/**
 * The bytes from where plain ASCII ends (all of them if it never does), with those that mislead blanked. The detector
 * judges by the start of its input, and has no option for either.
 */
function sampleOf(bytes: Uint8Array): Uint8Array {
  // An early zero is a clue to UTF-16 or a binary file. A later one is a stray.
  const firstClue = bytes.findIndex((byte, at) => byte >= 0x80 || (byte === 0 && at < BLOCK_BYTES));
  return bytes
    .subarray(firstClue - (firstClue % BLOCK_BYTES))
    .subarray(0, chardet.DEFAULT_MAX_BYTES)
    .map((byte, at) => (TEXT_CONTROLS.includes(byte) || (at === 0 && MAGIC_INITIALS.includes(byte)) ? SPACE : byte));
}

/** Bytes that are not valid in the encoding read as U+FFFD. A binary file is refused even if an encoding is chosen. */
export function decodeFile(bytes: Uint8Array, chosen?: Charset): DecodedFile | Refusal<FileCodes> {
  const { encoding } = chardet.detect(sampleOf(bytes), OPTIONS);
  const detected = encoding === 'utf-16' && bytes[0] === 0xfe ? 'UTF-16BE' : BY_DETECTOR_NAME[encoding ?? ''];
  if (!detected) return { ok: false, code: 'not-text' };
  const charset = chosen ?? detected;
  return { ok: true, text: new TextDecoder(charset, { ignoreBOM: true }).decode(bytes), charset };
}
