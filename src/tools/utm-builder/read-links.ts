// Loaded after the first paint: everything for text that is more than one plain link.
import { holdsPartOfBlock, maskPlaceholders } from '../../core/encoding/index.ts';
import {
  assumedPrefix,
  FILE_ENDING,
  findFormat,
  findLinks,
  inInput,
  isCampaignTag,
  lastValue,
  lineCounter,
  parseLink,
  type Format,
  type FoundLink,
  type LineRest,
  type Readers,
} from '../../core/extract/index.ts';
import type { Finding, Refusal } from '../../core/finding.ts';
import type { ToolCodes } from './message-codes.ts';
import { fromProperties, readUrl } from '../../core/intake/index.ts';
import { refuseLongText } from '../../core/limits.ts';
import { chain, derive, excerpt, extent, rewrite } from '../../core/text/index.ts';
import { argumentFinder } from './commands.ts';
import { readLink } from './link.ts';
import { gather, MAX_LINKS, TOO_MANY_LINKS, type Links } from './links.ts';
import { writeChanges, type Placed } from './write-links.ts';

export { loadReaders, readersFor } from '../../core/extract/index.ts';

/** In these, a line without a link is part of the format, and nothing to report. */
const DOCUMENTS: Format[] = ['markup', 'markdown', 'json', 'mail', 'calendar'];
/** In the others, a command's quotes cannot be told from the format's. */
const WITH_COMMANDS: Format[] = ['text', 'list', 'markdown'];
const FILE_NAME = new RegExp(`^[^/]*(?:${FILE_ENDING}|\\.(?:md|js|json|xml|css|gif|svg|webp|mp[34]|zip))\\s*$`, 'i');
/** A number, a time or an abbreviation, which a parser takes for a host: `3.5`, `12:30`, `e.g.` */
const NO_HOST = /^\s*(?:\d+(?:[.:]\d+){1,2}|(?:\p{L}\.)+\p{L}?)\s*$/u;
/** Repairs that put a URL together from pieces, in text where a tag has no place: `curl -G example.com -d a=1`. */
const ASSEMBLED = new Set<string | undefined>(['json', 'properties', 'command']);
const NO_LINK: Refusal<ToolCodes> = { ok: false, code: 'not-a-url' };
const HAS_WORDS = /[\p{L}\p{N}]/u;

/** Tags go last and replace old ones, which is safe only where the end is known. */
function hasUnclearEnd({ source: { text }, doubts }: FoundLink): boolean {
  // Where a condition holds the `?`, nobody can tell whether a tag is to follow `?` or `&`.
  if (holdsPartOfBlock(text.slice(0, maskPlaceholders(text).indexOf('?') + 1))) return true;
  return doubts.some((doubt) => !text[doubt]?.trim() || isCampaignTag(lastValue(text).kind));
}

function readFound(found: FoundLink): Omit<Placed, 'line' | 'start'> {
  const typed = found.source.text;
  if (fromProperties(typed)) return { typed, link: NO_LINK };
  const prefix = assumedPrefix(typed);
  const url = parseLink(typed, prefix);
  if (!url.ok) return { typed: prefix + typed, link: url };
  if (hasUnclearEnd(found))
    return { typed, link: { ok: false, code: 'unclear-end', span: { start: found.doubts[0]!, end: typed.length } } };
  // An attribute or a destination without a scheme is relative, and stays so.
  const isCompleted = prefix !== '' && !found.role;
  const notes: Finding<ToolCodes>[] = isCompleted
    ? [{ code: 'scheme-assumed', severity: 'info', values: { scheme: url.scheme } }]
    : [];
  const source = prefix ? derive(found.source, (text) => rewrite(text, /^/g, () => prefix)) : found.source;
  return {
    typed,
    link: readLink(url, source.text, notes),
    found: { ...found, source },
    prefix: isCompleted ? prefix : '',
  };
}

/** A line in which no link was found may be one that needs a repair, such as a bare `example.com`. */
function readLine(
  text: string,
  { 0: typed, index }: RegExpExecArray,
  readers: Readers,
  mayBeLink: boolean,
): Omit<Placed, 'line' | 'start'> {
  const reading = mayBeLink ? readUrl(typed, readers) : undefined;
  if (!reading?.ok) return { typed, link: reading ?? NO_LINK };
  const { url, source, notes } = reading;
  if (notes.some(({ variant }) => ASSEMBLED.has(variant))) return { typed, link: NO_LINK };
  // To a parser `n/a` is a path and `report.pdf` a host, but to anyone else they are no links.
  if (url.host ? FILE_NAME.test(typed) : !url.opaquePath && !/^[/?]/.test(url.input)) return { typed, link: NO_LINK };
  const isCompleted = notes.some(({ code }) => code === 'scheme-assumed');
  if (isCompleted && NO_HOST.test(typed)) return { typed, link: NO_LINK };
  const inText = chain(excerpt(text, { start: index, end: index + typed.length }), source);
  const prefix = isCompleted ? url.input.slice(0, url.input.indexOf('//') + 2) : '';
  return { typed, link: readLink(url, url.input, notes), found: { source: inText, doubts: [] }, prefix };
}

/** Finds the links as the link cleaner does. Pictures and the words that a link shows are not tagged. */
export function readLinks(text: string, readers: Readers, rest?: LineRest): Links {
  const tooLong = refuseLongText(text);
  if (tooLong) return gather([], { refusal: tooLong });
  const format = findFormat(text);
  const isOneWord = !/\s/.test(maskPlaceholders(text.trim()));
  const placed: Placed[] = [];
  const lineAt = lineCounter(text);
  const linesWithLinks = new Set<number>();
  const linesWithOptions = new Set<number>();
  const argumentAt = argumentFinder(WITH_COMMANDS.includes(format) ? text : '');
  let openLines = 0;
  findLinks(text, { format, readers, lineRest: isOneWord ? 'link' : rest }, (found) => {
    const { start } = extent(inInput(found));
    const argument = argumentAt(start);
    // `-d next=https://…` is data that the command sends.
    if (argument && !argument.spell) return void linesWithOptions.add(lineAt(start));
    linesWithLinks.add(lineAt(start));
    if (found.role === 'resource' || found.role === 'label' || placed.length > MAX_LINKS) return;
    const entry = { line: lineAt(start), start, spellForShell: argument?.spell, ...readFound(found) };
    if (found.isOpenLine && !isOneWord && (rest || !entry.link.ok)) openLines += 1;
    placed.push(entry);
  });

  const isTable = format !== 'text' && format !== 'list';
  let isPastHeader = !isTable;
  const numberOf = lineCounter(text);
  const linesToReport = DOCUMENTS.includes(format) && placed.length > 0 ? [] : text.matchAll(/[^\r\n]+/g);
  for (const match of linesToReport) {
    const line = numberOf(match.index);
    const isHeader = !isPastHeader && !linesWithLinks.has(line);
    isPastHeader ||= /[,;|\t]/.test(match[0]) && HAS_WORDS.test(match[0]);
    if (linesWithLinks.has(line) || isHeader || !HAS_WORDS.test(match[0]) || placed.length > MAX_LINKS) continue;
    placed.push({
      line,
      start: match.index,
      ...readLine(text, match, readers, !isTable && !linesWithOptions.has(line)),
    });
  }
  if (placed.length > MAX_LINKS) return gather([], { refusal: TOO_MANY_LINKS });
  placed.sort((a, b) => a.start - b.start);

  const [only] = placed.length === 1 ? placed : [];
  const place = only?.found && extent(inInput(only.found));
  const isSingle =
    placed.length <= 1 && (!place || !HAS_WORDS.test(text.slice(0, place.start) + text.slice(place.end)));
  return gather(placed, { isSingle, openLines, write: (changes) => writeChanges(text, format, changes) });
}
