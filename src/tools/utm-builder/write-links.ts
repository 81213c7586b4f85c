import { createEdits, type Format, type FoundLink } from '../../core/extract/index.ts';
import { applySplices, extent } from '../../core/text/index.ts';
import type { Change, Entry } from './links.ts';
import { aroundPlaceholders } from './tag-values.ts';

/** An entry that knows its place in the text. */
export interface Placed extends Entry {
  start: number;
  /** Its `source` is the link's `url.input`. */
  found?: FoundLink;
  /** The scheme that the result gains. */
  prefix?: string;
  /** For the address in a command. */
  spellForShell?: (piece: string) => string;
}

/** The text with changes to some of its links, each spelled as its place demands. */
export function writeChanges(text: string, format: Format, changes: Change[]): string {
  const edits = createEdits();
  for (const [entry, splices] of changes) {
    const { found, prefix = '', spellForShell } = entry as Placed;
    const { source } = found!;
    // A template engine reads its tags before any parser of markup does.
    const spell = (insert: string): string =>
      spellForShell || format === 'markup' || format === 'markdown'
        ? aroundPlaceholders(insert, spellForShell ?? source.spell)
        : source.spell(insert);
    if (prefix) edits.add(found!, { start: extent(source).start, end: extent(source).start, insert: prefix });
    for (const splice of splices) edits.add(found!, { ...source.locate(splice), insert: spell(splice.insert) });
  }
  return applySplices(text, edits.finish());
}
