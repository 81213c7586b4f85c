import type { Rulebook } from '../rules/index.ts';
import { cleanUrl, type Cleaning, type Tracker } from '../clean/index.ts';
import { hasPlaceholder, holdsStructure, percentEncode } from '../encoding/index.ts';
import { assumedPrefix, parseLink } from '../extract/index.ts';
import { shifted, textOf, type Splice } from '../text/index.ts';
import type { ParsedUrl, ParseFailure } from '../url/index.ts';

export interface CleanedLink {
  ok: true;
  url: ParsedUrl;
  /** Its removals that are `putBack` stay because their end is unclear. */
  cleaning: Cleaning;
  /** The changes to the link as it was found. */
  splices: Splice[];
  /** The link is a redirect that was left whole, because its end is unclear. */
  staysWrapped: boolean;
}

/** What would end a link in one format or another. */
const ENDS_A_LINK = /[\0- "'<>`|\\{}]|[^\0-\x7f\p{L}\p{N}\p{M}]/gu;
/** The brackets of an IPv6 address are the only ones that a URL needs. */
const SQUARE_BRACKET = /(?<!^https?:\/\/(?:[^/?#]*@)?)\[|(?<!^https?:\/\/(?:[^/?#]*@)?\[[\da-f:.]{2,45})\]/gi;
const PAIRED_PARENTHESES = /\([^()]*\)/g;
/** In `Tom & Jerry`, `R&D` and `Sale #1`, the delimiter is more likely part of the name. */
const NAME_GOES_ON = /^(?: [&#]|.&(?: |\p{Lu}[^=&#]*(?:[&#]|$)))/u;

/** Spells an http(s) destination so that it takes a wrapper's place in a text, and no more than that place. */
function inertDestination(destination: string): string {
  // Before the query, a backslash is a slash, and escaping it could change the host.
  const slashed = destination.replace(/^[^?#]*/, (head) => head.replaceAll('\\', '/').replace(/:\/*/, '://'));
  const url = percentEncode(percentEncode(slashed, ENDS_A_LINK), SQUARE_BRACKET);
  return /[()]/.test(url.replace(PAIRED_PARENTHESES, '')) ? percentEncode(url, /[()]/g) : url;
}

/** Cleans a found link, making only the changes that are right wherever it ends. */
export function cleanLink(text: string, doubts: readonly number[], rules: Rulebook): CleanedLink | ParseFailure {
  const prefix = assumedPrefix(text);
  const url = parseLink(text, prefix);
  if (!url.ok) return url;

  function isUnclear({ span, kind }: Tracker): boolean {
    const { start, end } = shifted(span, -prefix.length);
    return (
      doubts.some((doubt) => doubt > start && doubt <= end + Number(text[end] === '&' && doubt === text.length)) ||
      (kind === 'campaign' && /[&#]/.test(text[end] ?? '') && NAME_GOES_ON.test(text.slice(end - 1, end + 100))) ||
      holdsStructure(textOf(text, { start, end }), text.slice(end, end + 12))
    );
  }

  let cleaning = cleanUrl(url, rules, isUnclear);
  if (cleaning.hops.length === 0) {
    const splices = prefix ? cleaning.deletions.map((splice) => shifted(splice, -prefix.length)) : cleaning.deletions;
    return { ok: true, url, cleaning, splices, staysWrapped: false };
  }
  // The spans of a destination's trackers are not the wrapper's.
  cleaning = cleanUrl(url, rules);
  const staysWrapped = doubts.length > 0 || hasPlaceholder(text);
  // A wrapper that still has `&amp;` stands in HTML that was read as text.
  const insert = inertDestination(cleaning.text).replaceAll('&', text.includes('&amp;') ? '&amp;' : '&');
  const splices = staysWrapped ? [] : [{ start: 0, end: text.length, insert }];
  return { ok: true, url, cleaning, splices, staysWrapped };
}
