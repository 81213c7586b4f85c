import { looksQuotedPrintable, withoutControls } from '../encoding/index.ts';
import type { MappedText } from '../text/index.ts';
import { readCalendar } from './calendar.ts';
import { throughControls } from './controls.ts';
import type { Format } from './format-names.ts';
import { lastValue } from './last-value.ts';
import { readList, readProse } from './prose.ts';
import { startsWithLink } from './starts.ts';
import { findTable, SEPARATORS } from './table-shape.ts';
import type { Scan } from './types.ts';
import { MARKUP } from './value.ts';

const SAMPLE_LENGTH = 32_000;

const BY_ENDING: [RegExp, Format][] = [
  [/\.(?:eml|mbox|mht)$/i, 'mail'],
  [/\.(?:md|markdown)$/i, 'markdown'],
];
/** How a whole document begins. */
const BY_START: [RegExp, Format][] = [
  [
    /^\ufeff?(?:(?:From |--|[\w-]+:|[ \t]).*\r?\n)*?(?:(?:MIME-Version|Content-(?:Type|Transfer-Encoding)):|Subject:(?:.|\r?\n(?=[ \t]))*?\s=\?[\w-]+\?[bq]\?)/i,
    'mail',
  ],
  [/^\s*BEGIN:V[A-Z]+\r?\n/i, 'calendar'],
  [/^\s*(?:\[\s*)*(?:\{\s*"|(?<=\[\s*)"[^\n]*"\s*[,\]](?!\())/, 'json'],
  [/^\s*<(?:!doctype|\?xml|html)\b/i, 'markup'],
];
/** A destination, a reference's definition, the rule under a table's header or a fence. */
const MARKDOWN = /\]\([^\s)]|^ {0,3}\[[^\]\n^]+\]: |^ *\| *:?-+:? *\||^```/m;

/** Whole lines from the start of a text, by which it is judged. */
function sampleOf(text: string): string {
  const lineEnd = text.length > SAMPLE_LENGTH ? text.lastIndexOf('\n', SAMPLE_LENGTH) : -1;
  return text.slice(0, lineEnd > 0 ? lineEnd : SAMPLE_LENGTH);
}

const linesOf = (sample: string): string[] =>
  sample
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter(Boolean);

/** `fileName` helps where the text could be either of two formats. */
export function findFormat(text: string, fileName = ''): Format {
  const sample = withoutControls(sampleOf(text)).text;
  const isTableFile = /\.[ct]sv$/i.test(fileName);
  const known = BY_ENDING.find(([ending]) => ending.test(fileName)) ?? BY_START.find(([start]) => start.test(sample));
  if (known) return known[1];
  if (looksQuotedPrintable(sample)) return 'mail';
  const table = !isTableFile && /^\s*<[a-z!]/i.test(sample) ? undefined : findTable(sample, isTableFile);
  if (table) return table;
  if (isTableFile && !/[,;]/.test(sample.replace(/^"(?:[^"]|"")*"$/gm, ''))) return 'column';
  if (MARKDOWN.test(sample)) return 'markdown';
  if (MARKUP.test(sample)) return 'markup';
  const lines = linesOf(sample);
  return lines.filter(startsWithLink).length * 2 > lines.length ? 'list' : 'text';
}

/** When most lines end in what could be a further cell, as in `utm_campaign=red,shoes`. */
function mayBeRows(sample: string): boolean {
  const lines = linesOf(sample).filter(startsWithLink);
  return lines.filter((line) => /[,;|]/.test(line.slice(lastValue(line).start))).length * 2 >= lines.length;
}

/** A format whose reader is not loaded is read as prose. */
export function readAs(format: Format, typed: MappedText, outer: Scan): void {
  // These two write their parts anew, controls and all, and leave them to the readers of what the parts hold.
  const [region, scan] = format === 'mail' || format === 'calendar' ? [typed, outer] : throughControls(typed, outer);
  switch (format) {
    case 'text':
      return readProse(region, scan);
    case 'list':
      return readList(region, scan, mayBeRows(sampleOf(region.text)));
    case 'calendar':
      return readCalendar(region, scan);
    case 'markup':
    case 'markdown':
    case 'json':
    case 'mail':
      return (scan.readers[format] ?? readProse)(region, scan);
    default:
      return (scan.readers.table ?? readProse)(
        region,
        scan,
        format === 'column' ? '' : SEPARATORS[format],
        sampleOf(region.text),
      );
  }
}
