// The cells of an export: as found, clean or redacted, and defanged or not.
import { percentDecode } from '../encoding/index.ts';
import { bracketDots, defang, defangLinksIn } from '../findings/index.ts';
import type { Rulebook } from '../rules/index.ts';
import { REDACTED, redactions } from '../secrets/index.ts';
import { applySplices, textOf } from '../text/index.ts';
import { cellsOf, type Cells } from './cells.ts';
import type { Column, LinkForm } from './columns.ts';
import { parseEntry, type Entry } from './entry.ts';

/** As in `example.com` or `192.0.2.1`. Mail and chat programs make a link of those in a sentence too. */
const DOT_IN_HOST = /(?<=[\p{L}\p{N}])\.(?=\p{L}{2}|\d{1,3}\.\d)|(?<=\d\.\d{1,3})\.(?=\d)/gu;
const LEADING_HOST = /^(?:\/\/)?[^\s/?#:]+/;

const redact = (text: string): string => applySplices(text, redactions(text));
const holdsLink = (column: Column): boolean => column === 'link' || column === 'destination' || column === 'clean';

/** A link's text may repeat what only the link shows to be a secret: "Your code: 482913". */
function redactLabel({ text, label = '' }: Entry): string {
  const masked = label ? redactions(text).map((mask) => textOf(text, mask)) : [];
  const spellings = masked.flatMap((secret) => [secret, percentDecode(secret)]).filter(Boolean);
  return redact(spellings.reduce((rest, secret) => rest.replaceAll(secret, REDACTED), label));
}

function defangCell(column: Column, text: string): string {
  const url = holdsLink(column) ? parseEntry({ text, place: 0 }) : undefined;
  if (url?.scheme && url.input === text) return defang(url);
  if (column === 'label') return defangLinksIn(text).replace(DOT_IN_HOST, bracketDots);
  const startsWithHost = holdsLink(column) || ['host', 'domain', 'site'].includes(column);
  return defangLinksIn(startsWithHost ? text.replace(LEADING_HOST, bracketDots) : text);
}

/** For a heading, since a parameter's key may be a token or a link. */
export function titleIn({ content, isDefanged }: LinkForm, title: string): string {
  const kept = content === 'redacted' ? redact(title) : title;
  return isDefanged ? defangLinksIn(kept) : kept;
}

function cellsWith(content: LinkForm['content'], entry: Entry, rules: Rulebook): Cells {
  const found = cellsOf(entry, rules);
  if (content === 'found') return found;
  if (content === 'clean') return cellsOf({ ...entry, text: found('clean'), doubts: undefined }, rules);
  const redacted = cellsOf({ ...entry, text: redact(entry.text), doubts: undefined }, rules);
  return (column) =>
    column === 'label' ? redactLabel(entry) : holdsLink(column) ? redact(found(column)) : redacted(column);
}

/** A form holds for every cell, so that no other column gives away what the link's own leaves out. */
export function cellsIn({ content, isDefanged }: LinkForm, entry: Entry, rules: Rulebook): Cells {
  const cells = cellsWith(content, entry, rules);
  return isDefanged ? (column) => defangCell(column, cells(column)) : cells;
}
