import { maskPlaceholders } from '../encoding/index.ts';
import type { MappedText } from '../text/index.ts';
import { throughControls } from './controls.ts';
import type { Place } from './place.ts';
import { readProse } from './prose.ts';
import { isRelativeLink, mayHoldLink, startsWithLink } from './starts.ts';
import { NO_DOUBTS, type Scan } from './types.ts';
import { readAsOneLink, trimmed } from './whole.ts';

// What the readers of formats do with each cell, string, attribute or text node.

/** A closing tag, a tag with an attribute, or one that needs neither. */
export const MARKUP = /<(?:\/[a-z][\w:-]{0,40}>|[a-z][\w:-]{0,40}\s+[\w:-]{1,40}\s?=|w?br\b|!doctype\b|\?xml\b)/i;
/** HTML in a feed in a mail is about as deep as real documents go. */
export const MAX_DEPTH = 4;

/** Words, which may be markup in their turn, as a product's description in a table is. */
export function readText(region: MappedText, scan: Scan): void {
  if (!mayHoldLink(region.text)) return;
  const { markup } = scan.readers;
  if (markup && scan.depth < MAX_DEPTH && MARKUP.test(region.text)) markup(region, { ...scan, depth: scan.depth + 1 });
  else readProse(region, scan);
}

/** A place that holds a link or words. */
export function readValue(typed: MappedText, outer: Scan, place: Place = 'link'): void {
  if (!mayHoldLink(typed.text)) return;
  const [value, scan] = throughControls(typed, outer);
  const source = trimmed(value);
  const { text } = source;
  const isLink = startsWithLink(text) || (text[0] === '/' && isRelativeLink(text));
  const doubts = isLink && readAsOneLink(text, place);
  if (doubts) scan.found({ source, doubts });
  else readText(value, scan);
}

/** What an attribute takes in when its closing quote is missing or of the other kind. */
const RUNS_OVER_MARKUP = /["']\s*\/?>|["']\s+[\w-]+=|\s[\w-]+=$|<\/?[a-z]+[\s/>]/i;

/** A place that holds nothing but an address, such as `href`. */
export function readAddress(value: MappedText, scan: Scan): void {
  const source = trimmed(value);
  const { text } = source;
  const isScript = /^(?:javascript|vbscript):/i.test(text);
  if (!isScript && RUNS_OVER_MARKUP.test(maskPlaceholders(text))) return readProse(value, scan);
  const isLink = isScript || startsWithLink(text) || isRelativeLink(maskPlaceholders(text));
  if (isLink || (scan.everyAddress && text)) scan.found({ source, doubts: NO_DOUBTS });
  else readText(value, scan);
}
