// The links in a text that is one value, as a workbook's cell or a QR code is.
import { findLinksInValue, inInput, type Readers } from '../extract/index.ts';
import { extent, type Span } from '../text/index.ts';
import { serializeUrl } from '../url/index.ts';
import { parseEntry, type Entry } from './entry.ts';
import { entryOf, rowsAmong } from './found-links.ts';
import { findIndicators } from './indicators.ts';

function locatedIn(text: string, place: Entry['place'], readers: Readers): [Entry, Span][] {
  const found: [Entry, Span][] = [];
  findLinksInValue(
    text,
    readers,
    rowsAmong(text, (link) => found.push([entryOf(link, place), extent(inInput(link))])),
  );
  if (found.length > 0) return found;
  return findIndicators(text).map((indicator) => [{ text: indicator.text, place, prefix: 'https://' }, indicator]);
}

export const linksInValue = (text: string, place: Entry['place'], readers: Readers = {}): Entry[] =>
  locatedIn(text, place, readers).map(([entry]) => entry);

const WORDS = /[\p{L}\p{N}]/u;

/** A spreadsheet program makes `http://www.example.com/` of `www.example.com`. */
function comparable(entry: Entry): string {
  const url = parseEntry(entry);
  return url ? serializeUrl(url).replace(/^https?:/, '') : entry.text;
}

/** A value that is a link as a whole. If its text is one address, that is only shown; among more, each has a row. */
export function linksInLinkedValue(text: string, target: string, place: Entry['place'], readers: Readers): Entry[] {
  const link: Entry = { text: target, place, label: text === target ? undefined : text };
  // Most texts that are an address are the target's own, or a piece of it.
  const found = target.includes(text) ? [] : locatedIn(text, place, readers);
  const span = found[0]?.[1];
  if (!span || (found.length === 1 && !WORDS.test(text.slice(0, span.start) + text.slice(span.end)))) return [link];
  const own = comparable(link);
  const others = found.map(([entry]) => entry).filter((entry) => comparable(entry) !== own);
  return [{ ...link, isInLabel: others.length < found.length }, ...others];
}
