import { TAGS, type Tag } from '../../core/campaigns/index.ts';
import type { Refusal } from '../../core/finding.ts';
import { readAsTyped } from '../../core/intake/index.ts';
import { applySplices, type Splice } from '../../core/text/index.ts';
import { ownValue, readLink, type Link } from './link.ts';
import type { ToolCodes } from './message-codes.ts';
import { NO_LINKS } from './nothing.ts';

export const MAX_LINKS = 100_000;
export const TOO_MANY_LINKS: Refusal<ToolCodes> = { ok: false, code: 'too-many-links', values: { limit: MAX_LINKS } };

/** A link, or a line that has none. */
export interface Entry {
  line: number;
  /** What a refusal's span refers to. */
  typed: string;
  link: Link | Refusal<ToolCodes>;
}

export type Change = [entry: Entry, splices: Splice[]];

export interface Links {
  entries: Entry[];
  /** Those of their links that can be tagged. */
  taggable: Link[];
  /** The value that all of those have for a tag, or undefined where they differ. */
  shared: Partial<Record<Tag, string>>;
  /** The text is one link and nothing else that counts, so the result is that link alone. */
  isSingle: boolean;
  /** Lines whose end the reader can settle, or has settled. */
  openLines: number;
  /** The whole text with changes to some links, which are given in order. */
  write(changes: Change[]): string;
  refusal?: Refusal<ToolCodes>;
}

export function gather(entries: Entry[], known: Partial<Links> = {}): Links {
  const taggable = entries.flatMap(({ link }) => (link.ok && !link.isSigned ? link : []));
  const shared = TAGS.map((tag) => {
    const first = taggable[0] ? ownValue(taggable[0], tag) : '';
    return [tag, taggable.every((link) => ownValue(link, tag) === first) ? first : undefined];
  });
  return { ...NO_LINKS, entries, taggable, shared: Object.fromEntries(shared), ...known };
}

/** Nothing that could be a label, a cell, an escape, a placeholder or a second link. */
const PLAIN_LINK = /^https?:\/\/(?!.*(?::\/\/|%%))[\w./:?=&%#+~@-]+$/;

/** What `readLinks` gives for no text or one plain link, so that the page can load the readers later. */
export function readPlainLink(text: string): Links | undefined {
  if (text === '') return gather([]);
  const url = PLAIN_LINK.test(text) ? readAsTyped(text)?.url : undefined;
  return (
    url &&
    gather([{ line: 1, typed: text, link: readLink(url, text) }], {
      write: ([change]) => applySplices(text, change?.[1] ?? []),
    })
  );
}
