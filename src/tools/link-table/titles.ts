import { isParameter, isTag, type Column, type PlaceKind } from '../../core/table/index.ts';
import type { Translator } from '../../i18n/format.ts';

export const isPart = (column: Column): boolean => ['scheme', 'host', 'path', 'fragment'].includes(column);

/** The names of the findings in a cell. */
export const topicsOf = (t: Translator, codes: string): string[] => codes.split(' ').map((code) => t(`topic.${code}`));

export function titleOf(t: Translator, column: Column, placeKind: PlaceKind): string {
  if (isParameter(column)) return `${column.slice(1)}=`;
  if (isTag(column)) return `utm_${column}`;
  return t(isPart(column) ? `part.${column}` : `column.${column === 'place' ? placeKind : column}`);
}
