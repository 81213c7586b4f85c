import type { Column, Query } from '../../core/table/index.ts';
import type { Settings } from './inputs.ts';

/** What the reader has done to the table. It may hold pieces of their links, so it is in no share link. */
export interface Arrangement extends Query {
  added?: Column[];
}

export const NO_FILTER: Arrangement = { find: undefined, finding: undefined, only: undefined, group: undefined };

/** Rarer parameters can be added. */
const PARAMETERS_SHOWN = 24;

export function columnsOf(
  view: Settings['view'],
  { group, fold, added = [] }: Arrangement,
  { hasLabels, parameters }: { hasLabels: boolean; parameters: Column[] },
): Column[] {
  if (group) return ['count', group];
  const first: Column[] = ['place', ...(fold ? (['count'] as const) : []), 'link'];
  const label: Column[] = hasLabels ? ['label'] : [];
  const byView: Record<Settings['view'], Column[]> = {
    parts: [...label, 'scheme', 'host', 'domain', 'path', ...parameters.slice(0, PARAMETERS_SHOWN)],
    campaigns: ['source', 'medium', 'campaign', 'channel', 'term', 'content', ...label],
    risks: [...label, 'findings', 'site', 'destination'],
  };
  return [...new Set([...first, ...added, ...byView[view]])];
}

/** Counts and findings are sorted from the top, and by themselves where they are what the table is about. */
export const sortsDownFirst = (column: Column): boolean => column === 'count' || column === 'findings';

export function queryOf(view: Settings['view'], { find, finding, only, fold, group, sort }: Arrangement): Query {
  const column = group ? 'count' : view === 'risks' ? 'findings' : undefined;
  return { find, finding, only, fold, group, sort: sort ?? (column && { column, isDescending: true }) };
}
