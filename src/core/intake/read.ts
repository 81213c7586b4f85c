import { decodeJsonString, JSON_URL_ESCAPE } from '../encoding/index.ts';
import type { Finding, Refusal } from '../finding.ts';
import { MAX_LAYERS, refuseLongText } from '../limits.ts';
import { extent, rewrite, textOf, unmapped } from '../text/index.ts';
import { emptyUrl, parseUrl, type ParsedUrl, type ParseResult } from '../url/index.ts';
import { isValidByAccident } from './accidents.ts';
import { missingPrefix } from './assumptions.ts';
import { trimBlanks } from './blanks.ts';
import { knownCause } from './causes.ts';
import { parseConnectionString } from './connection.ts';
import { leftOutNotes, type Requested } from './left-out.ts';
import { refine, type PiecedText } from './pieced.ts';
import { fromProperties } from './properties.ts';
import { linksIn } from './links-in.ts';
import { repairsOf, type RepairName } from './repairs.ts';
import type { Readers } from '../extract/index.ts';
import type { LimitCodes, UrlCodes } from '../codes.ts';

/** The URL that typed text stands for. */
export interface Reading {
  ok: true;
  typed: string;
  base?: ParsedUrl;
  /** Its spans refer to `source.text`. */
  url: ParsedUrl;
  /** The typed text after repairs. */
  source: PiecedText;
  /** What was assumed or repaired. */
  notes: Finding<LimitCodes | UrlCodes>[];
}

/** Text that lacks only its start. What looks like markup in its path or query is its own. */
const LACKS_ONLY_START = /^(?:[\w-]+\.[\w.-]+(?::\d+)?)?(?:\/(?!\/)|\?)\S*$/;

/** After these notes, the text's own backslash escapes have been read. */
const ESCAPES_READ = new Set<string | undefined>(['read', 'command', 'fetch', 'json']);

const BARE_IPV6 = /^[\da-f]{0,4}(?::[\da-f]{0,4}){2,7}$/gi;

/** Without a base, a bare path or query keeps its dot segments and gains no host. */
function parseBare(text: string): ParseResult {
  const url = parseUrl(text, emptyUrl());
  return url.ok && url.spans.path && !text.startsWith('/') ? { ...url, path: textOf(text, url.spans.path) } : url;
}

/**
 * Reads a URL as people paste it. Gives undefined for blank text; a refusal's span refers to `typed`.
 * The rules are in docs/input.md.
 */
export function readUrl(
  typed: string,
  readers: Readers,
  base?: ParsedUrl,
): Reading | Refusal<LimitCodes | UrlCodes> | undefined {
  const tooLong = refuseLongText(typed);
  if (tooLong) return tooLong;
  let source: PiecedText = unmapped(typed);
  const notes: Finding<LimitCodes | UrlCodes>[] = [];
  const accept = (url: ParsedUrl): Reading => ({ ok: true, typed, base, url, source, notes });
  const refuse = (refusal: Refusal<LimitCodes | UrlCodes>): Refusal<LimitCodes | UrlCodes> => ({
    ...refusal,
    span: refusal.span && source.locate(refusal.span),
  });

  function adopt(repaired: Requested | undefined, variant: RepairName | 'spaces' | 'properties'): boolean {
    if (!repaired || repaired.text === source.text) return false;
    source = refine(source, () => repaired);
    if (!notes.some((note) => note.variant === variant))
      notes.push({ code: 'input-repaired', severity: 'info', variant });
    notes.push(...leftOutNotes(repaired.leftOut));
    return true;
  }

  /** Between double quotes, backslash escapes are those of JSON or a program's source. */
  function unescapeString(): void {
    const place = extent(source);
    if (typed[place.start - 1] !== '"' || textOf(typed, place).search(JSON_URL_ESCAPE) < 0) return;
    source = refine(source, decodeJsonString);
    notes.push({ code: 'json-escaped', severity: 'info', variant: 'read' });
  }

  function repair(): boolean {
    for (const [variant, repaired] of repairsOf(source.text, readers)) if (adopt(repaired, variant)) return true;
    return false;
  }

  // With a base nearly anything is a relative URL, and the standard's reading is what was asked for.
  const standard = base && typed.trim() ? parseUrl(typed, base) : undefined;
  if (standard?.ok) return accept(standard);

  let result;
  for (let round = 0; ; round += 1) {
    adopt(trimBlanks(source.text), 'spaces');
    if (!notes.some(({ variant }) => ESCAPES_READ.has(variant))) unescapeString();
    if (source.text === '') return typed.trim() ? { ok: false, code: 'not-a-url' } : undefined;
    adopt(fromProperties(source.text), 'properties');
    const connection = parseConnectionString(source.text);
    if (connection) {
      const variant = connection.host!.includes(',') ? 'hosts' : undefined;
      notes.push({ code: 'connection-string', variant, severity: 'info' });
      return accept(connection);
    }
    result = parseUrl(source.text);
    if (result.ok && !isValidByAccident(result))
      return accept(base ? (parseUrl(source.text, base) as ParsedUrl) : result);
    const cause = knownCause(source.text);
    if (cause) return refuse(cause);
    if (LACKS_ONLY_START.test(source.text)) break;
    if (round > MAX_LAYERS) return { ok: false, code: 'too-deep', values: { limit: MAX_LAYERS } };
    if (!repair()) break;
  }

  if (!result.ok && !base) source = refine(source, (text) => rewrite(text, BARE_IPV6, (address) => `[${address}]`));
  const { text } = source;
  if (base && !result.ok) {
    const resolved = parseUrl(text, base);
    if (resolved.ok || !base.opaquePath) return resolved.ok ? accept(resolved) : refuse(resolved);
  }
  if (!result.ok && result.code !== 'missing-scheme-non-relative-URL') return refuse(result);
  const prefix = missingPrefix(text);
  if (prefix === undefined) {
    const { another } = linksIn(text, readers);
    if (another) return refuse({ ok: false, code: 'several-links', span: extent(another) });
    // What seemed valid by accident stands, since no repair found another reading.
    return result.ok ? accept(result) : refuse({ ok: false, code: 'not-a-url' });
  }
  source = refine(source, () => rewrite(text, /^/g, () => prefix));
  const isBare = prefix === '' || prefix === '?';
  const url = isBare ? parseBare(source.text) : parseUrl(source.text);
  if (!url.ok) return refuse(url);
  notes.push(
    isBare
      ? { code: 'no-host', severity: 'info' }
      : { code: 'scheme-assumed', severity: 'info', values: { scheme: url.scheme } },
  );
  return accept(url);
}
