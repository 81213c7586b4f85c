// The cells of hucre's sheets, each with the link that a click on it opens.
import { cellRef, type Cell, type Workbook } from 'hucre/xlsx';
import { commentsIn } from './comments.ts';
import { checkSize, sizeOfText } from './limit.ts';
import { addressOf, createCalculator, storedText, type Result } from './values.ts';

interface Link {
  /** Of a hyperlink or a `HYPERLINK` formula. */
  target?: string;
  /** What a formula shows. */
  text?: string;
  /** Its formula may give a link, but could not be worked out. One that is `unsaved` has no stored result either. */
  unread?: 'unknown' | 'unsaved';
}

/** A comment comes as a cell of its own. */
export interface WorkbookCell extends Link {
  /** As in `Links!B5`. */
  place: string;
  text: string;
  /** How much of the reading is done, from 0 to 1. */
  share: number;
}

function linkOf({ hyperlink }: Cell, result: Result | undefined): Link | undefined {
  const text = result && (result.text ?? '');
  // The tooltip holds the location: see `mendHyperlink`.
  if (hyperlink?.target) return { text, target: hyperlink.target + (hyperlink.tooltip ? `#${hyperlink.tooltip}` : '') };
  if (!result) return undefined;
  const isUnread = result.isLink ? result.target === undefined : result.isUnsaved && result.text === undefined;
  return isUnread ? { text, unread: result.isUnsaved ? 'unsaved' : 'unknown' } : { text, target: result.target };
}

/** Sheet by sheet and row by row, and then the sheet's comments. Sheets that are `isPartial` have only their first rows. */
export function* cellsOf(
  workbook: Workbook,
  { isPartial, shares: [first, last] }: { isPartial: boolean; shares: [number, number] },
): Generator<WorkbookCell> {
  const { sheets } = workbook;
  // A shared string or a formula that is filled down is stored once, so only the cells tell what they come to.
  let size = 0;
  const count = (text: unknown): void => checkSize((size += typeof text === 'string' ? sizeOfText(text) : 0));
  const resultAt = createCalculator(workbook, isPartial, count);

  const linksBySheet = sheets.map((sheet) => {
    const byColumn: Link[][] = [];
    for (const [key, cell] of sheet.cells ?? []) {
      const at = addressOf(key);
      if (isPartial && at.row >= sheet.rows.length) continue;
      const link = linkOf(cell, cell.formula === undefined ? undefined : resultAt(sheet, at));
      if (!link) continue;
      (byColumn[at.col] ??= [])[at.row] = link;
      // A link may stand on an empty cell beyond the values.
      const value = ((sheet.rows[at.row] ??= [])[at.col] ??= null);
      if (link.target !== value) count(link.target);
      if (link.text !== value) count(link.text);
    }
    sheet.rows.forEach((values) => values.forEach(count));
    return byColumn;
  });

  const sharePerRow = (last - first) / sheets.reduce((sum, { rows }) => sum + rows.length, 0);
  let share = first;
  for (const [index, sheet] of sheets.entries()) {
    for (const [row, values = []] of sheet.rows.entries()) {
      share = Math.min(last, share + sharePerRow);
      for (let col = 0; col < values.length; col += 1) {
        const link = linksBySheet[index]![col]?.[row];
        if (!link && typeof values[col] !== 'string') continue;
        const text = link?.text ?? storedText(values[col]);
        yield { ...link, place: `${sheet.name}!${cellRef(row, col)}`, text, share };
      }
    }
    for (const [cell, text] of commentsIn(sheet)) yield { place: `${sheet.name}!${cell}`, text, share };
  }
}
