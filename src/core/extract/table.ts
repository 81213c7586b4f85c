import { percentEncode } from '../encoding/index.ts';
import { derive, rewrite, slice, spelling, textOf, type MappedText } from '../text/index.ts';
import { forEachRow, type Cell } from './cells.ts';
import { lastValue, sentenceStartIn } from './last-value.ts';
import { placeNamed, type Place } from './place.ts';
import { mayHoldLink } from './starts.ts';
import { isLinkCell, readShape } from './table-shape.ts';
import type { FoundLink, Scan } from './types.ts';
import { readValue } from './value.ts';

const unquote = (text: string): MappedText =>
  rewrite(
    text,
    /""/g,
    () => '"',
    (piece) => piece.replaceAll('"', '""'),
  );

/** Not `…?gclid=1 is broken`, which is a comment. */
function isOnlyLink(cell: string): boolean {
  const { start, kind } = lastValue(cell);
  const value = cell.slice(start);
  return isLinkCell(cell) && (kind === 'name' || !value.includes(' ')) && sentenceStartIn(value, kind) < 0;
}

/** An empty `separator` stands for a single column, which does not show what its reader will split at. */
export function readTable(region: MappedText, scan: Scan, separator: string, sample: string): void {
  const { header, body, rowCount } = readShape(sample, separator);
  const width =
    header?.length ?? body.map((row) => row.length).sort((a, b) => a - b)[(body.length - 1) >> 1] ?? Infinity;
  const separators = new RegExp(`[${separator || ',;'}]`, 'g');
  const escapeSeparators = (piece: string): string => percentEncode(piece, separators);
  const places: Place[] = [];

  /** By its heading, or because most of it is nothing but links. */
  function placeOf(column: number): Place {
    const links = body.filter((row) => isOnlyLink(row[column]?.trim() ?? '')).length;
    return placeNamed(header?.[column]?.trim() ?? '', links > 1 && links * 2 > rowCount);
  }

  /** A row that is wider than the header, or than most rows, may have a link with separators of its own that lacks its quotes. */
  function inWideRow(link: FoundLink, next: Cell): void {
    const mayGoOn = lastValue(link.source.text).kind === 'name' || /^\S*&\w+=/.test(textOf(region.text, next));
    scan.found(mayGoOn ? { ...link, doubts: [...link.doubts, link.source.text.length] } : link);
  }

  forEachRow(region.text, separator, (row) => {
    row.forEach((cell, column) => {
      if (!mayHoldLink(textOf(region.text, cell))) return;
      const raw = slice(region, cell.start, cell.end);
      const value = cell.isQuoted ? derive(raw, unquote) : spelling(raw, escapeSeparators);
      const next = row.length > width && !cell.isQuoted && separator !== '\t' ? row[column + 1] : undefined;
      const inRow =
        next && next.start < next.end ? { ...scan, found: (link: FoundLink) => inWideRow(link, next) } : scan;
      readValue(value, inRow, (places[column] ??= placeOf(column)));
    });
  });
}
