// From the links that a reader finds to the table's entries.
import { parseLink, type FoundLink } from '../extract/index.ts';
import { extent, textOf } from '../text/index.ts';
import { isWebScheme, parseUrl } from '../url/index.ts';
import type { Entry } from './entry.ts';

/**
 * Tells the links that get a row from the rest. An address that is only shown, as the first is in
 * `[https://a.example](https://b.example)`, is its target's link text, and `#top` leads nowhere.
 */
export function rowsAmong(input: string, take: (link: FoundLink) => void): (link: FoundLink) => void {
  let lastLabel = '';
  let shownBefore: string | undefined;
  return (link) => {
    const { source, role, part } = link;
    if (role === 'label') {
      shownBefore = (part?.text ?? input).startsWith('](', extent(source).end) ? source.text : undefined;
      if (shownBefore || lastLabel.includes(source.text)) return;
    } else if (role === 'target') {
      link.label ??= shownBefore;
      lastLabel = link.label ?? '';
    }
    shownBefore = undefined;
    if (!source.text.startsWith('#')) take(link);
  };
}

/** What of its base stands before a relative link, as it was typed. The parser resolves any dots when the two are joined. */
function prefixFrom(base: string, link: string): string | undefined {
  const url = parseLink(base, '');
  if (!url.ok || !isWebScheme(url.scheme)) return undefined;
  const resolved = parseUrl(link, url);
  if (!resolved.ok || resolved.spans.scheme || resolved.spans.host) return undefined;
  const origin = base.slice(0, (url.spans.port ?? url.spans.host)!.end);
  if (link.startsWith('/')) return origin;
  const path = (url.spans.path && textOf(base, url.spans.path)) || '/';
  return origin + (link.startsWith('?') ? path : path.slice(0, path.lastIndexOf('/') + 1));
}

export const entryOf = ({ source, label, doubts, role, base }: FoundLink, place: Entry['place']): Entry => ({
  text: source.text,
  place,
  label,
  doubts,
  ...(base && role && role !== 'label' && { prefix: prefixFrom(base, source.text) }),
});
