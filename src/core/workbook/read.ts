// It brings three libraries: load this file through `load.ts`.
import { readXlsx } from 'hucre/xlsx';
import type { TableCodes } from '../codes.ts';
import type { Refusal } from '../finding.ts';
import { pack, unpack, type Part } from './archive.ts';
import { cellsOf, type WorkbookCell } from './cells.ts';
import { Refused } from './limit.ts';

export interface WorkbookVisitor {
  /** The cells of a long workbook's first rows, before the rest is parsed. They come again in `all`. */
  first(cells: Iterable<WorkbookCell>, share: number): void;
  /** While the parts are unpacked. */
  progress(share: number): void;
  /** Sheet by sheet, hidden ones too, and row by row. Links on pictures and shapes, or in their text, are not among them. */
  all(cells: Iterable<WorkbookCell>, hasDrawnLinks: boolean): void;
}

/** The usual shares of the time. */
const SHARE_WHEN_UNPACKED = 0.3;
const SHARE_WHEN_PARSED = 0.7;

const isLong = ({ holds, pieces }: Part): boolean => holds === 'sheetData' && pieces.length > 2;

/** A sheet's first piece, of about 256 kB, and the last with its hyperlinks. */
const firstRowsOf = (part: Part): Part =>
  isLong(part) ? { ...part, pieces: [part.pieces[0]!, part.pieces.at(-1)!] } : part;

async function visit(bytes: Uint8Array, visitor: WorkbookVisitor): Promise<void> {
  const { parts, hasDrawnLinks } = await unpack(bytes, (share) => visitor.progress(share * SHARE_WHEN_UNPACKED));
  if (!parts.some(({ holds }) => holds === 'sheets')) throw new Refused({ ok: false, code: 'not-a-workbook' });
  if (parts.some(isLong)) {
    const workbook = await readXlsx(pack(parts.map(firstRowsOf)));
    visitor.first(
      cellsOf(workbook, { isPartial: true, shares: [SHARE_WHEN_UNPACKED, SHARE_WHEN_UNPACKED] }),
      SHARE_WHEN_UNPACKED,
    );
  }
  // Taken out of the list, the parts can be freed once they are packed.
  const workbook = await readXlsx(pack(parts.splice(0)));
  visitor.all(cellsOf(workbook, { isPartial: false, shares: [SHARE_WHEN_PARSED, 1] }), hasDrawnLinks);
}

export async function readWorkbook(
  bytes: Uint8Array,
  visitor: WorkbookVisitor,
): Promise<Refusal<TableCodes> | undefined> {
  try {
    await visit(bytes, visitor);
    return undefined;
  } catch (error) {
    return error instanceof Refused ? error.refusal : { ok: false, code: 'damaged-file' };
  }
}
