import { hasPlaceholder } from '../encoding/index.ts';
import type { AnyFinding, Severity } from '../finding.ts';
import { textOf } from '../text/index.ts';
import { decodedKey, decodedValue, plusIsSpace, queryPairs, type ParsedUrl } from '../url/index.ts';
import { COLUMNS, isParameter, type Column } from './columns.ts';
import { addressOf, parseEntry, type Entry } from './entry.ts';

// The cells that need only the parser, so that a page can show rows before the rules and the other lists arrive.

export interface TableRow {
  /** Only those that hold something. That of `findings` has their codes, with spaces between them. */
  cells: Partial<Record<Column, string>>;
  /** What the parser is given for it. */
  address: string;
  findings: AnyFinding[];
  severity?: Severity;
}

/** By column. The values of a repeated key share a cell. */
export function parameterCells(url: ParsedUrl): Map<Column, string> {
  const cells = new Map<Column, string>();
  const plus = plusIsSpace(url);
  for (const pair of queryPairs(url)) {
    const column: Column = `?${decodedKey(url.input, pair, plus)}`;
    const value = decodedValue(url.input, pair, plus);
    cells.set(column, cells.has(column) ? `${cells.get(column)}, ${value}` : value);
  }
  return cells;
}

/** As the standard writes it, unless that would hide a placeholder. */
export function partOf(url: ParsedUrl, part: 'host' | 'path' | 'fragment'): string {
  const typed = url.spans[part] ? textOf(url.input, url.spans[part]) : '';
  return hasPlaceholder(typed) ? typed : (url[part] ?? '');
}

export function plainCell({ text }: Entry, url: ParsedUrl, column: Column): string {
  switch (column) {
    case 'scheme':
      // One that was only assumed is not the link's.
      return url.input.length > text.length ? '' : url.scheme;
    case 'host':
    case 'path':
    case 'fragment':
      return partOf(url, column);
    default:
      return isParameter(column) ? (parameterCells(url).get(column) ?? '') : '';
  }
}

export const isEntryColumn = (column: Column): column is 'link' | 'place' | 'label' =>
  column === 'link' || column === 'place' || column === 'label';

export const entryCell = (entry: Entry, column: 'link' | 'place' | 'label'): string =>
  column === 'link' ? entry.text : String(entry[column] ?? '');

/** `more` has the cells that take more than the parser to tell. */
export function rowOf(entry: Entry, more: TableRow['cells'] = {}, findings: AnyFinding[] = []): TableRow {
  const url = parseEntry(entry);
  const cellIn = (column: Column): string =>
    isEntryColumn(column) ? entryCell(entry, column) : url ? plainCell(entry, url, column) : '';
  const cells = [
    ...COLUMNS.map((name) => [name, cellIn(name)]),
    ...(url ? parameterCells(url) : []),
    ...Object.entries(more),
  ];
  return {
    cells: Object.fromEntries(cells.filter(([, cell]) => cell !== '')),
    address: addressOf(entry),
    findings,
    severity: findings[0]?.severity,
  };
}
