import type { FileCodes, TableCodes } from '../codes.ts';
import {
  createEdits,
  findFormat,
  findLinks,
  findLinksInValue,
  hasMoreLinksThan,
  lineCounter,
  loadReaders,
  readersFor,
  type FoundLink,
  type HowToRead,
  type LineRest,
  type Readers,
} from '../extract/index.ts';
import type { Refusal } from '../finding.ts';
import { MAX_LINKS } from '../limits.ts';
import { applySplices, extent, toOriginal, type Splice } from '../text/index.ts';
import { isAccessLog, readAccessLog } from './access-log.ts';
import type { Entry, PlaceKind } from './entry.ts';
import type { TableFormat } from './formats.ts';
import { HAR_START, readHar } from './har.ts';
import { findIndicators } from './indicators.ts';
import { createRespeller, type ChosenSpelling } from './spellings.ts';

export interface Gathering {
  entries: Entry[];
  /** Takes a link, and gives the splices with which the chosen spellings have changed its text. */
  add(entry: Entry, share?: number): Splice[];
  /** Takes the links in a cell or a QR code. */
  addValue(text: string, place: Entry['place'], readers?: Readers, share?: number): void;
  report(share: number): void;
  /** Reports the links so far as a first look, and forgets them, since they will come again. */
  startOver(share: number): void;
}

export type OnProgress = (share: number, entries: Entry[]) => void;

const LINKS_PER_PROGRESS = 4096;
const SAMPLE_LENGTH = 8000;

export const TOO_MANY_LINKS: Refusal<FileCodes> = { ok: false, code: 'too-many-links', values: { limit: MAX_LINKS } };

/**
 * Tells the links that get a row from the rest. An address that is only shown, as the first is in
 * `[https://a.example](https://b.example)`, is its target's link text, and `#top` leads nowhere.
 */
function rowsAmong(input: string, take: (link: FoundLink) => void): (link: FoundLink) => void {
  let lastLabel = '';
  let shownBefore: string | undefined;
  return (link) => {
    const { source, role, part } = link;
    if (role === 'label') {
      shownBefore = (part?.text ?? input).startsWith('](', extent(source).end) ? source.text : undefined;
      if (shownBefore || lastLabel.includes(source.text)) return;
    } else if (role === 'target') {
      link.label ??= shownBefore;
      lastLabel = link.label ?? '';
    }
    shownBefore = undefined;
    if (!source.text.startsWith('#')) take(link);
  };
}

/** What of its base stands before a relative link. The parser then resolves any dots. */
function prefixFrom(base: string, link: string): string | undefined {
  const [, origin, folder = '/', file] = /^(https?:\/\/[^/?#]+)([^?#]*\/)?([^?#]*)/i.exec(base) ?? [];
  if (!origin || /^(?:[a-z][a-z\d+.-]*:|\/\/)/i.test(link)) return undefined;
  return link.startsWith('/') ? origin : origin + folder + (link.startsWith('?') ? file : '');
}

const entryOf = ({ source, label, doubts, role, base }: FoundLink, place: Entry['place']): Entry => ({
  text: source.text,
  place,
  label,
  doubts,
  ...(base && role && role !== 'label' && { prefix: prefixFrom(base, source.text) }),
});

export function createGathering(spellings: readonly ChosenSpelling[] = [], onProgress?: OnProgress): Gathering {
  const entries: Entry[] = [];
  const respell = spellings.length > 0 ? createRespeller(spellings) : undefined;

  function add(entry: Entry, share = 0): Splice[] {
    const splices = respell?.(entry) ?? [];
    if (splices.length > 0) {
      const growthBefore = (doubt: number): number =>
        splices.reduce((sum, { start, end, insert }) => sum + (end < doubt ? insert.length - end + start : 0), 0);
      entry.doubts = entry.doubts?.map((doubt) => doubt + growthBefore(doubt));
      entry.text = applySplices(entry.text, splices);
    }
    // One more than the limit shows that it was passed.
    if (entries.length <= MAX_LINKS && entries.push(entry) % LINKS_PER_PROGRESS === 0) onProgress?.(share, entries);
    return splices;
  }

  function addValue(text: string, place: Entry['place'], readers: Readers = {}, share = 0): void {
    const before = entries.length;
    findLinksInValue(
      text,
      readers,
      rowsAmong(text, (link) => add(entryOf(link, place), share)),
    );
    if (entries.length > before) return;
    for (const indicator of findIndicators(text)) add({ text: indicator.text, place, prefix: 'https://' }, share);
  }

  const report = (share: number): void => onProgress?.(share, entries);

  function startOver(share: number): void {
    report(share);
    entries.length = 0;
  }

  return { entries, add, addValue, report, startOver };
}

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

function gatherLinks(input: string, how: HowToRead, { add }: Gathering): Pick<GatheredText, 'openLines' | 'splices'> {
  const edits = createEdits();
  const lineAt = lineCounter(input);
  const indicators = findIndicators(input).reverse();
  let [openLines, lastEnd] = [0, 0];
  let packed: FoundLink['part'];
  /** All that a packed part holds is on its first line. */
  const placeOf = (position: number): number => lineAt(packed && position < packed.end ? packed.start : position);

  function addIndicatorsBefore(position: number): void {
    while (indicators.length > 0 && indicators.at(-1)!.start < position) {
      const { text, start, end } = indicators.pop()!;
      if (start >= lastEnd && end <= position) add({ text, place: placeOf(start), prefix: 'https://' });
    }
  }

  /** Its links are located in its decoded text, which is never the longer one, so its indicators must be too. */
  function unpack(part: NonNullable<FoundLink['part']>): void {
    addIndicatorsBefore(part.start);
    while (indicators.length > 0 && indicators.at(-1)!.start < part.end) indicators.pop();
    for (const { text, start, end } of findIndicators(part.text).reverse())
      indicators.push({ text, start: part.start + start, end: part.start + end });
    packed = part;
  }

  function take(link: FoundLink): void {
    const { source, part } = link;
    const { start, end } = extent(source);
    if (part?.isPacked && part !== packed) unpack(part);
    const position = (part?.start ?? 0) + start;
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
