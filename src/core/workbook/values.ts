// What the cells and defined names of a workbook come to.
import type { Sheet, Workbook } from 'hucre/xlsx';
import { outcomeOf, type LookUp, type Outcome } from './formula-outcome.ts';
import { CALLS_HYPERLINK, parseFormula, type CellAddress, type Term } from './formula-syntax.ts';

export interface Result extends Outcome {
  /** The workbook does not hold the formula's result. */
  isUnsaved: boolean;
}

interface Formula {
  text: string;
  /** Where it was written. A formula that is filled down is stored, and parsed, once. */
  origin: CellAddress;
  term?: Term;
}

/** A formula whose result is text, such as `"https://example.com/?id="&A2`. */
const JOINS_TEXT = /^(?:"[^"]*"\s*&|[^("]*&|(?:_xlfn\.)?(?:CONCAT|TEXTJOIN))/i;
/** As `#N/A`, `#REF!` or `#NAME?`. */
const ERROR = /^#(?:N\/A|[A-Z/0]+[!?])$/;
/** So many formulas without a result, or names, may depend on one another. It also ends a circle. */
const LONGEST_CHAIN = 8;

const mayGiveLink = ({ text }: Formula): boolean => CALLS_HYPERLINK.test(text) || JOINS_TEXT.test(text);

export const addressOf = (key: string): CellAddress => {
  const [row, col] = key.split(',').map(Number) as [number, number];
  return { row, col };
};

/** As a formula takes it, which sees 15 digits of a number. */
export function storedText(value: unknown): string {
  if (typeof value === 'number') return String(Number(value.toPrecision(15)));
  return typeof value === 'boolean' ? String(value).toUpperCase() : String(value ?? '');
}

function filledDownIn({ cells }: Sheet): Map<number | undefined, Formula> {
  const formulas = new Map<number | undefined, Formula>();
  for (const [key, { formula, formulaSharedIndex: index }] of cells ?? [])
    if (formula && index !== undefined) formulas.set(index, { text: formula, origin: addressOf(key) });
  return formulas;
}

/**
 * Gives a function that works out a cell's formula, if that may give a link which its stored text does not tell. Sheets
 * that are `isPartial` have only their first rows. `onKept` is told of each text that stays in memory on the way.
 */
export function createCalculator(
  { sheets, namedRanges = [] }: Workbook,
  isPartial: boolean,
  onKept: (text: unknown) => void,
): (sheet: Sheet, at: CellAddress) => Result | undefined {
  const keyOf = (sheet: string | undefined, name: string): string => `${sheet ?? ''}!${name}`.toLowerCase();
  const byName = new Map(sheets.map((sheet) => [sheet.name.toLowerCase(), sheet]));
  const names = new Map(namedRanges.map(({ scope, name, range }) => [keyOf(scope, name), range]));
  const filledDown = new Map(sheets.map((sheet) => [sheet, filledDownIn(sheet)]));
  const kept = new Map<string, string | undefined>();
  let depth = 0;

  function once(key: string, workOut: () => string | undefined): string | undefined {
    if (kept.has(key) || depth === LONGEST_CHAIN) return kept.get(key);
    depth += 1;
    const text = workOut();
    depth -= 1;
    onKept(text ?? '');
    kept.set(key, text);
    return text;
  }

  function formulaAt(sheet: Sheet, at: CellAddress): Formula | undefined {
    const cell = sheet.cells?.get(`${at.row},${at.col}`);
    const shared = filledDown.get(sheet)!.get(cell?.formulaSharedIndex);
    return cell?.formula ? { text: cell.formula, origin: at } : shared;
  }

  /** A script that writes a formula stores no result, or 0. */
  const isUnsaved = (value: unknown, formula: Formula): boolean =>
    (value ?? null) === null || (value === 0 && mayGiveLink(formula));

  function textAt(sheet: Sheet, at: CellAddress): string | undefined {
    if (isPartial && at.row >= sheet.rows.length) return undefined;
    const value = sheet.rows[at.row]?.[at.col];
    if (typeof value === 'string' && ERROR.test(value)) return undefined;
    const formula = value ? undefined : formulaAt(sheet, at);
    if (!formula || !isUnsaved(value, formula)) return storedText(value);
    return once(keyOf(sheet.name, `${at.row},${at.col}`), () => outcomeAt(sheet, at, formula).text);
  }

  /** A sheet's own name comes before the workbook's. */
  function textNamed(sheet: Sheet, name: string): string | undefined {
    const key = keyOf(sheet.name, name);
    const formula = names.get(key) ?? names.get(keyOf(undefined, name));
    return formula && once(key, () => outcomeOf(parseFormula(formula), lookUpFrom(sheet)).text);
  }

  /** `shift` is how far a formula was filled. A name has none, so only its fixed cells are known. */
  const lookUpFrom =
    (home: Sheet, shift?: CellAddress): LookUp =>
    (term) => {
      const sheet = term.sheet === undefined ? home : byName.get(term.sheet.toLowerCase());
      if (!sheet) return undefined;
      if (term.kind === 'name') return textNamed(sheet, term.name);
      const [rows, columns] = [term.isRowFixed ? 0 : shift?.row, term.isColumnFixed ? 0 : shift?.col];
      if (rows === undefined || columns === undefined) return undefined;
      return textAt(sheet, { row: term.at.row + rows, col: term.at.col + columns });
    };

  function outcomeAt(sheet: Sheet, at: CellAddress, formula: Formula, stored?: string): Outcome {
    const shift = { row: at.row - formula.origin.row, col: at.col - formula.origin.col };
    return outcomeOf((formula.term ??= parseFormula(formula.text)), lookUpFrom(sheet, shift), stored);
  }

  return (sheet, at) => {
    const formula = formulaAt(sheet, at);
    if (!formula) return undefined;
    const value = sheet.rows[at.row]?.[at.col];
    if (isUnsaved(value, formula))
      return mayGiveLink(formula) ? { ...outcomeAt(sheet, at, formula), isUnsaved: true } : undefined;
    if (!CALLS_HYPERLINK.test(formula.text)) return undefined;
    return { ...outcomeAt(sheet, at, formula, storedText(value)), isUnsaved: false };
  };
}
