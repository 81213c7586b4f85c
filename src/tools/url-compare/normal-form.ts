import { escapeByte } from '../../core/encoding/index.ts';
import { characterOfHex } from '../../core/text/index.ts';

const UNRESERVED = /[\w.~-]/;
/** Marks a `%` that starts no escape, so that it equals neither `%25` nor an escape with what is decoded after it. */
const STRAY_PERCENT = '%?';

function normalEscape(escape: string): string {
  if (escape === '%') return STRAY_PERCENT;
  const character = characterOfHex(escape.slice(1));
  return UNRESERVED.test(character) ? character : escape.toUpperCase();
}

/** Equal for parsed parts that are equivalent. https://www.rfc-editor.org/rfc/rfc3986#section-6.2.2 */
export function normalPart(part: string): string {
  return part.replace(/%(?:[\da-f]{2})?/gi, normalEscape);
}

/**
 * Equal for parsed keys or values that stand for the same bytes, whether or not those are UTF-8.
 * A semicolon stays apart from `%3B`, because some servers split at it or drop its pair.
 */
export function normalValue(text: string, plusIsSpace: boolean): string {
  return text.replace(/%(?:[\dA-Fa-f]{2})?|[^\w.~;-]/g, (match) => {
    if (match.startsWith('%')) return normalEscape(match);
    return match === '+' && plusIsSpace ? '%20' : escapeByte(match.charCodeAt(0));
  });
}
