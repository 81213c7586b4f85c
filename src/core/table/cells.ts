import { channelOf, readTags } from '../campaigns/index.ts';
import { hasPlaceholder } from '../encoding/index.ts';
import type { Rulebook } from '../rules/index.ts';
import { applySplices } from '../text/index.ts';
import { domainName, splitDomain, type ParsedUrl } from '../url/index.ts';
import { cleanLink, type CleanedLink } from './clean-link.ts';
import { isTag, type Column } from './columns.ts';
import { addressOf, parseEntry, type Entry } from './entry.ts';
import { entryCell, isEntryColumn, partOf, plainCell } from './plain-cells.ts';
import { siteOf } from './text-mismatch.ts';

export const cleanEntry = (entry: Entry, rules: Rulebook): ReturnType<typeof cleanLink> =>
  cleanLink(addressOf(entry), entry.doubts ?? [], rules);

export function urlCell(entry: Entry, url: ParsedUrl, column: Column): string {
  if (isTag(column)) return readTags(url)?.[column] ?? '';
  if (column === 'channel') return channelOf(readTags(url) ?? {}) ?? '';
  if (column !== 'domain') return plainCell(entry, url, column);
  return hasPlaceholder(partOf(url, 'host')) ? '' : splitDomain(domainName(url) ?? '').registrable;
}

/** The site that a link leads to, once its wrappers are off. */
export function siteCell(entry: Entry, { cleaning }: CleanedLink): string {
  const isTemplate = cleaning.hops.length === 0 && hasPlaceholder(entry.text);
  const host = isTemplate ? partOf(parseEntry(entry)!, 'host') : '';
  return hasPlaceholder(host) ? host : siteOf(cleaning.destination);
}

function cleaningCell(entry: Entry, column: Column, rules: Rulebook): string {
  const link = cleanEntry(entry, rules);
  if (column === 'site') return link.ok ? siteCell(entry, link) : '';
  if (!link.ok) return entry.text;
  const isWrapped = link.cleaning.hops.length > 0;
  if (column === 'destination') return isWrapped ? link.cleaning.destination.input : entry.text;
  const cleaned = applySplices(addressOf(entry), link.splices);
  return isWrapped && !link.staysWrapped ? cleaned : cleaned.slice(entry.prefix?.length);
}

export type Cells = (column: Column) => string;

/** The cells that a link has by itself: all but `findings` and `count`. It is parsed only if a cell needs that. */
export function cellsOf(entry: Entry, rules: Rulebook): Cells {
  let url: ParsedUrl | undefined;
  return (column) => {
    if (isEntryColumn(column)) return entryCell(entry, column);
    if (column === 'destination' || column === 'site' || column === 'clean') return cleaningCell(entry, column, rules);
    url ??= parseEntry(entry);
    return url ? urlCell(entry, url, column) : '';
  };
}
