import type { Span } from '../text/index.ts';
import { decodedKey, splitPairs, type Pair } from './query.ts';
import type { ParsedUrl } from './types.ts';

export interface Param extends Pair {
  /** The key as the tables know it: see `nameOf`. */
  name: string;
}

export interface ParamList {
  span: Span;
  params: Param[];
  inFragment: boolean;
}

/** What is left of `&amp;` at the start of a key, when a link was copied out of HTML. */
const ENTITY_REST = 'amp;';

export function skipEntityRest(text: string, start: number): number {
  let end = start;
  while (text.startsWith(ENTITY_REST, end)) end += ENTITY_REST.length;
  return end;
}

export function nameOf(key: string): string {
  return key.slice(skipEntityRest(key, 0)).toLowerCase();
}

export function readParams(text: string, span: Span | undefined): Param[] {
  return splitPairs(text, span).map((pair) => ({
    start: pair.start,
    end: pair.end,
    keyEnd: pair.keyEnd,
    name: nameOf(decodedKey(text, pair)),
  }));
}

/** What follows this in a fragment is for the browser, and not for the page: `#top:~:text=word`. */
export const TEXT_DIRECTIVE = ':~:';

/** A fragment holds a list, or a route and then its query. A text directive belongs to neither. */
function fragmentSpans(text: string, { start, end }: Span): Span[] {
  const directive = text.indexOf(TEXT_DIRECTIVE, start);
  const listsEnd = directive < 0 ? end : directive;
  const question = text.indexOf('?', start);
  if (question < 0 || question > listsEnd) return [{ start, end: listsEnd }];
  return [
    { start, end: question },
    { start: question + 1, end: listsEnd },
  ];
}

/** Every list of parameters in the link, in order. */
export function paramLists({ input, spans: { query, fragment } }: ParsedUrl): ParamList[] {
  const lists = query ? [{ span: query, params: readParams(input, query), inFragment: false }] : [];
  if (!fragment) return lists;
  for (const span of fragmentSpans(input, fragment)) {
    lists.push({ span, params: readParams(input, span), inFragment: true });
  }
  return lists;
}
