import { TAGS, type Tag } from '../campaigns/index.ts';

/** A column's id is one of these, or `?` and a parameter's decoded key. */
export const COLUMNS = [
  'place',
  'link',
  'label',
  'scheme',
  'host',
  'domain',
  'path',
  'fragment',
  'source',
  'medium',
  'campaign',
  'term',
  'content',
  'id',
  'channel',
  'destination',
  'site',
  'clean',
  'findings',
] as const;

/** `count` is there when rows are grouped or folded. */
export type Column = (typeof COLUMNS)[number] | 'count' | `?${string}`;

export const isParameter = (column: string): column is `?${string}` => column.startsWith('?');
export const isTag = (column: Column): column is Tag => TAGS.includes(column as Tag);

/** Takes each with the number of links that have it. Those with the same number keep their order. */
export const commonestParameters = (uses: [Column, number][]): Column[] =>
  uses.toSorted(([, a], [, b]) => b - a).map(([name]) => name);

export const LINK_CONTENTS = ['found', 'clean', 'redacted'] as const;

/** How links are exported. Whatever is left of them can be defanged. */
export interface LinkForm {
  content: (typeof LINK_CONTENTS)[number];
  isDefanged: boolean;
}
