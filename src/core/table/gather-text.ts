import type { FileCodes, TableCodes } from '../codes.ts';
import {
  createEdits,
  findFormat,
  findLinks,
  hasMoreLinksThan,
  lineCounter,
  loadReaders,
  readersFor,
  type FoundLink,
  type HowToRead,
  type LineRest,
  type Part,
} from '../extract/index.ts';
import type { Refusal } from '../finding.ts';
import { MAX_LINKS, TOO_MANY_LINKS } from '../limits.ts';
import { extent, toOriginal, type Splice } from '../text/index.ts';
import { isAccessLog, readAccessLog } from './access-log.ts';
import type { PlaceKind } from './entry.ts';
import type { TableFormat } from './formats.ts';
import { entryOf, rowsAmong } from './found-links.ts';
import type { Gathering } from './gathering.ts';
import { HAR_START, readHar } from './har.ts';
import { findIndicators } from './indicators.ts';

const SAMPLE_LENGTH = 8000;

export interface GatheredText {
  ok: true;
  placeKind: PlaceKind;
  /** The format that the text appears to have. */
  found: TableFormat;
  /** Lines whose end the reader can settle, or has settled. */
  openLines: number;
  /** What puts the chosen spellings into the text. A HAR file or a log is a record, and has none. */
  splices: Splice[];
}

const startOf = (part: Part | undefined): number => (part ? startOf(part.outer) + part.start : 0);

function gatherLinks(input: string, how: HowToRead, { add }: Gathering): Pick<GatheredText, 'openLines' | 'splices'> {
  const edits = createEdits();
  const lineAt = lineCounter(input);
  const indicators = findIndicators(input).reverse();
  let [openLines, lastEnd] = [0, 0];
  let packed: Part | undefined;
  const unpacked = new WeakSet<Part>();
  /** All that a packed part holds is on its first line. */
  const placeOf = (position: number): number => lineAt(packed && position < packed.end ? packed.start : position);

  function addIndicatorsBefore(position: number): void {
    while (indicators.length > 0 && indicators.at(-1)!.start < position) {
      const { text, start, end } = indicators.pop()!;
      if (start >= lastEnd && end <= position) add({ text, place: placeOf(start), prefix: 'https://' });
    }
  }

  /** Its links are located in its decoded text, which is never the longer one, so its indicators must be too. */
  function unpack(part: Part | undefined): void {
    if (!part || unpacked.has(part)) return;
    unpacked.add(part);
    unpack(part.outer);
    if (!part.isPacked) return;
    const from = startOf(part);
    addIndicatorsBefore(from);
    while (indicators.length > 0 && indicators.at(-1)!.start < from + part.end - part.start) indicators.pop();
    for (const { text, start, end } of findIndicators(part.text).reverse())
      indicators.push({ text, start: from + start, end: from + end });
    if (!part.outer) packed = part;
  }

  function take(link: FoundLink): void {
    const { source, part } = link;
    const { start, end } = extent(source);
    unpack(part);
    const position = startOf(part) + start;
    addIndicatorsBefore(position);
    lastEnd = position + end - start;
    if (link.isOpenLine) openLines += 1;
    for (const splice of add(entryOf(link, placeOf(position)), position / input.length))
      edits.add(link, toOriginal(source, splice));
  }

  findLinks(input, how, rowsAmong(input, take));
  addIndicatorsBefore(input.length);
  return { openLines, splices: edits.finish() };
}

function findTableFormat(text: string, fileName?: string): TableFormat {
  const sample = text.slice(0, SAMPLE_LENGTH);
  if (HAR_START.test(sample)) return 'har';
  return isAccessLog(sample) ? 'log' : findFormat(text, fileName);
}

/** Adds the links of a text to a gathering. */
export async function gatherText(
  text: string,
  gathering: Gathering,
  options: { format?: TableFormat; lineRest?: LineRest; fileName?: string } = {},
): Promise<GatheredText | Refusal<FileCodes | TableCodes>> {
  const found = findTableFormat(text, options.fileName);
  const format = options.format ?? found;
  const gathered: GatheredText = { ok: true, placeKind: 'line', found, openLines: 0, splices: [] };
  if (format === 'log') {
    readAccessLog(text, (entry, position) => gathering.add(entry, position / text.length));
    return gathered;
  }
  if (format === 'har') {
    const requests = readHar(text);
    for (const request of requests ?? []) gathering.add(request);
    return requests ? { ...gathered, placeKind: 'request' } : { ok: false, code: 'damaged-har' };
  }
  const readers = await loadReaders(readersFor(text, format));
  const how = { format, readers, lineRest: options.lineRest, everyAddress: true };
  return hasMoreLinksThan(MAX_LINKS, text, how)
    ? TOO_MANY_LINKS
    : { ...gathered, ...gatherLinks(text, how, gathering) };
}
