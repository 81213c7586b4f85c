// Reads as much of a formula as tells where its links lead. What else it holds is kept as `unknown`.
import { parseCellRef } from 'hucre/xlsx';

/** Both count from 0. */
export interface CellAddress {
  row: number;
  col: number;
}

export type Term =
  | { kind: 'text'; text: string }
  | { kind: 'name'; name: string; sheet?: string }
  | { kind: 'cell'; at: CellAddress; isRowFixed: boolean; isColumnFixed: boolean; sheet?: string }
  /** `&` and the comparisons are calls by those names. */
  | { kind: 'call'; name: string; terms: Term[] }
  | { kind: 'unknown'; holdsLink: boolean };

/** A string, a function's opening, a number, a cell or name with its sheet, a table's column, or any other mark. */
const TOKEN =
  /"((?:[^"]|"")*)"|(?:_xlfn\.)?([\w.]+)\(|(\d+(?:\.\d+)?)(?![\p{L}\d_.!])|(?:(?:'((?:[^']|'')+)'|([\p{L}\p{M}\d_.]+))!)?([\p{L}\p{M}\d_.$\\]+)|\[[^[\]]*\]|<[>=]|>=|\S/gu;
const CELL = /^(\$?)[A-Z]{1,3}(\$?)[1-9]\d*$/;
const COMPARISON = /^(?:=|<[>=]?|>=?)$/;
/** Excel allows no longer formula, and no deeper functions. */
const LONGEST_FORMULA = 8192;
const DEEPEST = 64;

export const CALLS_HYPERLINK = /HYPERLINK\(/i;

function referenceTo(name: string, sheet?: string): Term {
  const marks = CELL.exec(name);
  if (!marks) return { kind: 'name', name, sheet };
  const at = parseCellRef(name.replaceAll('$', ''));
  return { kind: 'cell', at, isColumnFixed: marks[1] === '$', isRowFixed: marks[2] === '$', sheet };
}

export function parseFormula(formula: string): Term {
  const unknown: Term = { kind: 'unknown', holdsLink: CALLS_HYPERLINK.test(formula) };
  if (formula.length > LONGEST_FORMULA) return unknown;
  const tokens = [...formula.matchAll(TOKEN)];
  let [next, links, isTooDeep] = [0, 0, false];
  const mark = (): string => tokens[next]?.[0] ?? ')';
  const takes = (wanted: string): boolean => tokens[next]?.[0] === wanted && (next += 1) > 0;
  const isAtEnd = (): boolean => isTooDeep || mark() === ',' || mark() === ')';

  function list(depth: number): Term[] {
    isTooDeep ||= depth > DEEPEST;
    const terms = [argument(depth)];
    while (takes(',')) terms.push(argument(depth));
    takes(')');
    return terms;
  }

  function operand(depth: number): Term {
    takes('+');
    if (isAtEnd()) return { kind: 'text', text: '' };
    const [token, string, call, number, quotedSheet, sheet, reference] = tokens[next++]!;
    if (reference) return referenceTo(reference, quotedSheet?.replaceAll("''", "'") ?? sheet);
    const text = string?.replaceAll('""', '"') ?? number;
    if (text !== undefined) return { kind: 'text', text };
    if (!call && token !== '(') return { kind: 'unknown', holdsLink: false };
    const name = call?.toUpperCase() ?? '(';
    if (name === 'HYPERLINK') links += 1;
    const terms = list(depth + 1);
    return !call && terms.length === 1 ? terms[0]! : { kind: 'call', name, terms };
  }

  function joined(depth: number): Term {
    const terms = [operand(depth)];
    while (takes('&')) terms.push(operand(depth));
    return terms.length === 1 ? terms[0]! : { kind: 'call', name: '&', terms };
  }

  function argument(depth: number): Term {
    const linksBefore = links;
    let term = joined(depth);
    const name = mark();
    if (COMPARISON.test(name) && takes(name)) term = { kind: 'call', name, terms: [term, joined(depth)] };
    if (isAtEnd()) return term;
    while (!isAtEnd()) operand(depth);
    return { kind: 'unknown', holdsLink: links > linksBefore };
  }

  const term = argument(0);
  return isTooDeep || next < tokens.length ? unknown : term;
}
