import { covers, indexByHost } from '../../core/rules/index.ts';
import { parseUrl } from '../../core/url/index.ts';

/** What the filter knows of an entry, in lower case. */
export interface Listed {
  names: string[];
  /** Vendors, kinds and sites. The sentences are left out, or `si` would match them all. */
  labels: string;
}

const QUERY_SIGN = /[?&#=,]/;
/** With the semicolon, `&amp;` is passed over too. */
const BEFORE_NAME = /[?&#;]|(?<![?=].{0,200}),/;
const STARTS_AS_LINK = /^(?:https?:\/\/|(?=[\w.-]+\.[a-z]+[/?]))/i;

/** A whole name wins over a prefix. */
function entriesFor<Entry extends Listed>(name: string, entries: Entry[]): Entry[] {
  const named = entries.filter(({ names }) => names.includes(name));
  return named.length > 0 ? named : entries.filter(({ names }) => names.some((pattern) => covers(pattern, name)));
}

/** A whole name shows its own entry alone, and a link, a list or a piece of a query, such as `?fbclid=abc`, those of its names. */
export function matching<Entry extends Listed>(text: string, entries: Entry[]): Entry[] {
  const typed = text.trim().normalize('NFKC').toLowerCase();
  if (QUERY_SIGN.test(typed)) {
    const names = new Set(typed.split(BEFORE_NAME).map((pair) => pair.split('=', 1)[0]!.trim()));
    const found = [...names].flatMap((name) => entriesFor(name, entries));
    // A vendor's name may hold an `&` too.
    if (found.length > 0) return found;
  }
  const named = entries.filter(({ names }) => names.includes(typed.replaceAll(' ', '_')));
  if (named.length > 0) return named;
  const eachWord = typed.split(/\s+/).map((word) => entriesFor(word, entries));
  if (eachWord.length > 1 && eachWord.every(({ length }) => length > 0)) return eachWord.flat();
  return entries.filter(
    ({ names, labels }) => labels.includes(typed) || names.some((name) => name.includes(typed) || covers(name, typed)),
  );
}

/** Of the notes that hold for some sites only, those that do not hold for a pasted link: `t` is no tracker on YouTube. */
export function forOtherSites<Note extends { sites: string[] }>(text: string, notes: Note[]): Note[] {
  const link = text.trim();
  const url = STARTS_AS_LINK.test(link) ? parseUrl(link.replace(STARTS_AS_LINK, 'https://')) : undefined;
  if (!url?.ok) return [];
  const fitting = new Set(indexByHost(notes, ({ sites }) => sites)(url));
  return notes.filter((note) => !fitting.has(note));
}
