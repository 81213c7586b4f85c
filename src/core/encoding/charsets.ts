/** The encodings that a file is read in. Each name is fit for a menu, and is also a label of `TextDecoder`. */
export const CHARSETS = [
  'UTF-8',
  'UTF-16LE',
  'UTF-16BE',
  'Windows-1250',
  'Windows-1251',
  'Windows-1252',
  'Windows-1256',
  'Shift_JIS',
  'GBK',
  'Macintosh',
] as const;

export type Charset = (typeof CHARSETS)[number];

/** For the character set that a mail names. */
export function decoderFor(label: string | undefined): TextDecoder {
  try {
    return new TextDecoder(label, { ignoreBOM: true });
  } catch {
    // Links are ASCII, which nearly every character set has in common.
    return new TextDecoder('windows-1252');
  }
}
