import type { Finding } from '../finding.ts';
import { SCRIPT_SCHEMES, type ParsedUrl } from '../url/index.ts';
import { spanOf, type Splice } from '../text/index.ts';
import {
  JSON_URL_ESCAPE,
  looksQuotedPrintable,
  QUOTED_PRINTABLE_URL_ESCAPE,
  readBackslash,
  readEntity,
  SHELL_ESCAPE,
} from '../encoding/index.ts';
import type { UrlCodes } from '../codes.ts';

const HTML_AMPERSAND = /&(?:amp;|#0?38;|#x26;){1,8}/gi;
/** Also an ASCII character by its number, as templates write `/` and `=`. */
const HTML_ESCAPE = new RegExp(`${HTML_AMPERSAND.source}|&#(?:0?[3-9]\\d|x[2-7][\\da-f]);`, 'gi');
const LINE_BREAK = /[\t\n\r][\t\n\r ]*/g;
/** A link that follows a delimiter is a value or an archived address, not a second link. */
const SECOND_LINK = /[\s,;|]https?:\/\/|(?<=[a-z\d])https?:\/\//gi;
/** These parameters hold a list of links, or a message with one. */
const HOLDS_LINKS = /[?&](?:scope|text|body)=[^&\r\n]*$/;

function replacing(
  found: Finding<UrlCodes>,
  text: string,
  pattern: RegExp,
  replace: (match: string) => string,
): Finding<UrlCodes> | undefined {
  const fix: Splice[] = Array.from(text.matchAll(pattern), (match) => ({
    ...spanOf(match),
    insert: replace(match[0]),
  }));
  return fix[0] && { ...found, span: fix[0], fix };
}

function severalLinks({ input, spans }: ParsedUrl): Finding<UrlCodes> | undefined {
  SECOND_LINK.lastIndex = spans.host?.start ?? input.length;
  for (let match; (match = SECOND_LINK.exec(input));) {
    // In `%3Dhttps://…`, what seems the end of a word is an escaped delimiter.
    const followsEscape = /^%[\da-f]{2}$/i.test(input.slice(Math.max(0, match.index - 3), match.index));
    if (followsEscape && /^h/i.test(match[0])) continue;
    const pairStart = Math.max(0, input.lastIndexOf('&', match.index), input.lastIndexOf('?', match.index));
    if (HOLDS_LINKS.test(input.slice(pairStart, match.index + 1))) return undefined;
    const span = { start: input.slice(0, match.index).trimEnd().length, end: input.length };
    return { code: 'several-links', severity: 'warning', span, fix: [{ ...span, insert: '' }] };
  }
  return undefined;
}

export function secondQuestionMark({ input, spans: { query } }: ParsedUrl): Finding<UrlCodes> | undefined {
  if (!query) return undefined;
  const at = input.indexOf('?', query.start);
  if (at < 0 || at >= query.end) return undefined;
  // In a value that is itself a link or path, the question mark starts that link's own query.
  const isNested = /\/|%2f/i.test(input.slice(Math.max(query.start, input.lastIndexOf('&', at)), at));
  if (isNested || !/^[\w.[\]-]+=/.test(input.slice(at + 1, query.end))) return undefined;
  const span = { start: at, end: at + 1 };
  return {
    code: 'second-question-mark',
    severity: 'warning',
    span,
    fix: [{ ...span, insert: at === query.start ? '' : '&' }],
  };
}

function htmlEscaped({ input }: ParsedUrl): Finding<UrlCodes> | undefined {
  const found = replacing({ code: 'html-escaped', severity: 'warning' }, input, HTML_ESCAPE, (match) =>
    readEntity(match.slice(0, match.indexOf(';') + 1)),
  );
  return found && (input.search(HTML_AMPERSAND) < 0 ? { ...found, code: 'html-escaped', variant: 'numeric' } : found);
}

function quotedPrintable({ input }: ParsedUrl): Finding<UrlCodes> | undefined {
  if (!looksQuotedPrintable(input)) return undefined;
  return replacing({ code: 'quoted-printable', severity: 'warning' }, input, QUOTED_PRINTABLE_URL_ESCAPE, (match) =>
    match === '=3D' ? '=' : '',
  );
}

/** A shell escapes the question mark that starts the query. A pattern in a value has its own backslashes. */
function shellEscaped({ input, spans: { query } }: ParsedUrl): Finding<UrlCodes> | undefined {
  return query && input[query.start - 2] === '\\'
    ? replacing({ code: 'shell-escaped', severity: 'warning' }, input, SHELL_ESCAPE, readBackslash)
    : undefined;
}

/** Signs that a valid URL was damaged on its way, each with a fix. */
export function findDamage(url: ParsedUrl): Finding<UrlCodes>[] {
  if (SCRIPT_SCHEMES.has(url.scheme)) return [];
  const several = severalLinks(url);
  return [
    htmlEscaped(url),
    replacing({ code: 'json-escaped', severity: 'warning' }, url.input, JSON_URL_ESCAPE, readBackslash),
    shellEscaped(url),
    several ??
      quotedPrintable(url) ??
      replacing({ code: 'line-break', severity: 'warning' }, url.input, LINE_BREAK, () => ''),
    several ? undefined : secondQuestionMark(url),
  ].filter((finding) => finding !== undefined);
}
