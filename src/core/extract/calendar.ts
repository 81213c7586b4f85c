import { CALENDAR_LINES, decodeQuotedPrintable, decoderFor, readBackslash, refold, unfold } from '../encoding/index.ts';
import { applySplices, derive, extent, rewrite, slice, type MappedText, type Splice } from '../text/index.ts';
import { inPart, type Reader } from './types.ts';
import { readText, readValue } from './value.ts';

/** A name, its parameters and its value. https://www.rfc-editor.org/rfc/rfc5545#section-3.1 */
const CONTENT_LINE =
  /^(?:([\w.-]+)((?:;(?:[^":\r\n]|"[^"\r\n]*"){0,2000})?):(?!\/\/))?((?<=QUOTED-PRINTABLE[^:\r\n]{0,60}:)(?:.*=\r?\n)+.*|.+)/gim;
/** As in vCard 2.1, where a value goes on after a line that ends in `=`. */
const QUOTED_PRINTABLE = /QUOTED-PRINTABLE/i;
/** Their values are addresses, in which a comma or semicolon needs no backslash. */
const HOLDS_ADDRESS = /^(?:\w+\.)?(?:URL|ATTACH|CONFERENCE|IMAGE|SOURCE|TZURL|PHOTO|LOGO)$/i;

const unescapeText = (text: string): MappedText =>
  rewrite(
    text,
    /\\[\\;,:nN]/g,
    (escape) => readBackslash(escape.toLowerCase()),
    (piece) => piece.replace(/[\\;,]/g, '\\$&'),
  );

/** iCalendar and vCard. */
export const readCalendar: Reader = (region, scan) => {
  function write(splices: Splice[]): string {
    const edited = applySplices(region.text, splices);
    // There a fold's space would count as text.
    return QUOTED_PRINTABLE.test(region.text) ? edited : refold(region.text, edited, CALENDAR_LINES);
  }
  // Inside a mail's part, that part is what gets written.
  const isOutermost = scan.depth === 0;
  const inner = isOutermost ? inPart(scan, { ...extent(region), text: region.text, isPacked: false, write }) : scan;
  const text = derive(region, (folded) => unfold(folded, CALENDAR_LINES.seam));
  for (const { 0: line, 1: name = '', 2: parameters = '', 3: value = '', index } of text.text.matchAll(CONTENT_LINE)) {
    const end = index + line.length;
    readText(slice(text, index + name.length, index + name.length + parameters.length), inner);
    const written = slice(text, end - value.length, end);
    const content = QUOTED_PRINTABLE.test(parameters)
      ? derive(written, (quoted) =>
          decodeQuotedPrintable(quoted, decoderFor(/CHARSET=([\w-]+)/i.exec(parameters)?.[1])),
        )
      : written;
    // Some address books escape them all the same.
    if (HOLDS_ADDRESS.test(name))
      readValue(content.text.includes('\\') ? derive(content, unescapeText) : content, inner);
    else readText(derive(content, unescapeText), inner);
  }
};
