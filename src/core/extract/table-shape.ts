import { maskPlaceholders } from '../encoding/index.ts';
import { KEY, lastValue } from './last-value.ts';
import { nextLinkStart, startsWithLink } from './starts.ts';

// Whether a text is a table, judged by its first rows.

type Row = string[];

export interface Shape {
  /** The last row above the links that has several cells. */
  header?: Row;
  /** The rows that hold a link. */
  body: Row[];
  /** Below the header, with or without a link. */
  rowCount: number;
}

const MORE_PARAMETERS = new RegExp(String.raw`^(?:(?!://)\S){0,200}?[?&#]${KEY}=|^${KEY}=`);
const holdsLink = (cell: string): boolean => nextLinkStart(cell) !== null;
export const isLinkCell = (cell: string): boolean => startsWithLink(cell.trimStart());
const most = <Item>(items: Item[], test: (item: Item) => boolean): boolean =>
  items.filter(test).length * 2 > items.length;

/** Good enough to judge by, before the parser is loaded: what is quoted loses its quotes and cannot be split. */
function roughRows(sample: string, separator: string): Row[] {
  const ends = `[${separator}\\r\\n]`;
  const quoted = new RegExp(`(?<=^|${ends})"((?:[^"]|"")*)"(?=$|${ends})`, 'g');
  return sample
    .replace(/^\ufeff/, '')
    .replace(quoted, (_, cell: string) => cell.replace(new RegExp(ends, 'g'), ' '))
    .split(/\r\n?|\n/)
    .map((line) => (separator ? line.split(separator) : [line]));
}

export function readShape(sample: string, separator: string): Shape {
  const rows = roughRows(sample, separator);
  const first = rows.findIndex((row) => row.some(holdsLink));
  const above = rows.slice(0, first < 0 ? 1 : first);
  const body =
    first < 0 ? rows.slice(1).filter((row) => row.join('') !== '') : rows.filter((row) => row.some(holdsLink));
  return {
    header: above.findLast((row) => row.filter(Boolean).length > 1),
    body,
    rowCount: rows.slice(above.length).filter((row) => row.some(Boolean)).length,
  };
}

/** As many cells as the rows below it. `Join 10,000+ readers!` and `Hi, Kim` are sentences. */
function hasHeader({ header, body }: Shape, separator: string): boolean {
  if (!header || !most(body, (row) => row.length === header.length)) return false;
  const line = header.join(separator);
  if (/\d,\d{3}\b/.test(line) && header.length === 2) return false;
  const isSpaced = header.slice(1).every((cell) => cell.startsWith(' '));
  const isRegular = body.length > 1 && body.every((row) => row.length === header.length);
  if (isSpaced)
    return (isRegular || header.length > 2) && most(body, (row) => row.some(isLinkCell)) && !/[.!?:]$/.test(line);
  // Only a table doubles its quotes, as in `"<a href=""…"">"`.
  return isRegular || most(body, (row) => row.some((cell) => isLinkCell(cell) || /=""[^\s>]|"":/.test(cell)));
}

/** What the separator beside a row's first link shows: a `cell`, more of the `link`, or nothing. */
function separatorShows(row: Row, separator: string): 'cell' | 'link' | undefined {
  const column = row.findIndex(isLinkCell);
  if (column < 0 || row.length === 1) return undefined;
  const [link, next] = [row[column]!, row[column + 1]];
  // Tabs are in no link, but may indent a sentence.
  if (separator === '\t') return row.filter(Boolean).length > 1 || next !== undefined ? 'cell' : undefined;
  if (column > 0) return link.startsWith(' ') ? undefined : 'cell';
  // `?ids=1,2&page=3`, `@48.1,11.5`, `&amp;`, and the `__;` of Proofpoint
  const goesOn = MORE_PARAMETERS.test(row.slice(1).join(separator)) || /(?:&#?\w+|__)$/.test(link.slice(-10));
  if (goesOn || (/\d$/.test(link) && /^\d/.test(next!) && separator === ',')) return 'link';
  const startsCell = next === '' || startsWithLink(next!) || /^[\p{Lu}\p{Lo}\p{N}\p{Sc}]/u.test(next!);
  return startsCell && lastValue(link).kind !== 'name' ? 'cell' : undefined;
}

/** One line needs a cell on either side of its link, or two after a tracker that holds no list. */
function isRowByItself(row: Row): boolean {
  return row.slice(1, -1).some(isLinkCell) || (row.length > 2 && /tag|id/.test(lastValue(row[0]!).kind));
}

/** In the order in which they are tried. A comma comes late, being the likeliest to stand inside a cell. */
export const SEPARATORS = { tab: '\t', semicolon: ';', comma: ',', bar: '|' } as const;
export type TableFormat = keyof typeof SEPARATORS;

const DECLARED = /^\ufeff?"?sep=(.)"?[\t;,|]*[\r\n]/i;
const MARKDOWN_RULE = /^ *(?:\| *)?:?-+:? *\|[ :|-]*$/m;

/** `isTableFile` lets rows count that could be either. */
export function findTable(text: string, isTableFile: boolean): TableFormat | undefined {
  const sample = maskPlaceholders(text);
  const declared = DECLARED.exec(sample)?.[1];
  const shapes = Object.entries(SEPARATORS)
    .filter(([, separator]) => sample.includes(separator) && !(separator === '|' && MARKDOWN_RULE.test(sample)))
    .map(([format, separator]) => ({ format: format as TableFormat, separator, ...readShape(sample, separator) }));

  function hasCells({ body, separator }: (typeof shapes)[number]): boolean {
    const shown = body.map((row) => separatorShows(row, separator));
    const [cells, links] = ['cell', 'link'].map((sign) => shown.filter((each) => each === sign).length);
    if (!most(body, (row) => row.length > 1) || links! > cells!) return false;
    if (isTableFile && most(body, (row) => row.some(isLinkCell))) return true;
    if (body.length === 1 && separator !== '\t') return cells === 1 && isRowByItself(body[0]!);
    return cells! * 2 > body.length || (cells! > 0 && body.every((row) => row.length === body[0]!.length));
  }

  const found =
    shapes.find(({ separator }) => separator === declared) ??
    shapes.find((shape) => hasHeader(shape, shape.separator)) ??
    shapes.find(hasCells);
  return found?.format;
}
