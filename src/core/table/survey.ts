import { auditCampaigns, channelOf, readTags, type Audit, type LinkTags } from '../campaigns/index.ts';
import { GRAVITY, type AnyFinding, type Severity } from '../finding.ts';
import { cleanEntry, siteCell, urlCell } from './cells.ts';
import { isTag, type Column } from './columns.ts';
import { addressOf, withPlaceholders, type Entry } from './entry.ts';
import { examine, type Examiner } from './examine.ts';
import { parameterCells } from './plain-cells.ts';

/** The findings of a link in short. Links with the same findings share one. */
export interface Verdict {
  /** Gravest first, with spaces between them. */
  codes: string;
  severity?: Severity;
}

export interface RowsWithFinding {
  severity: Severity;
  rows: number[];
}

/** What looking at every link shows. It grows as `look` is called. */
export interface Survey {
  /** By row. */
  verdicts: Verdict[];
  byCode: Map<string, RowsWithFinding>;
  /** The rows that have each parameter, and their cells. */
  parameters: Map<Column, { rows: number[]; cells: string[] }>;
  /** There once all links have been looked at. */
  audit?: Audit;
  /** Looks at so many more links. */
  look(count: number): void;
  /** The cells that were noted on the way, so that sorting or grouping by them parses no link again. */
  column(column: Column): readonly string[] | undefined;
}

const NOTED = ['scheme', 'host', 'domain', 'path'] as const;
/** Beyond so many, keys are data, as in `?1735689600`. */
const MAX_PARAMETERS = 10_000;
const SOUND: Verdict = { codes: '' };

export const codesOf = (findings: AnyFinding[]): string => [...new Set(findings.map(({ code }) => code))].join(' ');

export function createSurvey(entries: readonly Entry[], examiner: Examiner): Survey {
  const survey: Survey = { verdicts: [], byCode: new Map(), parameters: new Map(), look, column };
  const { verdicts, byCode, parameters } = survey;
  const noted = { scheme: [], host: [], domain: [], path: [], site: [] } as Record<
    (typeof NOTED)[number] | 'site',
    string[]
  >;
  const shared = new Map<string, Verdict>();
  const tags: (LinkTags | undefined)[] = [];

  function verdictOf(findings: AnyFinding[], row: number): Verdict {
    if (findings.length === 0) return SOUND;
    for (const { code, severity } of findings) {
      const found = byCode.get(code) ?? byCode.set(code, { severity, rows: [] }).get(code)!;
      if (GRAVITY[severity] > GRAVITY[found.severity]) found.severity = severity;
      if (found.rows.at(-1) !== row) found.rows.push(row);
    }
    const verdict = { codes: codesOf(findings), severity: findings[0]!.severity };
    const id = verdict.severity + verdict.codes;
    return shared.get(id) ?? shared.set(id, verdict).get(id)!;
  }

  function lookAt(entry: Entry): void {
    const link = cleanEntry(entry, examiner.rules);
    const url = link.ok ? withPlaceholders(link.url, addressOf(entry)) : undefined;
    const row = verdicts.length;
    verdicts.push(verdictOf(examine(entry, link, examiner), row));
    for (const name of NOTED) noted[name].push(url ? urlCell(entry, url, name) : '');
    noted.site.push(link.ok ? (link.cleaning.hops.length === 0 && noted.domain[row]) || siteCell(entry, link) : '');
    tags.push(url && readTags(url));
    if (url?.query) parameterCells(url).forEach((cell, name) => noteParameter(name, row, cell));
  }

  function noteParameter(name: Column, row: number, cell: string): void {
    if (!parameters.has(name) && parameters.size < MAX_PARAMETERS) parameters.set(name, { rows: [], cells: [] });
    const parameter = parameters.get(name);
    parameter?.rows.push(row);
    parameter?.cells.push(cell);
  }

  function column(name: Column): readonly string[] | undefined {
    if (!survey.audit) return undefined;
    if (name in noted) return noted[name as keyof typeof noted];
    if (name === 'channel') return tags.map((each) => (each && channelOf(each)) ?? '');
    if (isTag(name)) return tags.map((each) => each?.[name] ?? '');
    const parameter = parameters.get(name);
    if (!parameter) return undefined;
    const cells = entries.map(() => '');
    parameter.rows.forEach((row, index) => (cells[row] = parameter.cells[index]!));
    return cells;
  }

  function look(count: number): void {
    const end = Math.min(entries.length, verdicts.length + count);
    while (verdicts.length < end) lookAt(entries[verdicts.length]!);
    if (end === entries.length) survey.audit ??= auditCampaigns(tags);
  }

  return survey;
}

/** The rows with a finding: one of the links' own or the audit's by its code, or one of the audit's by its index. */
export function rowsWith({ byCode, audit }: Survey, finding: string | number): number[] {
  if (typeof finding === 'number') return audit?.findings[finding]?.rows ?? [];
  const audited = audit?.findings.filter(({ code }) => code === finding).flatMap(({ rows }) => rows) ?? [];
  const own = byCode.get(finding)?.rows ?? [];
  return audited.length === 0 ? own : [...new Set(own.concat(audited))].sort((a, b) => a - b);
}
