import {
  ENTITY,
  escapeLike,
  maskPlaceholders,
  percentEncode,
  readBackslash,
  readEntity,
  refang,
} from '../encoding/index.ts';
import { derive, extent, rewrite, slice, spelling, textOf, type MappedText } from '../text/index.ts';
import { throughControls } from './controls.ts';
import { readEnclosed } from './enclosed.ts';
import { findEnd, type Surroundings } from './ends.ts';
import { matchAt } from './marks.ts';
import { nextLinkStart } from './starts.ts';
import { NO_DOUBTS, type FoundLink, type Scan } from './types.ts';

/** What JSON, Markdown, a shell or HTML leaves in text that was copied out of it. `&amp;` is the cleaner's to read. */
const STRAY_ESCAPE = new RegExp(String.raw`\\(?:u[\dA-Fa-f]{4}|[\\/nrt"'_&?=()*#~|])|(?!&amp;)${ENTITY.source}`, 'gi');
const DEFANGED = /hxxp|\w\[(?:\.|dot)\]\w/i;
/** Most lines of a list, which need none of the care that follows. */
const SIMPLE_LINE = /(?<![^\n])https?:\/\/[\w./?=&%#+-]*[a-zA-Z\d/](?=\r?\nhttp)/y;

function readStray(escape: string): string {
  if (escape[0] === '\\') return readBackslash(escape);
  const character = readEntity(escape);
  // An entity whose name is not known is some sign, and no parameter.
  return character === escape ? '\ufffd' : character;
}

/** A new piece of a link takes the link's own escapes, and never holds the mark that stands before the link. */
function spellLike(typed: string, opener: string | undefined, piece: string): string {
  const marks = opener === '(' ? /[()]/g : opener === ',' || opener === ';' ? new RegExp(opener, 'g') : undefined;
  let spelt = marks ? percentEncode(piece, marks) : piece;
  if (/&#(?:0?38|x26);/i.test(typed)) spelt = spelt.replaceAll('&', '&amp;');
  if (DEFANGED.test(typed)) spelt = spelt.replace(/^http/, 'hxxp').replaceAll('.', '[.]');
  return escapeLike(typed, spelt);
}

function readLines(typed: MappedText, scan: Scan, around: Surroundings): void {
  const unescaped = rewrite(typed.text, STRAY_ESCAPE, readStray);
  const plain = DEFANGED.test(unescaped.text) ? derive(unescaped, refang) : unescaped;
  const isAsTyped = plain.text === typed.text;
  const region = isAsTyped ? typed : derive(typed, () => plain);
  const text = maskPlaceholders(region.text);

  function linkAt(start: number, from: number): (FoundLink & { end: number }) | undefined {
    const enclosed = readEnclosed(region, text, start);
    if (enclosed) return enclosed;
    const { end, doubts, isOpenLine } = findEnd(text, start, from, around);
    if (end < from || (end === from && !/[/?]$/.test(text.slice(start, end).replace(/:\/\/$/, '')))) return undefined;
    const inLink = doubts.filter((doubt) => doubt <= end).map((doubt) => doubt - start);
    return { source: slice(region, start, end), doubts: inLink, isOpenLine, end };
  }

  for (let at = 0, match; (match = nextLinkStart(text, at));) {
    const start = match.index;
    const simple = isAsTyped && matchAt(SIMPLE_LINE, text, start);
    if (simple) {
      at = start + simple[0].length;
      scan.found({ source: slice(region, start, at), doubts: NO_DOUBTS });
      continue;
    }
    at = start + match[0].length;
    const link = linkAt(start, at);
    if (!link) continue;
    at = link.end;
    const asTyped = (): string => textOf(typed.text, extent(slice(plain, start, link.end)));
    link.source = spelling(link.source, (piece) => spellLike(asTyped(), text[start - 1], piece));
    if (text[start - 1] === '[' && text.startsWith('](', at)) link.role = 'label';
    scan.found(link);
  }
}

/** Sentences, among which a link may have a line to itself. */
export function readProse(region: MappedText, scan: Scan): void {
  const { lineRest, isSentence } = scan;
  readLines(...throughControls(region, scan), { lineRest, isSentence, isList: false, mayBeRows: true });
}

/** A link on each line. Lines that hold more are read as sentences. */
export function readList(region: MappedText, scan: Scan, mayBeRows: boolean): void {
  readLines(region, scan, { lineRest: scan.lineRest, isList: true, mayBeRows });
}
