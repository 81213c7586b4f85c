import { parse as parseContentType, type ContentType } from 'content-type';
import {
  decodeBase64,
  decodeField,
  decodeQuotedPrintable,
  decoderFor,
  encodeBase64,
  ENCODED_WORD,
  escapeBeyondAscii,
  lineEndOf,
  looksQuotedPrintable,
  QUOTED_PRINTABLE_LINES,
  refold,
  spliceBytes,
  unfold,
} from '../encoding/index.ts';
import {
  applySplices,
  derive,
  extent,
  slice,
  spelling,
  unmapped,
  type MappedText,
  type Splice,
} from '../text/index.ts';
import { charsetByMark, readFileName, TEXT_FILE } from './attachments.ts';
import { readCalendar } from './calendar.ts';
import { findFormat, readAs } from './formats.ts';
import { matchAt } from './marks.ts';
import { readProse } from './prose.ts';
import { inPart, type FoundLink, type Reader, type Scan } from './types.ts';
import { MAX_DEPTH, readText } from './value.ts';

// The MIME parsers that run in a browser give a part's content but not its place. RFC 2045 and 2046.

const HEADER_LINE = /(?:[\w-]+:(?!\/\/)|[ \t]+\S).*(?:\r?\n|$)/y;
const FIELD = /[^\n]+(?:\n[ \t][^\n]*)*\n?/g;
/** A boundary, or the line that starts each message of a mailbox. */
const DELIMITER = /^\ufeff?(?:--(.{1,200}?)(?:--)?[ \t]*|From \S+ .*\d{4})(?:\r?\n|$(?![^]))/gm;
const TEXT_TYPE = /^(?:$|text\/|multipart\/|message\/)|json|xml$|ics$/;
const BASE64_LINE_LENGTH = 76;

interface Content extends ContentType {
  encoding: string;
  fileName: string;
}

function readHeaders(headers: string): Content {
  const unfolded = headers.replace(/\r?\n[ \t]+/g, ' ');
  const field = (name: string): ContentType =>
    parseContentType(new RegExp(`^${name}:(.*)`, 'im').exec(unfolded)?.[1] ?? '');
  const content = field('Content-Type');
  const fileName =
    readFileName(field('Content-Disposition').parameters, 'filename') || readFileName(content.parameters, 'name');
  return { ...content, encoding: field('Content-Transfer-Encoding').type, fileName };
}

const hasEncodedWord = (text: string): boolean => text.search(ENCODED_WORD) >= 0;

/** The end of each parameter from a place of the original on, as doubts that keep these parameters. */
function doubtsFrom(place: number, { source, doubts }: FoundLink): number[] {
  const ends = Array.from(source.text.matchAll(/[?&;#]|$/g), ({ index }) => index);
  const later = ends.filter((end) => source.locate({ start: end, end }).end >= place);
  return [...doubts, ...later].sort((a, b) => a - b);
}

function readEncodedField(field: MappedText, outer: Scan): void {
  const { text, borders, write } = decodeField(field.text);
  const scan = inPart(outer, { ...extent(field), text, isPacked: true, write });
  let next = 0;
  function found(link: FoundLink): void {
    const { start, end } = extent(link.source);
    while (next < borders.length && borders[next]! <= start) next += 1;
    // In a link that is only partly encoded, a deletion could take the space that an encoded word needs beside it.
    const border = borders[next] ?? end;
    scan.found({ ...link, doubts: border < end ? doubtsFrom(border, link) : link.doubts });
  }
  readProse(spelling(unmapped(text), escapeBeyondAscii), { ...scan, found });
}

function readHeaderText(headers: MappedText, scan: Scan): void {
  let from = 0;
  for (const { 0: field, index } of headers.text.matchAll(FIELD)) {
    if (!hasEncodedWord(field)) continue;
    readProse(slice(headers, from, index), scan);
    from = index + field.length;
    readEncodedField(slice(headers, index, from), scan);
  }
  readProse(slice(headers, from, headers.text.length), scan);
}

function readDecoded(body: MappedText, outer: Scan, { type, parameters, fileName }: Content): void {
  const scan = { ...outer, depth: outer.depth + 1 };
  // https://www.rfc-editor.org/rfc/rfc3676#section-4.2
  if (/yes/i.test(parameters.delsp ?? ''))
    readText(
      derive(body, (text) => unfold(text, / \r?\n(?:>+ ?)?/g)),
      scan,
    );
  else if (type === 'text/plain' && !fileName) readProse(body, scan);
  else if (type === 'text/html') readAs('markup', body, scan);
  else if (type === 'text/calendar') readCalendar(body, scan);
  else {
    const format = findFormat(body.text, fileName);
    // A mail's parts are written where they stand, which they do not in text that is quoted-printable.
    const isReadable = scan.part?.isPacked !== false && scan.depth < MAX_DEPTH;
    readAs(format === 'mail' && !isReadable ? 'text' : format, body, scan);
  }
}

function readBase64(body: MappedText, scan: Scan, content: Content): void {
  const bytes = decodeBase64(body.text);
  if (!bytes) return;
  const decoder = decoderFor(charsetByMark(bytes) ?? content.parameters.charset);
  const text = decoder.decode(bytes);
  function write(splices: Splice[]): string {
    const encoded = encodeBase64(spliceBytes(bytes!, decoder.encoding, text, splices));
    const width = /^\s*(\S+)\r?\n\S/.exec(body.text)?.[1]!.length ?? BASE64_LINE_LENGTH;
    const lines = encoded.match(new RegExp(`.{1,${width}}`, 'g')) ?? [];
    return lines.join(lineEndOf(body.text)) + body.text.slice(body.text.trimEnd().length);
  }
  const part = { ...extent(body), text, isPacked: true, write };
  readDecoded(spelling(unmapped(text), escapeBeyondAscii), inPart(scan, part), content);
}

function readQuotedPrintable(body: MappedText, scan: Scan, content: Content): void {
  const { text } = body;
  const write = (splices: Splice[]): string => refold(text, applySplices(text, splices), QUOTED_PRINTABLE_LINES);
  const part = { ...extent(body), text, isPacked: false, write };
  readDecoded(decodeQuotedPrintable(text, decoderFor(content.parameters.charset)), inPart(scan, part), content);
}

function readBody(body: MappedText, scan: Scan, content: Content): void {
  const { type, encoding, fileName } = content;
  if (body.text === '' || !(TEXT_TYPE.test(type) || TEXT_FILE.test(fileName))) return;
  if (encoding === 'base64') readBase64(body, scan, content);
  // A piece of a mail's source comes without its headers.
  else if (encoding === 'quoted-printable' || (!encoding && looksQuotedPrintable(body.text)))
    readQuotedPrintable(body, scan, content);
  else readDecoded(body, scan, content);
}

/** A message, a mailbox or a piece of either. Parts are read in a row, however they are nested. */
export const readMail: Reader = (region, scan) => {
  const { text } = region;
  const boundaries = new Set<string | undefined>([undefined]);

  function nextDelimiter(from: number): RegExpExecArray | null {
    let line = matchAt(DELIMITER, text, from);
    for (; line && !boundaries.has(line[1]); line = DELIMITER.exec(text)) {
      if (/^content-/i.test(text.slice(DELIMITER.lastIndex, DELIMITER.lastIndex + 8))) break;
    }
    boundaries.add(line?.[1]);
    return line;
  }

  for (let start = text.startsWith('\ufeff') ? 1 : 0; start < text.length;) {
    let bodyStart = start;
    while (bodyStart < text.length && matchAt(HEADER_LINE, text, bodyStart)) bodyStart = HEADER_LINE.lastIndex;
    const blankLine = /^\r?\n/.exec(text.slice(bodyStart, bodyStart + 2))?.[0];
    // Without a blank line after them, they were lines of text, unless an encoded word shows otherwise.
    if (!blankLine && !hasEncodedWord(text.slice(start, bodyStart))) bodyStart = start;
    const headers = slice(region, start, bodyStart);
    const content = readHeaders(headers.text);
    readHeaderText(headers, scan);
    boundaries.add(content.parameters.boundary);
    start = bodyStart + (blankLine?.length ?? 0);
    if (content.type === 'message/rfc822' && !/base64|quoted/.test(content.encoding)) continue;
    const delimiter = nextDelimiter(start);
    const end = delimiter?.index ?? text.length;
    readBody(slice(region, start, end), scan, content);
    start = end + (delimiter?.[0].length ?? 0);
  }
};
