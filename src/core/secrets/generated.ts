// Where in a text the generated values are.
import { spanOf, textOf, type Span } from '../text/index.ts';
import { isGenerated, isWritten } from './looks.ts';
import type { Match, PrivateKind } from './types.ts';

/** Base64's slashes count only in a value: elsewhere they part a path. */
const RUN = /(?<==)(?!\/[a-z\d-]+(?:\/|$))[\w+/-]{16,}={0,2}(?![\w./-])|[\w+-]{8,}(?:={1,2}(?![\w"'/%]))?/g;
const PART = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|[a-z\d]+/gi;
/** The site's own name, which may be any string of letters. Its subdomains are looked at. */
const SITE_NAME =
  /(?<=\/\/(?:[^\s/?#]{0,300}[@.])?)[\w-]{1,63}(?:\.(?:co|com|org|ac|ne|or))?\.[a-z]{2,24}(?![\w.@-])|xn--[\w-]+/gi;

/** The generated stretches of a run: all of it, or only the id in a slug such as `desk-lamp-9f3a7c1e`. */
function generatedIn(run: string): Span[] {
  const parts = [...run.matchAll(PART)];
  const unwritten = parts.filter(([part]) => !isWritten(part));
  if (!unwritten[0]) return [];
  const [first, last] = [unwritten[0], unwritten.at(-1)!];
  const core = {
    start: first === parts[0] ? 0 : first.index,
    end: last === parts.at(-1) ? run.length : spanOf(last).end,
  };
  const isSlug =
    parts.filter(([part]) => part.length > 2 && isWritten(part)).length > 1 && parts.length > 2 * unwritten.length;
  if (!isSlug && run.length >= 20 && core.end - core.start > run.length / 2 && isGenerated(run)) {
    return [parts.length - unwritten.length > 1 ? core : { start: 0, end: run.length }];
  }
  if (!isSlug && isGenerated(textOf(run, core))) return [core];
  return unwritten.filter(([part]) => isGenerated(part)).map((part) => spanOf(part));
}

export function* matchGenerated(text: string): Generator<Match<PrivateKind>> {
  const unnamed = text.includes('.') ? text.replace(SITE_NAME, (name) => ' '.repeat(name.length)) : text;
  for (const { 0: run, index } of unnamed.matchAll(RUN)) {
    for (const { start, end } of generatedIn(run))
      yield { kind: 'generated', name: '', start: index + start, end: index + end };
  }
}

export const looksGenerated = (value: string): boolean => !matchGenerated(value).next().done;
