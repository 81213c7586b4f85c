// A workbook has one limit, on its unpacked size. What a few bytes can multiply in memory counts for more than those bytes.
import { parseCellRef } from 'hucre/xlsx';
import type { TableCodes } from '../codes.ts';
import type { Refusal } from '../finding.ts';
import { MAX_WORKBOOK_BYTES } from '../limits.ts';

export class Refused extends Error {
  refusal: Refusal<TableCodes>;

  constructor(refusal: Refusal<TableCodes>) {
    super(refusal.code);
    this.refusal = refusal;
  }
}

export function checkSize(bytes: number): void {
  if (bytes > MAX_WORKBOOK_BYTES)
    throw new Refused({ ok: false, code: 'workbook-too-large', values: { limit: MAX_WORKBOOK_BYTES / 1e6 } });
}

const BYTES_PER_TEXT = 32;
const BEYOND_LATIN_1 = /[^\0-\xff]/;

/** In memory, where one character beyond Latin-1 makes each take two bytes. */
export const sizeOfText = (text: string): number => BYTES_PER_TEXT + text.length * (BEYOND_LATIN_1.test(text) ? 2 : 1);

/** A tag's name, and where it is if it is a row, cell or hyperlink. */
const TAG = /<(?:\w+:)?(\w+)(?:[^<]*?\sr(?:ef)?=["'](\w+))?/g;
/** In a sheet, hucre makes no object for these. */
const PLAIN_TAGS = new Set(['row', 'c', 'v', 'is', 't']);
/** A quarter of what hucre takes for each, as a byte of XML takes about four. */
const BYTES_PER = { tag: 80, row: 50, place: 8 };

/** Gives a function that takes a part piece by piece, and tells its size so far. */
export function createScale(): (xml: string) => number {
  let [size, row, col, rows, columns] = [0, -1, -1, 0, 0];
  return (xml) => {
    size += xml.length;
    for (const [, name, at] of xml.matchAll(TAG)) {
      if (name === 'row') [row, col] = [at ? Number(at) - 1 : row + 1, -1];
      if (name === 'c' || name === 'hyperlink') {
        ({ row, col } = at ? parseCellRef(at) : { row, col: col + 1 });
        [rows, columns] = [Math.max(rows, row + 1), Math.max(columns, col + 1)];
      }
      if (row < 0 || !PLAIN_TAGS.has(name!)) size += BYTES_PER.tag;
    }
    // hucre fills a sheet with nulls up to its last row and column.
    return size + rows * (BYTES_PER.row + columns * BYTES_PER.place);
  };
}
