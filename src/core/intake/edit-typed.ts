import { escapeBeyondAscii, percentDecode, percentEncode } from '../encoding/index.ts';
import type { Readers } from '../extract/index.ts';
import { bracketDots, defang, disarmScheme } from '../findings/index.ts';
import { applySplices, shifted, textOf, type Splice } from '../text/index.ts';
import { parseUrl, type ParsedUrl } from '../url/index.ts';
import { writeBack } from './pieced.ts';
import { standAlone } from './spell-properties.ts';
import { readUrl, type Reading } from './read.ts';

const escapePunctuation = (text: string): string => percentEncode(text, /[.!'()*_]/g);

/** A plus sign, or the escape of any printable ASCII character but `#`, `%`, `&`, `+` and `=`. */
const NEEDLESS_ESCAPE = /\+|%(?!2[356b]|3d)[2-7][\da-f]/gi;

/** One spelling for the queries that mean the same, since curl writes `a+b` where an edit wrote `a%20b`. */
const levelQuery = (url: string): string =>
  url.replace(/\?[^#]*/, (query) =>
    escapeBeyondAscii(query).replace(NEEDLESS_ESCAPE, (escape) => percentDecode(escape, true)),
  );

const isDefanged = ({ notes }: Reading): boolean => notes.some(({ variant }) => variant === 'defanged');
const assumesScheme = ({ notes }: Reading): boolean => notes.some(({ code }) => code === 'scheme-assumed');
const withoutWebScheme = (url: string): string => url.replace(/^https?:/, '');

/** What starts another part, when it is added at the edge of the host. */
const DELIMITER = /[:@/?#]/;

/** A change to the scheme or host as one that writes all of that part, defanged. */
function disarmed({ input, spans: { scheme, host } }: ParsedUrl, splice: Splice): Splice {
  const part = [scheme, host].find((span) => span && span.start <= splice.start && splice.end <= span.end);
  if (!part || DELIMITER.test(splice.insert)) return splice;
  const text = applySplices(textOf(input, part), [shifted(splice, -part.start)]);
  return { ...part, insert: part === host ? bracketDots(text) : disarmScheme(text) };
}

/** Makes edits to a reading's URL in the text that was typed or, where that would read differently, in the bare URL. */
export function editTyped(reading: Reading, splices: readonly Splice[], readers: Readers): string {
  const { typed, source, base, url } = reading;
  if (source.text === typed) return applySplices(typed, splices);
  const keepsScheme = splices.every(({ start }) => start > url.scheme.length);

  function readsAs(again: Reading, wanted: string): boolean {
    // A scheme that nobody typed may follow the edit, as `http` does the port 80.
    const level = (text: string): string =>
      levelQuery(keepsScheme && assumesScheme(again) ? withoutWebScheme(text) : text);
    return level(again.source.text) === level(wanted) && isDefanged(again) === isDefanged(reading);
  }

  // Inside a sentence or brackets, punctuation that is typed into a value would end the link.
  const escaped = splices.map((splice) => ({ ...splice, insert: escapePunctuation(splice.insert) }));
  for (const edits of [splices, escaped]) {
    const written = edits.map((edit) => writeBack(source, isDefanged(reading) ? disarmed(url, edit) : edit));
    const edited = applySplices(
      typed,
      written.sort((a, b) => a.start - b.start),
    );
    const again = readUrl(edited, readers, base);
    if (again?.ok && readsAs(again, applySplices(source.text, edits))) return edited;
  }
  const bare = applySplices(source.text, splices);
  const live = isDefanged(reading) && parseUrl(bare);
  return live && live.ok ? defang(live) : standAlone(reading, bare);
}
