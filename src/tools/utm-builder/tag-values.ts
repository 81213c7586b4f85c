import type { Tag } from '../../core/campaigns/index.ts';
import {
  encodeComponent,
  encodeSet,
  maskPlaceholders,
  percentEncode,
  splitAtPlaceholders,
} from '../../core/encoding/index.ts';
import type { Settings } from './inputs.ts';

/** The text after a placeholder's colon, as in `{ifmobile:a & b}`, ends up in the link as it is. */
const IN_DEFAULT_TEXT = encodeSet(' "#%&+;<>');

/** An ad platform's `{keyword}`, as opposed to a template's `{{ name }}` or `{% if %}`. */
const IN_SINGLE_BRACES = /^\$?\{[^{%]/;

/** Changes what lies between the placeholders, which an ad or mail platform must still find. */
export function aroundPlaceholders(
  value: string,
  change: (text: string) => string,
  changeTag = (tag: string): string => tag,
): string {
  return splitAtPlaceholders(value)
    .map((piece, index) => (index % 2 === 0 ? change(piece) : changeTag(piece)))
    .join('');
}

export const withoutPlaceholders = (value: string): string => aroundPlaceholders(value, String, () => ' ');

export function encodeTag(value: string): string {
  return aroundPlaceholders(value, encodeComponent, (tag) =>
    IN_SINGLE_BRACES.test(tag) ? percentEncode(tag, IN_DEFAULT_TEXT) : tag,
  );
}

/** The distinct values between commas. A comma inside a placeholder is part of it. */
function splitValues(text: string): string[] {
  const pieces = maskPlaceholders(text).matchAll(/[^,，、،]+/g);
  const values = Array.from(pieces, ({ 0: piece, index }) => text.slice(index, index + piece.length).trim());
  return [...new Set(values)].filter(Boolean);
}

export const takesSeveral = ({ several }: Settings, tag: Tag): boolean =>
  several === '1' && (tag === 'source' || tag === 'medium');

/** The values that were entered for a tag: none, one or several. */
export function enteredValues(settings: Settings, tag: Tag): string[] {
  return takesSeveral(settings, tag) ? splitValues(settings[tag]) : [settings[tag].trim()].filter(Boolean);
}
