import { TAGS } from '../campaigns/index.ts';
import { byGravity, GRAVITY, type AnyFinding } from '../finding.ts';
import type { Rulebook } from '../rules/index.ts';
import { arrange, type Arrangement, type Query } from './arrange.ts';
import { cellsOf, cleanEntry } from './cells.ts';
import { commonestParameters, type Column, type LinkForm } from './columns.ts';
import type { Entry } from './entry.ts';
import { examine } from './examine.ts';
import { cellsIn } from './forms.ts';
import { overviewOf, rowsAtFault, type Overview } from './overview.ts';
import { rowOf, type TableRow } from './plain-cells.ts';
import { codesOf, createSurvey, rowsWith } from './survey.ts';

export interface TableProgress {
  /** The share of the links that have been looked at. */
  share: number;
  /** The commonest parameters among them. */
  parameters: Column[];
  /** There once all have been looked at. */
  overview?: Overview;
}

export interface LinkTable {
  /** Looks at so many more links for findings. Rows can be read before, between and after. */
  check(count: number): TableProgress;
  page(query: Query, from: number, count: number): { total: number; rows: TableRow[] };
  /** The same rows for a file. */
  cells(query: Query, columns: readonly Column[], form: LinkForm, from: number, count: number): string[][];
}

/** Those that `rowOf` leaves out. */
const LATER_COLUMNS = [...TAGS, 'channel', 'domain', 'destination', 'site', 'clean'] as const;
const PARAMETERS_OFFERED = 200;
/** Enough for a query's filter, fold, group and sort. Each costs a string for every link. */
const COLUMNS_KEPT = 6;

/** Costs nothing to make: a link is parsed when its row, a column of all rows or its findings are asked for. */
export function createLinkTable(entries: readonly Entry[], rules: Rulebook, now: number): LinkTable {
  const survey = createSurvey(entries, { rules, now });
  const columns = new Map<Column, readonly string[]>();
  let last: Arrangement & { id?: string } = { rows: [] };

  let audited: Map<number, AnyFinding[]> | undefined;

  /** What only the audit of all links can say of one. */
  function auditOf(row: number): AnyFinding[] {
    if (survey.audit && !audited) {
      audited = new Map();
      for (const finding of survey.audit.findings) {
        const { code, variant, severity, values } = finding;
        const said = { code, variant, severity, values };
        for (const each of rowsAtFault(finding)) audited.set(each, [...(audited.get(each) ?? []), said]);
      }
    }
    return audited?.get(row) ?? [];
  }

  /** Undefined for a link that has not been looked at. */
  function codesAt(row: number): string | undefined {
    const own = survey.verdicts[row]?.codes;
    if (auditOf(row).length === 0) return own;
    return [...new Set([...own!.split(' ').filter(Boolean), ...auditOf(row).map(({ code }) => code)])].join(' ');
  }

  function column(name: Column): readonly string[] {
    if (name === 'findings') return entries.map((_, row) => codesAt(row) ?? '');
    if (!columns.has(name)) {
      if (columns.size === COLUMNS_KEPT) columns.delete(columns.keys().next().value!);
      columns.set(name, survey.column(name) ?? entries.map((entry) => cellsOf(entry, rules)(name)));
    }
    return columns.get(name)!;
  }

  function gravityOf(row: number): number {
    const severity = survey.verdicts[row]?.severity;
    return Math.max(severity ? GRAVITY[severity] : 0, ...auditOf(row).map((finding) => GRAVITY[finding.severity]));
  }

  function arranged(query: Query): Arrangement {
    const id = JSON.stringify([query, Boolean(survey.audit)]);
    const placeOf = (row: number): Entry['place'] => entries[row]!.place;
    const table = { size: entries.length, column, placeOf, gravityOf, rowsWith: rowsWith.bind(undefined, survey) };
    if (last.id !== id) last = { id, ...arrange(table, query) };
    return last;
  }

  function findingsOf(row: number): AnyFinding[] {
    const own = examine(entries[row]!, cleanEntry(entries[row]!, rules), { rules, now });
    const more = auditOf(row).filter(({ code }) => !own.some((finding) => finding.code === code));
    return [...own, ...more].sort(byGravity);
  }

  function checkedRow(row: number, count?: number): TableRow {
    const cellIn = cellsOf(entries[row]!, rules);
    const findings = findingsOf(row);
    const more = Object.fromEntries(LATER_COLUMNS.map((name) => [name, cellIn(name)]));
    return rowOf(entries[row]!, { ...more, findings: codesOf(findings), count: String(count ?? '') }, findings);
  }

  return {
    check(count) {
      survey.look(count);
      const uses = Array.from(survey.parameters, ([name, { rows }]): [Column, number] => [name, rows.length]);
      const parameters = commonestParameters(uses).slice(0, PARAMETERS_OFFERED);
      return { share: survey.verdicts.length / (entries.length || 1), parameters, overview: overviewOf(survey) };
    },
    page(query, from, count) {
      const { rows, counts } = arranged(query);
      return {
        total: rows.length,
        rows: rows.slice(from, from + count).map((row) => checkedRow(row, counts?.[row])),
      };
    },
    cells(query, names, form, from, count) {
      const { rows, counts } = arranged(query);
      return rows.slice(from, from + count).map((row) => {
        const cellIn = cellsIn(form, entries[row]!, rules);
        return names.map((name) => {
          if (name === 'findings') return codesAt(row) ?? codesOf(findingsOf(row));
          return name === 'count' ? String(counts?.[row] ?? 1) : cellIn(name);
        });
      });
    },
  };
}
