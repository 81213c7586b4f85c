import { shifted, unmapped, type MappedText } from '../text/index.ts';
import type { Format } from './format-names.ts';
import { readAs } from './formats.ts';
import type { FoundLink, Scan } from './types.ts';
import { readValue } from './value.ts';

export interface HowToRead extends Pick<Scan, 'readers' | 'lineRest' | 'everyAddress'> {
  format: Format;
}

/** Hands over each link in turn, so that a file with millions never has them all in memory. */
export function findLinks(
  text: string,
  { format, readers, lineRest, everyAddress }: HowToRead,
  found: Scan['found'],
): void {
  readAs(format, unmapped(text), { readers, lineRest, everyAddress, depth: 0, found });
}

/** For a text that is one value, as a workbook's cell is. */
export function findLinksInValue(text: string, readers: Scan['readers'], found: Scan['found']): void {
  readValue(unmapped(text), { readers, everyAddress: true, depth: 0, found });
}

/** A link as it lies in the input. Inside a packed part, all of it lies where the part does. */
export function inInput({ source, part }: Pick<FoundLink, 'source' | 'part'>): MappedText {
  if (!part) return source;
  if (part.outer) return inInput({ source, part: part.outer });
  const { start, end, isPacked } = part;
  return { ...source, locate: (span) => (isPacked ? { start, end } : shifted(source.locate(span), start)) };
}

/** `www.a` and a space. */
const SHORTEST_LINK = 6;

/** Counts starts first, which is quick, so that only a text near the limit is read for this. */
export function hasMoreLinksThan(limit: number, text: string, how: HowToRead): boolean {
  if (text.length <= limit * SHORTEST_LINK) return false;
  let starts = 0;
  for (const start = /:\/\/|www\.|\.[a-z]{2,24}[/?]/gi; starts <= limit && start.test(text);) starts += 1;
  if (starts <= limit) return false;
  let links = 0;
  const enough = new RangeError();
  try {
    findLinks(text, how, () => {
      if ((links += 1) > limit) throw enough;
    });
  } catch (error) {
    if (error !== enough) throw error;
  }
  return links > limit;
}
