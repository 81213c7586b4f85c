import { maskPlaceholders } from '../encoding/index.ts';
import { slice, type MappedText } from '../text/index.ts';
import { FILE_ENDING, lastValue, sentenceStartIn, type ValueKind } from './last-value.ts';
import { withoutFinalMarks } from './marks.ts';
import type { Place } from './place.ts';
import { isInnerLink } from './starts.ts';
import { NO_DOUBTS } from './types.ts';

const PLAIN_LINK = /^[\w.:/?=&%#+-]*[\w/]$/;
/** A line break, a tag, a space in the host, or a link without a scheme after a space. */
const MORE_THAN_A_LINK = new RegExp(
  String.raw`[\t\n\r]|<\/?[a-z]+[ >]|^\w+:\/\/[^/?#]* |\s(?:www\.|[\w-]{1,63}(?!${FILE_ENDING}\?)\.[a-z.]{2,24}[/?])`,
  'i',
);
/** `Brand | DE | Exact`, `Paid Social`, `my file.pdf`. Anything longer may be a remark. */
const REST_OF_VALUE: Partial<Record<ValueKind, RegExp>> = {
  name: /^(?:\s+(?:[|/-]\s+)?\S+){1,8}$/,
  tag: /^(?: [\p{L}\d]+){1,2}$/u,
  path: new RegExp(`${FILE_ENDING}$`),
};
const NEXT_SCHEME = /(?<=.)https?:\/\//gi;

export function trimmed(value: MappedText): MappedText {
  const text = value.text.trim();
  if (text.length === value.text.length) return value;
  const start = value.text.length - value.text.trimStart().length;
  return slice(value, start, start + text.length);
}

function holdsNextLink(text: string): boolean {
  if (text.indexOf('://', 8) < 0) return false;
  for (const { index } of text.matchAll(NEXT_SCHEME)) if (!isInnerLink(text, index)) return true;
  return false;
}

/**
 * For a cell, a string or the like that starts as a link: the doubts about it as one link, or undefined when it is more
 * than a link. Spaces belong to a campaign's name, and to anything that a further parameter follows.
 */
export function readAsOneLink(value: string, place: Place): readonly number[] | undefined {
  if (holdsNextLink(value)) return undefined;
  if (place === 'link' ? !/[\s<]/.test(value) : PLAIN_LINK.test(value)) return NO_DOUBTS;
  const text = maskPlaceholders(value);
  if (MORE_THAN_A_LINK.test(text) || (place === 'other' && /\s/.test(text))) return undefined;
  const { start, kind } = lastValue(text);
  if (place !== 'link') {
    if (text[0] !== '/' && sentenceStartIn(text.slice(start), kind) >= 0) return undefined;
    const end = withoutFinalMarks(text, 0, text.length);
    // `utm_campaign=Sale!` is as likely a name as the end of a sentence.
    if (end < text.length) return kind === 'name' || text[0] === '/' ? [end] : undefined;
  }
  const space = text.slice(start).search(/\s/);
  const restOfValue = kind === 'tag' && place !== 'link' ? undefined : REST_OF_VALUE[kind];
  if (space < 0 || restOfValue?.test(text.slice(start + space))) return NO_DOUBTS;
  return kind === 'id' ? undefined : [start + space];
}
