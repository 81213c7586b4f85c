// The cells of hucre's sheets, each with the link that a click on it opens.
import { cellRef, type Cell, type Sheet } from 'hucre/xlsx';
import { readHyperlink, type CellAddress, type Formula } from './hyperlink-formula.ts';
import { checkSize, sizeOfText } from './limit.ts';

interface Link {
  /** Of a hyperlink or a `HYPERLINK` formula. */
  target?: string;
  /** What such a formula shows. */
  label?: string;
  /** The cell has such a formula that could not be worked out, or one for text whose result is not stored. */
  isUnread?: boolean;
}

export interface WorkbookCell extends Omit<Link, 'label'> {
  /** As in `Links!B5`. */
  place: string;
  text: string;
  /** How much of the reading is done, from 0 to 1. */
  share: number;
}

type TextAt = (at: CellAddress, sheet?: string) => string | undefined;

const CALLS_HYPERLINK = /HYPERLINK\(/i;
const IS_HYPERLINK = /^HYPERLINK\(/i;
/** A formula whose result is text, such as `"https://example.com/?id="&A2`. */
const JOINS_TEXT = /^(?:"[^"]*"\s*&|[^("]*&|(?:_xlfn\.)?(?:CONCAT|TEXTJOIN))/i;

/** A script that writes a formula stores no result, or 0. Where that may well be a link, the text is unknown. */
function textIn({ rows, cells }: Sheet, { row, col }: CellAddress): string | undefined {
  const value = rows[row]?.[col];
  const formula = (value ?? 0) === 0 && cells?.get(`${row},${col}`)?.formula;
  if (formula && CALLS_HYPERLINK.test(formula)) return '';
  return formula && JOINS_TEXT.test(formula) ? undefined : String(value ?? '');
}

function linkOf({ hyperlink }: Cell, formula: Formula | undefined, at: CellAddress, textAt: TextAt): Link | undefined {
  // The tooltip holds the location: see `mendHyperlink`.
  if (hyperlink?.target) return { target: hyperlink.target + (hyperlink.tooltip ? `#${hyperlink.tooltip}` : '') };
  const text = textAt(at);
  if (text === undefined) return { isUnread: true };
  if (!formula || !CALLS_HYPERLINK.test(formula.text)) return undefined;
  // A formula that shows nothing, as `IF(A2="","",HYPERLINK(A2))` may, has no link to click.
  if (text === '' && !IS_HYPERLINK.test(formula.text)) return undefined;
  return readHyperlink(formula, at, textAt) ?? { isUnread: true };
}

function* linksIn({ cells }: Sheet, textAt: TextAt): Generator<[CellAddress, Link]> {
  const filledDown = new Map<number, Formula>();
  for (const [key, cell] of cells ?? []) {
    const [row, col] = key.split(',').map(Number) as [number, number];
    const index = cell.formulaSharedIndex;
    const formula = cell.formula ? { text: cell.formula, origin: { row, col } } : filledDown.get(index!);
    if (formula && index !== undefined) filledDown.set(index, formula);
    const link = linkOf(cell, formula, { row, col }, textAt);
    if (link) yield [{ row, col }, link];
  }
}

/** Sheet by sheet and row by row. Sheets that are `isPartial` have only their first rows. */
export function* cellsOf(
  sheets: Sheet[],
  { isPartial, shares: [first, last] }: { isPartial: boolean; shares: [number, number] },
): Generator<WorkbookCell> {
  const byName = new Map(sheets.map((sheet) => [sheet.name, sheet]));
  const isKnown = (sheet: Sheet, { row }: CellAddress): boolean => !isPartial || row < sheet.rows.length;
  // A shared string or a formula that is filled down is stored once, so only the cells tell what they come to.
  let size = 0;
  const count = (text: unknown): void => checkSize((size += typeof text === 'string' ? sizeOfText(text) : 0));

  const linksBySheet = sheets.map((sheet) => {
    function textAt(at: CellAddress, name = sheet.name): string | undefined {
      const other = byName.get(name);
      return other ? (isKnown(other, at) ? textIn(other, at) : undefined) : '';
    }
    const byColumn: Link[][] = [];
    for (const [at, link] of linksIn(sheet, textAt)) {
      if (!isKnown(sheet, at)) continue;
      (byColumn[at.col] ??= [])[at.row] = link;
      // A link may stand on an empty cell beyond the values.
      (sheet.rows[at.row] ??= [])[at.col] ??= null;
      if (link.target !== sheet.rows[at.row]![at.col]) count(link.target);
      count(link.label);
    }
    sheet.rows.forEach((values) => values.forEach(count));
    return byColumn;
  });

  const sharePerRow = (last - first) / sheets.reduce((sum, { rows }) => sum + rows.length, 0);
  let share = first;
  for (const [index, sheet] of sheets.entries())
    for (const [row, values = []] of sheet.rows.entries()) {
      share = Math.min(last, share + sharePerRow);
      for (let col = 0; col < values.length; col += 1) {
        const link = linksBySheet[index]![col]?.[row];
        if (!link && typeof values[col] !== 'string') continue;
        const text = textIn(sheet, { row, col }) || (link?.label ?? '');
        yield { ...link, place: `${sheet.name}!${cellRef(row, col)}`, text, share };
      }
    }
}
