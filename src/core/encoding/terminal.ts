import { rewrite, type MappedText } from '../text/index.ts';

// What a program writes for a terminal and not for its reader, such as the colour in `ESC[01;31m`.

/**
 * A control sequence (ECMA-48, section 5.4), also as JSON spells it and with the `ESC(B` that `tput sgr0` puts before
 * it. It never takes a quote or a backslash, which may be a string's. Or else the marks around a hyperlink's address,
 * as in `ESC]8;;https://example.com/ESC\`.
 */
export const TERMINAL_CONTROL =
  /(?:(?:\x1b\(B)?\x1b|(?<!\\)\\u001[bB])\[[0-?]*[ !#-/]*[@-[\]-~]|\x1b(?:\]8;[ -:<-~]*;|\\)/g;
const MOVES_CURSOR = /[A-IZ`adefjku]$/;

export const hasEscapeCharacter = (text: string): boolean => text.includes('\x1b') || text.includes('\\u001');

function readControl(control: string): string {
  // A bell bounds an address as well, and has no semicolon to split a row and no backslash to escape a letter.
  if (/[;\\]$/.test(control)) return '\x07';
  return MOVES_CURSOR.test(control) ? ' ' : '';
}

/** The text that a person sees, and where hyperlinks lead. What follows a move of the cursor is a new word. */
export const withoutControls = (text: string): MappedText => rewrite(text, TERMINAL_CONTROL, readControl);
