import { textOf } from '../text/index.ts';
import type { Mask } from './types.ts';

/** The first of several lines has cells, as `name,url` has. */
const TABLE_START = /^[^\n:=]{0,200}?([,;|])\S[^\n]{0,2000}\n/;
/** Unlike a password, these are made by programs, which seldom put a separator into them. */
const GENERATED: Mask['kind'][] = ['token', 'code', 'signature'];

const LONGEST_ROW = 4000;

/** Undefined for a row that is too long to look at again for each of its secrets. */
function rowAround(text: string, at: number): string | undefined {
  const before = text.slice(Math.max(0, at - LONGEST_ROW), at);
  const row = before.slice(before.lastIndexOf('\n') + 1) + text.slice(at, at + LONGEST_ROW).split('\n', 1)[0];
  return row.length < LONGEST_ROW ? row : undefined;
}

/** In a table, a token ends with its cell: `49` stays in `A,https://example.com/?token=…,49`. */
export function endWithCells(text: string, masks: Mask[]): void {
  const [firstRow, separator] = TABLE_START.exec(text) ?? [];
  if (!separator) return;
  const width = firstRow!.split(separator).length;
  for (const mask of masks) {
    const hasOwnEnd = /["'\]]/.test(text[mask.end] ?? '') || mask.needsQuotes;
    if (!GENERATED.includes(mask.kind) || hasOwnEnd) continue;
    const value = textOf(text, mask);
    const length = value.indexOf(separator);
    // Pairs in the rest were passed over as part of the value, and may be secret too.
    if (length <= 0 || value.includes('=', length)) continue;
    // In a wider row, the separator may be the token's own.
    if (rowAround(text, mask.start)?.split(separator).length === width) mask.end = mask.start + length;
  }
}
