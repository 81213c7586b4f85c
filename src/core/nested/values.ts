import { spanOf, textOf, type Span } from '../text/index.ts';
import {
  decodedKey,
  hasValue,
  plusIsSpace,
  splitPairs,
  TEXT_DIRECTIVE,
  valueSpan,
  type ParsedUrl,
} from '../url/index.ts';
import { cutValue, type Container } from './node.ts';
import type { Place, ValueNode } from './types.ts';

/** A URL or JSON that stands alone, also in Base64: an equals sign in it does not end a key. */
const KEYLESS = /(?:https?(?::|%3a)|\{"|%7b%22|(?:eyJ|aHR0c)[\w+/-]{8,}={1,2}(?![^&#]))/iy;

/** A bare key counts as a value without a label. */
export function pairValues(from: Container, span: Span, plus: boolean, place: Place = 'query'): ValueNode[] {
  const coding = plus ? 'form' : 'percent';
  return splitPairs(from.text, span).map((pair) => {
    KEYLESS.lastIndex = pair.start;
    return hasValue(pair) && !KEYLESS.test(from.text)
      ? cutValue(from, valueSpan(pair), coding, place, decodedKey(from.text, pair, plus))
      : cutValue(from, { start: pair.start, end: pair.end }, coding, place);
  });
}

/** Shorter segments have no room for anything. */
const SEGMENT = /[^/]{6,}/g;

function pathValues(from: Container, url: ParsedUrl): ValueNode[] {
  const { path } = url.spans;
  if (!path || url.scheme === 'data') return [];
  if (url.opaquePath) return [cutValue(from, path, 'percent', 'path')];
  return Array.from(textOf(from.text, path).matchAll(SEGMENT), (segment) =>
    cutValue(from, spanOf(segment, path.start), 'percent', 'path'),
  );
}

/** A question mark is part of the body. https://fetch.spec.whatwg.org/#data-url-processor */
function dataValues(from: Container, { spans: { path, query } }: ParsedUrl): ValueNode[] {
  if (!path) return [];
  const { end } = query ?? path;
  const comma = from.text.indexOf(',', path.start);
  if (comma < 0 || comma >= end) return [];
  const type = from.text.slice(path.start, comma);
  const body = { start: comma + 1, end };
  const decoded = cutValue(from, body, 'percent', 'data', type);
  // Escapes are the only encoding of a body without Base64, so they are shown as its layer.
  const isEscaped = !declaresBase64(type) && decoded.text !== decoded.origin.raw;
  return [isEscaped ? cutValue(from, body, 'plain', 'data', type) : decoded];
}

export const declaresBase64 = (mediaType: string): boolean => /; *base64 *$/i.test(mediaType);

/** A route or a list of pairs is split before it is decoded. */
const STRUCTURED_FRAGMENT = /^(?:!?\/|https?:|(?!%7b|%5b)[^=\s{["]*=[^=])/i;

function fragmentValues(from: Container, { spans: { fragment } }: ParsedUrl): ValueNode[] {
  if (!fragment) return [];
  const directive = from.text.indexOf(TEXT_DIRECTIVE, fragment.start);
  const own = { start: fragment.start, end: directive < 0 ? fragment.end : directive };
  const coding = STRUCTURED_FRAGMENT.test(textOf(from.text, own)) ? 'plain' : 'percent';
  const values = own.start < own.end ? [cutValue(from, own, coding, 'fragment')] : [];
  if (directive < 0) return values;
  return [
    ...values,
    cutValue(from, { start: directive + TEXT_DIRECTIVE.length, end: fragment.end }, 'plain', 'directive'),
  ];
}

/** The values of a URL in order, none of them opened. `node` is the value whose text the URL is. */
export function urlValues(url: ParsedUrl, node?: ValueNode): ValueNode[] {
  const from = { text: url.input, node };
  const { query } = url.spans;
  const carried =
    url.scheme === 'data' ? dataValues(from, url) : query ? pairValues(from, query, plusIsSpace(url)) : [];
  return pathValues(from, url).concat(carried, fragmentValues(from, url));
}
