import { respell, type MainTag } from '../campaigns/index.ts';
import { findSignature } from '../clean/index.ts';
import { applySplices, shifted, type Splice } from '../text/index.ts';
import { readParams } from '../url/index.ts';
import { parseEntry, type Entry } from './entry.ts';

/** One spelling that was chosen for several values of a tag. */
export interface ChosenSpelling {
  tag: MainTag;
  from: string[];
  to: string;
}

/** Changes an entry's text, and gives the splices that did so. */
export type Respeller = (entry: Entry) => Splice[];

/** A signed link, and a value whose end is unclear, stay as they are. */
export function createRespeller(choices: readonly ChosenSpelling[]): Respeller {
  const byTag = new Map<MainTag, Map<string, string>>();
  for (const { tag, from, to } of choices) {
    const chosen = byTag.get(tag) ?? new Map<string, string>();
    // A later choice is made among the results of the earlier ones.
    for (const [typed, earlier] of chosen) if (from.includes(earlier)) chosen.set(typed, to);
    for (const value of from) chosen.set(value, to);
    byTag.set(tag, chosen);
  }

  function splicesOf(entry: Entry): Splice[] {
    const url = byTag.size > 0 ? parseEntry(entry) : undefined;
    if (!url || findSignature(url, readParams(url.input, url.spans.query))) return [];
    return [...byTag]
      .flatMap(([tag, chosen]) => respell(url, tag, chosen))
      .map((splice) => shifted(splice, entry.text.length - url.input.length))
      .filter(({ start, end }) => !entry.doubts?.some((doubt) => doubt > start && doubt <= end))
      .sort((a, b) => a.start - b.start);
  }

  return (entry) => {
    const splices = splicesOf(entry);
    if (splices.length === 0) return splices;
    const growthBefore = (doubt: number): number =>
      splices.reduce((sum, { start, end, insert }) => sum + (end < doubt ? insert.length - end + start : 0), 0);
    entry.doubts = entry.doubts?.map((doubt) => doubt + growthBefore(doubt));
    entry.text = applySplices(entry.text, splices);
    return splices;
  };
}
