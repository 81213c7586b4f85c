import { percentDecode } from '../encoding/index.ts';
import type { Column } from './columns.ts';
import type { Entry } from './entry.ts';

/** Which rows are shown, and in what order. Filters come first, then folding, grouping and sorting. */
export interface Query {
  /** Text in the link, as typed or decoded, in its link text or in its sheet and cell, in any letter case. Or its line. */
  find?: string;
  /** A finding's code, or the index of one of the audit's. */
  finding?: string | number;
  only?: { column: Column; value: string };
  /** Rows with the same cell in this column become one. */
  fold?: 'link' | 'clean';
  group?: Column;
  sort?: { column: Column; isDescending: boolean };
}

export interface Arrangement {
  /** Indexes of links. A folded row or a group has that of one of its links. */
  rows: number[];
  /** By such an index, how many links it stands for. */
  counts?: Uint32Array;
}

export interface Arranged {
  size: number;
  /** Every link's cell. */
  column(column: Column): readonly string[];
  placeOf(row: number): Entry['place'];
  rowsWith(finding: string | number): number[];
  /** Higher is graver. */
  gravityOf(row: number): number;
}

/** Several times quicker than `Array.from`, which the first rows of a long list would wait for. */
const allRows = (size: number): number[] => new Array<number>(size).fill(0).map((_, row) => row);

const MAY_BE_ENCODED = /[%+]/;

function filtered(table: Arranged, { find, finding, only }: Query): number[] {
  let rows = finding === undefined ? allRows(table.size) : table.rowsWith(finding);
  if (only) {
    const cells = table.column(only.column);
    rows = rows.filter((row) => cells[row] === only.value);
  }
  if (!find) return rows;
  const wanted = find.toLowerCase();
  const holds = (text: string): boolean => text.toLowerCase().includes(wanted);
  const line = /^\d+$/.test(find) && Number(find);
  const isThere = (place: Entry['place']): boolean => (typeof place === 'number' ? place === line : holds(place));
  const [links, labels] = [table.column('link'), table.column('label')];
  return rows.filter(
    (row) =>
      holds(links[row]!) ||
      holds(labels[row]!) ||
      isThere(table.placeOf(row)) ||
      (MAY_BE_ENCODED.test(links[row]!) && holds(percentDecode(links[row]!, true))),
  );
}

/** Keeps the first of the gravest rows of each value, which then counts for all. Rows that were folded before count once. */
function merged(rows: number[], cells: readonly string[], gravityOf: Arranged['gravityOf']): Required<Arrangement> {
  const kept = new Map<string, number>();
  const counts = new Uint32Array(cells.length);
  for (const row of rows) {
    const before = kept.get(cells[row]!);
    const chosen = before === undefined || gravityOf(row) > gravityOf(before) ? row : before;
    if (chosen === row) kept.set(cells[row]!, row);
    counts[chosen] = counts[before ?? row]! + 1;
  }
  return { rows: [...kept.values()], counts };
}

const NUMBER = /^-?\d{1,15}(?:\.\d+)?$/;

/** By value if all cells are numbers, or else by text without its case. Empty cells come last either way. */
function sortedByCells(rows: number[], cells: readonly string[], sign: number): number[] {
  const filled = rows.filter((row) => cells[row] !== '');
  const isNumeric = filled.every((row) => NUMBER.test(cells[row]!));
  const keys = cells.map((cell) => (isNumeric ? Number(cell) : cell.toLowerCase()));
  filled.sort((a, b) => (keys[a]! < keys[b]! ? -sign : keys[a] === keys[b] ? 0 : sign));
  return filled.concat(rows.filter((row) => cells[row] === ''));
}

function sorted(
  table: Arranged,
  { rows, counts }: Arrangement,
  { column, isDescending }: NonNullable<Query['sort']>,
): number[] {
  const sign = isDescending ? -1 : 1;
  const by = (key: (row: number) => number): number[] => rows.toSorted((a, b) => sign * (key(a) - key(b)));
  if (column === 'place') return by((row) => row);
  if (column === 'count') return by((row) => counts?.[row] ?? 1);
  return column === 'findings' ? by(table.gravityOf) : sortedByCells(rows, table.column(column), sign);
}

export function arrange(table: Arranged, query: Query): Arrangement {
  let arrangement: Arrangement = { rows: filtered(table, query) };
  if (query.fold) arrangement = merged(arrangement.rows, table.column(query.fold), table.gravityOf);
  if (query.group) arrangement = merged(arrangement.rows, table.column(query.group), () => 0);
  return query.sort ? { ...arrangement, rows: sorted(table, arrangement, query.sort) } : arrangement;
}
