import { rewrite, type MappedText } from '../text/index.ts';

/** How a format breaks a long line. */
export interface Folding {
  /** Matches each break. */
  seam: RegExp;
  write(lineEnd: string): string;
  width: number;
  /** Matches as much as fits on a line, and cuts no character or escape. */
  stretch: RegExp;
}

/** https://www.rfc-editor.org/rfc/rfc5545#section-3.1 */
export const CALENDAR_LINES: Folding = {
  seam: /\r?\n[ \t]/g,
  write: (lineEnd) => `${lineEnd} `,
  width: 75,
  stretch: /.{1,74}/gu,
};

/** A line with an encoded word breaks before white space. https://www.rfc-editor.org/rfc/rfc2047#section-2 */
export const HEADER_LINES: Folding = {
  seam: /\r?\n(?=[ \t])/g,
  write: (lineEnd) => lineEnd,
  width: 76,
  stretch: /(?:.{0,75}[^ \t]|[ \t]*[^ \t]+)(?:[ \t]*$|(?=[ \t]))/g,
};

export function unfold(text: string, seam: RegExp): MappedText {
  return rewrite(text, seam, () => '');
}

export const lineEndOf = (text: string): string => (text.includes('\r\n') ? '\r\n' : '\n');

/** Breaks the lines that an edit has made too long. A text that kept to no width `before` is left that way. */
export function refold(before: string, after: string, { write, width, stretch }: Folding): string {
  const tooLong = new RegExp(`^.{${width + 1},}`, 'gm');
  if (before.search(tooLong) >= 0) return after;
  const seam = write(lineEndOf(before));
  return after.replace(tooLong, (line) => line.match(stretch)!.join(seam));
}
