// What hucre 1.0 would lose or refuse is respelt before it reads a part. No attribute can hold `<`, so `[^<]*` ends with its tag.
import { percentDecode } from '../encoding/index.ts';

const ATTRIBUTE = /\s(?:\w+:)?(\w+)\s*=\s*("[^"]*"|'[^']*')/g;

/** With their quotes, and by their names without a prefix. */
const attributesOf = (tag: string): Record<string, string | undefined> =>
  Object.fromEntries(Array.from(tag.matchAll(ATTRIBUTE), ([, name, value]) => [name, value]));

/** hucre finds a part only by its exact name, whereas `xl\SharedStrings.xml` is `xl/sharedstrings.xml`. */
export const plainName = (name: string): string => percentDecode(name).replaceAll('\\', '/').toLowerCase();

const HYPERLINK = /<(?:\w+:)?hyperlink\s[^<]*/g;

/**
 * hucre drops a link on a range, such as merged cells, and the address of one with a `location`, which is where Excel
 * keeps what follows the `#`. So a link stands on its first cell, and its location goes as its tooltip.
 */
function mendHyperlink(tag: string): string {
  const { ref = '""', id, location = '""' } = attributesOf(tag);
  // Without an id, it leads to a place in the workbook.
  return id ? `<hyperlink ref=${ref.replace(/:[\w$]+/, '')} r:id=${id} tooltip=${location}/>` : '';
}

const PART_RELATIONSHIP =
  /<(?:\w+:)?Relationship\s(?=[^<]*?(?<=\s)Type\s*=\s*["'][^"'<]*\/(?:officeDocument|sharedStrings|comments|threadedComment|\w+sheet)["'])[^<]*/g;

/** hucre refuses a workbook with a chart sheet, which reads well as a worksheet without cells. */
const mendRelationship = (tag: string): string =>
  tag.replace(ATTRIBUTE, (whole, name: string, value: string) => {
    if (name === 'Target') return ` Target=${plainName(value)}`;
    return name === 'Type' ? whole.replace(/\/\w+sheet\b/, '/worksheet') : whole;
  });

const SHEET = /<(?:\w+:)?sheet\s[^<]*/g;

const NAMES_COMMENTS = /\/(?:comments|threadedComment)["']$/;

const resolved = (quoted = ''): string => new URL(quoted.slice(1, -1).replace(/\/+/g, '/'), 'file:///xl/').href;

/**
 * hucre reads a part as often as it is named, whereas our limit counts it once. An escape could hide a repeat. Gives a
 * function that takes each mended piece. Comments are named by sheets in any folder, so their file names must differ.
 */
export function createRepeatCheck(): (mended: string) => boolean {
  const comments = new Set<string>();
  return (mended) => {
    const related = (mended.match(PART_RELATIONSHIP) ?? []).map(attributesOf);
    for (const { Target } of related.filter(({ Type = '' }) => NAMES_COMMENTS.test(Type))) {
      const name = resolved(Target).split('/').findLast(Boolean)!;
      if (comments.has(name)) return true;
      comments.add(name);
    }
    const names = [
      ...(mended.match(SHEET) ?? []).map((tag) => attributesOf(tag).id),
      ...related.map(({ Target }) => Target),
    ].map(resolved);
    return new Set(names).size < names.length || names.some((name) => name.includes('&'));
  };
}

/** One that is only formatted, as `XFD9999` may be, would stretch the sheet. A cell without `r` needs the one before it. */
const EMPTY_CELL = /<(?:\w+:)?c r="[^<>]*\/>(?=\s*<(?:\/|[\w:]+ r=))/g;
/** hucre would join it to an inline string. */
const PHONETIC_GUIDE = /<(?:\w+:)?rPh\b[^<]*<[^<]*<\/[^<]*<\/(?:\w+:)?rPh>/g;
/** hucre makes an object for each column that it spans, which may be 16,384. */
const COLUMN_FORMAT = /<(?:\w+:)?col\s[^<>]*\/>/g;
/** It would keep a row's height too, and LibreOffice spends more bytes on a row than on two cells. */
const ROW_FORMAT = /(<(?:\w+:)?row r="\d+")[^<>/]+/g;
/** hucre holds a part as one string, which a single such character would double in size. CDATA has no escapes. */
const BEYOND_LATIN_1 = /<!\[CDATA\[.*?(?:\]\]>|$)|([^\0-\xff])/gsu;

export const mend = (xml: string): string =>
  xml
    .replace(HYPERLINK, mendHyperlink)
    .replace(PART_RELATIONSHIP, mendRelationship)
    .replace(EMPTY_CELL, '')
    .replace(PHONETIC_GUIDE, '')
    .replace(COLUMN_FORMAT, '')
    .replace(ROW_FORMAT, '$1')
    .replace(BEYOND_LATIN_1, (cdata, character?: string) => (character ? `&#${character.codePointAt(0)};` : cdata));
